// The remembered player. A new client with the same PlayerPrefs is the app's next start.
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;
using UnityEngine;
using UnityEngine.Testing;

internal static class Accounts
{
    private static string Key(string address) => "paizhuo.player " + address;

    private static string Kept(string field, string address = null) =>
        Json.Parse(PlayerPrefs.GetString(Key(address ?? Scene.Address), ""))[field].Text;

    private static async Task<PlayerLossException> Loss(string code, Call call, string mentioning = "") =>
        (PlayerLossException)await Expect.Failure(code, call, mentioning);

    public static async Task AGuestWhoGetsALoginKeepsEverything()
    {
        var phone = Scene.Restart();
        var id = (await phone.ConnectAsGuest()).UserId;
        var coins = (await phone.Api.ClaimRelief()).Coins;
        var kept = await phone.Api.SetLogin(" keeper ", "first");
        Expect.Equal((id, "keeper", coins, false, true), (kept.UserId, kept.Name, kept.Coins, kept.Guest, kept.HasPassword));
        await Expect.Failure(ErrorCode.BadLogin, phone.Api.SetLogin("keeper", "second", "wrong"));
        await Expect.Failure(ErrorCode.Malformed, phone.Api.Rename("\u034f"));
        await phone.Api.Rename("守门人");
        Expect.Equal("守门人", phone.Account.Profile.Name);
        await Expect.Failure(ErrorCode.NameTaken, (await Scene.Guest()).Api.Rename("守门人 "));
        Expect.Equal(id, (await phone.Api.Export())["user_id"].Int);

        await phone.Account.SignOut(); // no longer a guest, so nothing is lost
        Expect.Equal((null, null, ""), (phone.Server.Token, phone.Account.Profile, Kept("device")));
        Expect.Equal(ConnectionStatus.Disconnected, phone.Rooms.Status);
        await phone.Account.SignIn("守门人", "first");
        await phone.Api.SetLogin("守门人", "second", "first");
        await phone.Api.SignOut(); // so that only the device's secret is left
        Expect.Equal(id, (await Scene.Restart(Scene.Address + "/").ConnectAsGuest()).UserId);
    }

    public static async Task ALostAnswerMakesNoSecondPlayer()
    {
        var wire = new Relay(Scene.Address) { LosesAnswers = true };
        await Expect.Failure(ErrorCode.Network, Scene.Restart(wire.Address).ConnectAsGuest());
        var next = Scene.Restart(wire.Address);
        var made = await Scene.Client().Api.SignInWithDevice(Kept("device", wire.Address), create: false);
        wire.LosesAnswers = false;
        Expect.Equal((made.UserId, false), ((await next.ConnectAsGuest()).UserId, made.Created));

        await Scene.Restart().ConnectAsGuest();
        Expect.That(Kept("device") != Kept("device", wire.Address), "a secret for each server");
    }

    public static async Task ANetworkFailureLosesNobody()
    {
        var wire = new Relay(Scene.Address);
        var id = (await Scene.Restart(wire.Address).ConnectAsGuest()).UserId;
        wire.LosesAnswers = true;
        var phone = Scene.Restart(wire.Address);
        await Expect.Failure(ErrorCode.Network, phone.ConnectAsGuest());
        await Expect.Failure(ErrorCode.Network, phone.Account.SignOut());
        wire.LosesAnswers = false;
        Expect.Equal(id, (await phone.ConnectAsGuest()).UserId);
    }

    public static async Task TheTokenOfAnEarlierReleaseKeepsItsPlayer()
    {
        var guest = await Scene.Client().Api.AddGuest();
        PlayerPrefs.SetString("paizhuo.guest " + Scene.Address, guest.Token);
        PlayerPrefs.Save();
        var phone = Scene.Restart();
        Expect.Equal(guest.UserId, (await phone.ConnectAsGuest()).UserId);
        Expect.Equal("device", phone.Account.Profile.Identities.Single());
        await phone.Api.SignOut();
        phone = Scene.Restart();
        Expect.Equal(guest.UserId, (await phone.ConnectAsGuest()).UserId);

        await Careful.Run(phone.Account.SignOut(), _ => Task.FromResult(true)); // the README's
        Expect.That((await Scene.Restart().ConnectAsGuest()).UserId != guest.UserId, "the old token to be forgotten too");
    }

    public static async Task ADeadTokenOrADamagedRecordIsALoss()
    {
        foreach (var key in new[] { "paizhuo.guest " + Scene.Address, Key(Scene.Address) })
        {
            PlayerPrefs.SetString(key, "nonsense");
            PlayerPrefs.Save();
            var phone = Scene.Restart();
            var loss = await Loss(ErrorCode.PlayerLost, phone.ConnectAsGuest(), "its remembered player");
            await loss.Confirm();
            Expect.Equal(("", ConnectionStatus.Connected), (loss.Name, phone.Rooms.Status));
        }
    }

