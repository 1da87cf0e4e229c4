using System;
using System.Linq;
using System.Threading.Tasks;

namespace Paizhuo
{
    /// <summary>
    /// The player that this device remembers, one for each server. A call that would give up a
    /// guest fails with <see cref="PlayerLossException"/>, and changes nothing until that is confirmed.
    /// </summary>
    public sealed class AccountClient
    {
        private readonly Server server;
        private readonly RoomClient rooms;
        private readonly Func<string, string> load;
        private readonly Action<string, string> save;
        private Task latest = Task.CompletedTask;

        /// <param name="server">It is given the player's token.</param>
        /// <param name="rooms">It is disconnected when the player changes.</param>
        /// <param name="load">Gives the text saved under a key, or "".</param>
        /// <param name="save">Keeps a text under a key, durably. The text holds secrets.</param>
        public AccountClient(Server server, RoomClient rooms, Func<string, string> load, Action<string, string> save)
        {
            (this.server, this.rooms, this.load, this.save) = (server, rooms, load, save);
            server.ProfileRead += Overhear;
            rooms.MatchEnded += Count;
        }

        /// <summary>As any call last read it, such as <see cref="ApiClient.Me"/>. It is null until the player is signed in.</summary>
        public Profile Profile { get; private set; }

        /// <summary>Signs in the remembered player. It makes a guest only if nobody is remembered.</summary>
        public Call<Profile> Recall() => Recall(again: Recall);

        /// <summary>Recalls the player, and connects to the rooms.</summary>
        public Call<Hello> Connect() => new(RecallAndConnect());

        /// <summary>Signs in as another player, who is then the remembered one.</summary>
        public Call<Session> SignIn(string name, string password) => Replace(api => api.SignIn(name, password));

        /// <summary>The same through a provider. To keep a guest, use <see cref="ApiClient.Link"/> instead.</summary>
        public Call<IdentitySession> SignInWith(string provider, SignInProof proof, bool create = true) =>
            Replace(api => api.SignInWith(provider, proof, create));

        /// <summary>Ends the token, and forgets the player.</summary>
        public Call SignOut() => Guarded("signing out", guestsOnly: true, async (site, player) =>
        {
            try
            {
                if (player.Token != "") await new ApiClient(site).SignOut();
            }
            catch (PaizhuoException error) when (error.Code == ErrorCode.BadToken)
            {
                // It has ended already.
            }
            return Become(site, new RememberedPlayer());
        });

        /// <summary>Deletes the player on the server. It always has to be confirmed.</summary>
        public Call Delete() => Guarded("deleting", guestsOnly: false, async (site, _) =>
        {
            await new ApiClient(site).DeleteMe();
            return Become(site, new RememberedPlayer());
        });

        private async Task<Hello> RecallAndConnect()
        {
            try
            {
                await Recall(again: Connect);
            }
            catch (PaizhuoException error) when (error.Code == ErrorCode.StorageDown && Load(server).Token != "")
            {
                server.Token = Load(server).Token; // the socket waits that out, and a seat may depend on it
            }
            return await rooms.Connect();
        }

        private Call<Profile> Recall(Func<Call> again) => InTurn(async (site, player) =>
        {
            if (player.Token == "") await SignInDevice(site, player, create: true);
            try
            {
                if (!await Reach(site, player))
                    throw PlayerLossException.Lost(player, () => new Call<Profile>(StartAfresh(player.Token, again)));
            }
            catch (PaizhuoException error) when (error.Code == ErrorCode.Banned)
            {
                server.Token = player.Token; // export and deletion still take it
                throw;
            }
            server.Token = player.Token;
            return Profile;
        });

        private async Task<Profile> StartAfresh(string lostToken, Func<Call> again)
        {
            await InTurn((site, player) =>
                Task.FromResult(player.Token == lostToken ? Become(site, new RememberedPlayer()) : player));
            await again();
            return Profile;
        }

        private Call<T> Replace<T>(Func<ApiClient, Call<T>> signIn) where T : Session =>
            Guarded("signing in as another player", guestsOnly: true, async (site, _) =>
            {
                var session = await signIn(new ApiClient(site));
                var player = Become(site, new RememberedPlayer { Token = session.Token, Guest = false });
                await Attempt(Reach(site, player));
                return session;
            });

