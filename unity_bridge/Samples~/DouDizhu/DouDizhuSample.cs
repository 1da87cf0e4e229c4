using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using UnityEngine;

namespace Paizhuo.Samples
{
    /// <summary>A live Dou Dizhu room. Add it to an empty GameObject, and press Play.</summary>
    [RequireComponent(typeof(PaizhuoClient))]
    public sealed class DouDizhuSample : MonoBehaviour
    {
        private const string Game = "doudizhu";
        private const float Width = 560;
        private readonly HashSet<Card> chosen = new();
        private readonly List<string> outcomes = new();
        private PaizhuoClient client;
        private AccountPanel account;
        private ChatPanel chat;
        private RulesPanel rules;
        private SetPanel set;
        private IReadOnlyList<LegalMove> readings; // while the player is asked which is meant
        private IReadOnlyList<TierInfo> tiers = Array.Empty<TierInfo>();
        private DouDizhuView view;
        private string code = "", tier = "", notice = "";
        private int secondsLeft;

        private RoomClient Rooms => client.Rooms;

        private void Awake() => client = GetComponent<PaizhuoClient>();

        private void Start()
        {
            Application.runInBackground = true; // or the game stops when its window loses focus
            account = new AccountPanel(client);
            chat = new ChatPanel(client, Try);
            rules = new RulesPanel(client, Game);
            set = new SetPanel(client);
            Rooms.StatusChanged += status =>
            {
                if (status == ConnectionStatus.Connected) Try(async () => tiers = (await client.Api.Tiers()).Tiers);
            };
            Rooms.StateChanged += Show;
            Rooms.Ticked += seconds => secondsLeft = seconds;
            Rooms.Announced += announcement => outcomes.Add($"Announcement: {announcement.Text}");
            Rooms.LeftMatches = true;
            Rooms.RoomClosed += closure => notice = $"Out of the room: {closure.Reason}";
            Rooms.MatchEnded += result => outcomes.Add(
                (result.Missed ? $"While you were away, {result.Game} in {result.Code}: " : "Result: ")
                + string.Join(", ", result.Seats.Select(Outcome)));
            account.Connect();
        }

        private void Show(RoomState state)
        {
            view = state.IsPlaying && state.Game == Game ? new DouDizhuView(state.View) : null;
            secondsLeft = state.SecondsLeft;
            chosen.IntersectWith(view?.Hand ?? Array.Empty<Card>());
            if (!state.IsYourTurn) readings = null;
        }

        private async Task Hint()
        {
            var best = (await Rooms.Hint())[0];
            chosen.Clear();
            readings = null;
            if (best == "pass") notice = "Better to pass";
            else chosen.UnionWith(Card.ParseAll(best.Split(new[] { " as " }, StringSplitOptions.None)[0]));
        }

        private async Task Play()
        {
            var (cards, turn) = (Card.Join(chosen), Rooms.State.Turn);
            var ambiguous = chosen.Count > 0 && view.Rules != null
                && (view.Wild != "" || view.Rules.QuadKickers || view.Rules.TrioKickers);
            var found = ambiguous ? await client.Api.Moves(Rooms.State.View, chosen) : null;
            if (!(found?.Count > 1)) await Rooms.Act(cards, turn); // if there is none, the server says why
            else if (cards == Card.Join(chosen)) readings = found;
        }

        private async Task QuickMatch()
        {
            await Rooms.Match(Game, tier, rules.Preset);
            notice = "Looking for a room";
        }

        private async Task ClaimRelief()
        {
            notice = $"Relief: {(await client.Api.ClaimRelief()).Amount} coins";
            await client.Api.Me(); // which brings Account.Profile up to date
        }

        private async void Try(Func<Task> step)
        {
            notice = "";
            try
            {
                await step();
            }
            catch (PaizhuoException error)
            {
                notice = error.Message;
            }
        }

        private void OnGUI()
        {
            var scale = Mathf.Min(Screen.width, Screen.height) / Width;
            GUI.matrix = Matrix4x4.Scale(new Vector3(scale, scale, 1));
            GUI.skin.label.richText = GUI.skin.button.richText = false; // names and chat are the players' own text
            GUILayout.BeginVertical(GUILayout.Width(Width));
            account.Draw();
            foreach (var outcome in outcomes) GUILayout.Label(outcome);
            if (outcomes.Count > 0 && GUILayout.Button("OK")) outcomes.Clear();
            set.Draw();
            if (Rooms.State != null) DrawRoom(Rooms.State);
            else if (Rooms.Status != ConnectionStatus.Disconnected) DrawLobby();
            if (Rooms.Status != ConnectionStatus.Disconnected) chat.Draw();
            GUILayout.Label(notice);
            GUILayout.EndVertical();
        }

        private void DrawLobby()
        {
            DrawTiers();
            rules.Draw();
            if (client.Account.Profile?.ReliefsLeft > 0 && GUILayout.Button("Claim relief")) Try(ClaimRelief);
            if (GUILayout.Button("Play with bots")) Try(() => rules.Create(withBots: true, tier));
            if (GUILayout.Button("Quick match")) Try(QuickMatch);
            if (GUILayout.Button("Make a private room")) Try(() => rules.Create(withBots: false, tier));
            GUILayout.BeginHorizontal();
            code = GUILayout.TextField(code, GUILayout.Width(120));
            Button("Join", () => Rooms.Join(code));
            Button("Watch", () => Rooms.Watch(code));
            GUILayout.EndHorizontal();
        }