    public static async Task ADeletedPlayerIsReportedUntilStartingAfresh()
    {
        var phone = Scene.Restart();
        var hello = await phone.ConnectAsGuest();
        await phone.Rooms.Create("doudizhu", bots: 2);
        await phone.Rooms.Ready();
        var ended = false;
        phone.Rooms.MatchEnded += _ => ended = true;
        await phone.Rooms.Autoplay();
        await Expect.Soon(() => ended, "the end of the match");
        var browser = Scene.Client();
        browser.Server.Token = phone.Server.Token;
        var coins = (await browser.Api.Me()).Coins;
        var reconnected = false;
        phone.Rooms.StatusChanged += status => reconnected |= status == ConnectionStatus.Reconnecting;
        await browser.Api.DeleteMe();
        await Expect.Soon(() => phone.Rooms.Status == ConnectionStatus.Disconnected, "the socket to close");
        Expect.Equal((ErrorCode.BadToken, false), (phone.Rooms.LastError.Code, reconnected));

        await Loss(ErrorCode.PlayerLost, Scene.Restart().ConnectAsGuest());
        phone = Scene.Restart();
        var loss = await Loss(ErrorCode.PlayerLost, phone.ConnectAsGuest(), $"{hello.Name} (coins: {coins}, matches: 1)");
        Expect.Equal((hello.Name, coins, 1), (loss.Name, loss.Coins, loss.Matches));
        await loss.Confirm();
        var fresh = phone.Account.Profile;
        Expect.Equal((0, ConnectionStatus.Connected), (fresh.Matches, phone.Rooms.Status));
        await loss.Confirm();
        Expect.Equal(fresh.UserId, phone.Account.Profile.UserId);
    }

    public static async Task ANewPasswordElsewhereIsCuredBySigningIn()
    {
        var (phone, browser) = (Scene.Restart(), Scene.Client());
        var id = (await browser.Api.SignUp("changer", "first")).UserId;
        await phone.Account.SignIn("changer", "first");
        await browser.Api.SetLogin("changer", "second", "first");
        phone = Scene.Restart();
        await Loss(ErrorCode.PlayerLost, phone.ConnectAsGuest(), "changer");
        await phone.Account.SignIn("changer", "second");
        Expect.Equal(id, (await Scene.Restart().ConnectAsGuest()).UserId);
    }

    public static async Task AGuestIsGivenUpOnlyOnceConfirmed()
    {
        var other = await Scene.Client().Api.SignUp("other", "secret");
        var phone = Scene.Restart();
        var guest = await phone.ConnectAsGuest();
        await phone.Api.ClaimRelief();
        var signOut = await Loss(ErrorCode.WouldLosePlayer, phone.Account.SignOut(), $"{guest.Name} (coins: 1500,");
        var mistyped = await Loss(ErrorCode.WouldLosePlayer, phone.Account.SignIn("other", "wrong"));
        await Expect.Failure(ErrorCode.BadLogin, mistyped.Confirm());
        await Loss(ErrorCode.WouldLosePlayer, phone.Account.Delete());
        Expect.Equal((guest.UserId, ConnectionStatus.Connected), ((await phone.Api.Me()).UserId, phone.Rooms.Status));

        await (await Loss(ErrorCode.WouldLosePlayer, phone.Account.SignIn("other", "secret"))).Confirm();
        Expect.Equal(other.UserId, (await phone.Rooms.Connect()).UserId);
        await (await Loss(ErrorCode.WouldLosePlayer, phone.Account.Delete(), "other")).Confirm();
        await Expect.Failure(ErrorCode.BadLogin, phone.Account.SignIn("other", "secret"));

        var next = await phone.ConnectAsGuest();
        await Loss(ErrorCode.WouldLosePlayer, signOut.Confirm(), next.Name); // that consent was for another
    }

    public static async Task LowLevelCallsLeaveTheRememberedAlone()
    {
        var phone = Scene.Restart();
        var guest = await phone.ConnectAsGuest();
        await phone.Api.SignUp("passer-by", "secret");
        await phone.Api.Me();
        Expect.Equal(guest.Name, Kept("name"));
        Expect.Equal(guest.UserId, (await phone.ConnectAsGuest()).UserId);
        await Expect.Failure(ErrorCode.LastIdentity, phone.Api.Unlink("device"));

        var forgetful = await Scene.Guest();
        var first = forgetful.Account.Profile.UserId;
        Expect.That((await forgetful.ConnectAsGuest()).UserId != first, "a new guest each time");
        Expect.Equal(guest.Name, Kept("name"));
    }

    public static async Task CallsMadeTogetherTakeTurns()
    {
        var phone = Scene.Restart();
        var (recall, signOut) = (phone.Account.Recall(), phone.Account.SignOut());
        await Loss(ErrorCode.WouldLosePlayer, signOut, (await recall).Name);
    }
}