        private Call<T> Guarded<T>(
            string doing, bool guestsOnly, Func<Server, RememberedPlayer, Task<T>> step, string confirmedToken = "") =>
            InTurn(async (site, player) =>
            {
                if (player.Token == "" || player.Token == confirmedToken) return await step(site, player);
                try
                {
                    await Reach(site, player); // for today's figures, and the guest may have got a login meanwhile
                }
                catch (PaizhuoException error) when (error.Code == ErrorCode.Banned)
                {
                    // The last known figures will do: a banned player may still ask to be deleted.
                }
                if (guestsOnly && !player.Guest) return await step(site, player);
                throw PlayerLossException.Warning(doing, player, () => Guarded(doing, guestsOnly, step, player.Token));
            });

        /// <summary>Reads the profile. It gives false only if the server itself denies both token and secret.</summary>
        private async Task<bool> Reach(Server site, RememberedPlayer player)
        {
            var api = new ApiClient(site);
            Profile profile;
            try
            {
                profile = await api.Me();
            }
            catch (PaizhuoException error) when (error.Code == ErrorCode.BadToken)
            {
                Profile = null;
                if (player.Device == "" || !await SignInDevice(site, player, create: false)) return false;
                profile = await api.Me();
            }
            Note(site, player, profile);
            if (!player.Linked) await Attempt(LinkDevice(site, player));
            return true;
        }

        private async Task<bool> SignInDevice(Server site, RememberedPlayer player, bool create)
        {
            var secret = SavedSecret(site, player);
            try
            {
                player.Token = (await new ApiClient(site).SignInWithDevice(secret, create)).Token;
            }
            catch (PaizhuoException error) when (error.Code == ErrorCode.NoPlayer && !create)
            {
                return false;
            }
            player.Linked = true;
            Save(site, player);
            return true;
        }

        private async Task LinkDevice(Server site, RememberedPlayer player)
        {
            var profile = await new ApiClient(site).Link("device", new SignInProof(SavedSecret(site, player)));
            player.Linked = true;
            Note(site, player, profile);
        }

        /// <summary>Saved before it is sent, so that asking again after a lost answer finds the same player.</summary>
        private string SavedSecret(Server site, RememberedPlayer player)
        {
            player.EnsureDevice();
            Save(site, player);
            return player.Device;
        }

        private RememberedPlayer Become(Server site, RememberedPlayer player)
        {
            Save(site, player);
            (Profile, server.Token) = (null, player.Token == "" ? null : player.Token);
            rooms.Disconnect();
            return player;
        }

        private void Overhear(string token, Profile profile)
        {
            var player = Load(server);
            if (player.Token == token) Note(server, player, profile);
        }

        /// <summary>Keeps the last known figures up, without costing the server a request for each match.</summary>
        private void Count(MatchResult result)
        {
            if (result.Seats.FirstOrDefault(seat => seat.UserId == Profile?.UserId) is not { } mine) return;
            if (result.Missed) new ApiClient(server).Me(); // the figures may have it already
            else
            {
                var player = Load(server);
                (player.Coins, player.Matches) = (player.Coins + mine.Coins, player.Matches + 1);
                if (player.Token == server.Token) Save(server, player);
            }
        }

        private void Note(Server site, RememberedPlayer player, Profile profile)
        {
            player.Note(Profile = profile);
            Save(site, player);
        }

        private RememberedPlayer Load(Server site) => load(Key(site)) is { Length: > 0 } text
            ? RememberedPlayer.Parse(text)
            : new RememberedPlayer { Token = load("paizhuo.guest " + site.Address) ?? "" }; // all that 0.1.0 kept

        private void Save(Server site, RememberedPlayer player)
        {
            var text = player.ToString();
            if (load(Key(site)) != text) save(Key(site), text);
        }

        private static string Key(Server site) => "paizhuo.player " + Server.Url(site.Address, "");

        /// <summary>
        /// Runs a step after those before it. It gets a copy of the server with the remembered token,
        /// so one that fails leaves the program's token alone.
        /// </summary>
        private Call<T> InTurn<T>(Func<Server, RememberedPlayer, Task<T>> step)
        {
            async Task<T> Run(Task earlier)
            {
                await earlier;
                var player = Load(server);
                return await step(server.WithToken(player.Token), player);
            }

            var call = new Call<T>(Run(latest));
            latest = Task.WhenAny(call.Task); // which never fails
            return call;
        }

        /// <summary>For what the next start will try again.</summary>
        private static async Task Attempt(Task step)
        {
            try
            {
                await step;
            }
            catch (PaizhuoException)
            {
                // The token works meanwhile.
            }
        }
    }
}