        private void DrawTiers()
        {
            GUILayout.BeginHorizontal();
            foreach (var each in tiers)
            {
                GUI.backgroundColor = each.Name == tier ? Color.yellow : Color.white;
                if (GUILayout.Button(each.Name == "" ? "open" : each.Name)) tier = each.Name;
            }
            GUI.backgroundColor = Color.white;
            GUILayout.EndHorizontal();
            if (tiers.FirstOrDefault(each => each.Name == tier) is not { } picked) return;
            var most = picked.Maximum == 0 ? "or more" : $"to {picked.Maximum}";
            GUILayout.Label($"{picked.Base} coins a point, for players with {picked.Minimum} {most}");
        }

        private void DrawRoom(RoomState state)
        {
            var stake = view == null ? "" : $"   x{view.Multiplier}   {secondsLeft} s";
            GUILayout.Label($"Room {state.Code} {state.Tier}   {state.Base} coins a point{stake}");
            GUILayout.Label(RulesPanel.Describe(state));
            for (var seat = 0; seat < state.Seats.Count; seat++) GUILayout.Label(Describe(state, seat));
            if (view != null) DrawHand();
            foreach (var each in readings ?? Array.Empty<LegalMove>())
                Button($"As {each.Reading}: {each.Move}", () => Rooms.Act($"{Card.Join(chosen)} as {each.Reading}"));
            GUILayout.BeginHorizontal();
            if (view != null && state.IsYourTurn) DrawActions();
            if (state.You >= 0)
            {
                var mine = state.Seats[state.You];
                if (!state.IsPlaying) Button(mine.Ready ? "Not ready" : "Ready", () => Rooms.Ready(!mine.Ready));
                else Button(mine.Autoplay ? "Take over" : "Autoplay", () => Rooms.Autoplay(!mine.Autoplay));
            }
            Button("Leave", Rooms.Leave);
            GUILayout.EndHorizontal();
        }

        private string Describe(RoomState state, int seat)
        {
            var player = state.Seats[seat];
            var who = (player.UserId == 0 ? "(empty)" : player.Name) + (seat == state.You ? " (you)" : "");
            if (view == null) return player.Ready ? $"{who}: ready" : who;
            var latest = view.Phase == "bidding"
                ? view.Bids[seat] switch { -1 => "", 0 => "pass", var bid => $"bid {bid}" }
                : view.Plays[seat] == "pass" ? "pass" : Labels(Card.ParseAll(view.Plays[seat]));
            if (view.Rules != null) // under house rules
            {
                if (view.Phase == "bidding" && view.Calls[seat] != "") latest = view.Calls[seat].Replace('_', ' ');
                if (view.StandsFor[seat] != "") latest += $" (wild as {view.StandsFor[seat]})";
                if (view.Factors[seat] > 1) who += $" x{view.Factors[seat]}";
            }
            var role = (seat == view.Landlord ? ", landlord" : "") + (player.Autoplay ? ", on autoplay" : "");
            return $"{(state.ToAct.Contains(seat) ? "> " : "")}{who}{role}, {view.Counts[seat]} cards: {latest}";
        }

        private static string Outcome(SeatResult seat) =>
            $"{seat.Name} {seat.Score:+0;-0;0} ({seat.Coins:+0;-0;0} coins"
            + (seat.Reason == "" ? ")" : $", with a fine of {seat.Fine}: {seat.Reason})");

        private void DrawHand()
        {
            GUILayout.Label($"Kitty: {Labels(view.Kitty)}" + (view.Wild == "" ? "" : $"   Wild: {view.Wild}"));
            if (view.Shown) GUILayout.Label($"The landlord shows {Labels(view.OpenHand)}");
            for (var start = 0; start < view.Hand.Count; start += 10)
            {
                GUILayout.BeginHorizontal();
                foreach (var card in view.Hand.Skip(start).Take(10))
                {
                    GUI.backgroundColor = chosen.Contains(card) ? Color.yellow : Color.white;
                    if (!GUILayout.Button(card.Label, GUILayout.Width(50))) continue;
                    if (!chosen.Remove(card)) chosen.Add(card);
                    readings = null;
                }
                GUILayout.EndHorizontal();
            }
            GUI.backgroundColor = Color.white;
        }

        private void DrawActions()
        {
            foreach (var offer in view.Offers.Where(offer => offer != "pass"))
                Button(char.ToUpperInvariant(offer[0]) + offer.Substring(1), () => Rooms.Act(offer));
            if (view.Phase == "playing")
            {
                if (GUILayout.Button("Play")) Try(Play);
                if (GUILayout.Button("Hint")) Try(Hint);
            }
            Button("Pass", () => Rooms.Act("pass"));
        }

        private void Button(string label, Func<Call> call)
        {
            if (GUILayout.Button(label)) Try(() => call().Task);
        }

        private static string Labels(IEnumerable<Card> cards) => string.Join(" ", cards.Select(card => card.Label));
    }
}
