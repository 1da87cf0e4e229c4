using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Paizhuo.Samples
{
    /// <summary>
    /// Thirteen Water over the Fuzhou API, and in a live room. Add it to an empty GameObject, and press Play.
    /// </summary>
    [RequireComponent(typeof(PaizhuoClient))]
    public sealed class ThirteenWaterSample : MonoBehaviour
    {
        private const string Game = "thirteen";
        private const float Width = 560;
        private readonly List<string> outcomes = new();
        private PaizhuoClient client;
        private AccountPanel account;
        private RulesPanel rules;
        private SetPanel set;
        private ThirteenView view; // the room's latest
        private Json options; // and its house rules
        private string notice = "";
        private bool busy;
        private int game, secondsLeft;
        private bool live; // the cards are a room's
        private List<Card> cards; // front, middle and back, in that order
        private int picked = -1;
        private Verdict verdict;
        private FuzhouResult result;
        private IReadOnlyList<FuzhouRank> ranks = Array.Empty<FuzhouRank>();

        private IEnumerable<Card>[] Rows => new[] { cards.Take(3), cards.Skip(3).Take(5), cards.Skip(8) };

        private RoomClient Rooms => client.Rooms;

        private void Awake() => client = GetComponent<PaizhuoClient>();

        private void Start()
        {
            Application.runInBackground = true; // or the game stops when its window loses focus
            account = new AccountPanel(client);
            rules = new RulesPanel(client, Game);
            set = new SetPanel(client);
            Rooms.StateChanged += Show;
            Rooms.Ticked += seconds => secondsLeft = seconds;
            Rooms.Announced += announcement => outcomes.Add($"Announcement: {announcement.Text}");
            Rooms.LeftMatches = true;
            Rooms.RoomClosed += closure => notice = $"Out of the room: {closure.Reason}";
            Rooms.MatchEnded += ended => outcomes.Add(
                (ended.Missed ? $"While you were away, {ended.Game} in {ended.Code}: " : "Result: ")
                + string.Join(", ", ended.Seats.Select(Outcome)));
            account.Connect();
        }

        private void Show(RoomState state)
        {
            secondsLeft = state.SecondsLeft;
            if (state.Game == Game && state.IsPlaying) (view, options) = (new ThirteenView(state.View), state.View["options"]);
            var hand = state.Game == Game && state.IsYourTurn ? view.Hand : null;
            if (hand != null && live && cards?.OrderBy(card => card).SequenceEqual(hand.OrderBy(card => card)) == true)
                return; // keep the player's order
            (cards, live, verdict, picked) = (hand?.ToList(), true, null, -1);
        }

        private IEnumerator Deal()
        {
            var deal = client.Fuzhou.Open();
            yield return Check(deal);
            if (deal.Error != null) yield break;
            (game, cards, live, result, picked) = (deal.Result.Id, deal.Result.Hand.ToList(), false, null, -1);
            yield return Judge();
        }

        private IEnumerator Pick(int place)
        {
            if (picked < 0)
            {
                picked = place;
                yield break;
            }
            (cards[picked], cards[place]) = (cards[place], cards[picked]);
            picked = -1;
            yield return Judge();
        }

        private IEnumerator Arrange()
        {
            var best = live ? client.Api.Arrange(cards, options, count: 1) : client.Api.Arrange(cards, count: 1);
            yield return Check(best);
            if (best.Error != null || cards == null) yield break; // a room's clock may have run out
            cards = best.Result.Splits[0].Rows.SelectMany(row => row).ToList();
            yield return Judge();
        }

        private IEnumerator Judge()
        {
            var judged = live ? client.Api.Judge(Rows, options) : client.Api.Judge(Rows);
            yield return Check(judged);
            verdict = judged.Error == null ? judged.Result : null;
            if (verdict != null) notice = verdict.Special + verdict.Foul;
            // If time runs out or the phone drops off, the server submits the last draft.
            if (live && cards != null && verdict?.Foul == "") Rooms.Draft(ThirteenView.Action(Rows));
        }

        private IEnumerator Submit()
        {
            var submitted = client.Fuzhou.Submit(game, Rows);
            yield return Check(submitted);
            if (submitted.Error != null) yield break;
            cards = null;
            Call<FuzhouResult> outcome;
            do
            {
                notice = "Waiting for the other seats";
                yield return new WaitForSecondsRealtime(0.5f);
                yield return Check(outcome = client.Fuzhou.Result(game));
            } while (outcome.Error is FuzhouException { Status: FuzhouStatus.NoResult });
            if (outcome.Error == null) result = outcome.Result;
        }

        private IEnumerator Rank()
        {
            var ranking = client.Fuzhou.Rank();
            yield return Check(ranking);
            if (ranking.Error == null) ranks = ranking.Result;
        }

        private IEnumerator Check(Call call)
        {
            yield return call;
            notice = call.Error?.Message ?? "";
        }

        private IEnumerator OneAtATime(IEnumerator step)
        {
            busy = true;
            yield return step;
            busy = false;
        }

        private void OnGUI()
        {
            var scale = Mathf.Min(Screen.width, Screen.height) / Width;
            GUI.matrix = Matrix4x4.Scale(new Vector3(scale, scale, 1));
            GUI.skin.label.richText = false; // names are the players' own text
            GUI.enabled = !busy;
            GUILayout.BeginVertical(GUILayout.Width(Width));
            account.Draw();
            foreach (var outcome in outcomes) GUILayout.Label(outcome);
            if (outcomes.Count > 0 && GUILayout.Button("OK")) outcomes.Clear();
            set.Draw();
            if (Rooms.State != null) DrawRoom(Rooms.State);
            else if (client.Account.Profile == null) cards = null;
            else if (cards != null && !live) DrawTable();
            else DrawResults();
            GUILayout.Label(notice);
            GUILayout.EndVertical();
        }

        private void DrawRoom(RoomState state)
        {
            GUILayout.Label($"Room {state.Code}" + (state.IsPlaying ? $"   {secondsLeft} s" : ""));
            GUILayout.Label(RulesPanel.Describe(state));
            if (view != null && state.Game == Game) DrawView(state);
            if (live && cards != null)
            {
                DrawHand();
                Button("Submit", () => Check(Rooms.Act(ThirteenView.Action(Rows))));
                if (view.Options.Declare == "optional" && view.Special != "")
                    Button($"Claim {view.Special}", () => Check(Rooms.Act("claim")));
            }
            else if (state.IsPlaying) GUILayout.Label("Waiting for the other seats");
            else Button("Ready", () => Check(Rooms.Ready()));
            Button("Leave", () => Check(Rooms.Leave()));
        }

        private void DrawView(RoomState state)
        {
            if (view.Horse.Count > 0) GUILayout.Label($"The horse is {view.Horse[0].Label}");
            if (view.Banker >= 0) GUILayout.Label($"The banker is {state.Seats[view.Banker].Name}");
            foreach (var (seat, shown) in state.Seats.Zip(view.Results, (seat, shown) => (seat, shown)))
            {
                var notes = $"{shown.Special}{(shown.Foul ? " foul" : "")}{(shown.Horse ? " with the horse" : "")}";
                GUILayout.Label($"{seat.Name}: {Labels(shown.Rows)} {notes}");
            }
        }

        private static string Labels(IEnumerable<IEnumerable<Card>> rows) =>
            string.Join(" | ", rows.Select(row => string.Join(" ", row.Select(card => card.Label))));

        private IEnumerator OpenRoom()
        {
            var opening = rules.Create(withBots: true);
            while (!opening.IsCompleted) yield return null;
            notice = opening.Exception?.InnerException.Message ?? "";
        }

        private void DrawTable()
        {
            DrawHand();
            Button("Submit", Submit);
            Button("Deal again", Deal);
        }

        private void DrawHand()
        {
            GUILayout.Label("Click two cards to swap them.");
            var rows = Rows;
            for (int row = 0, next = 0; row < rows.Length; row++)
            {
                GUILayout.BeginHorizontal();
                foreach (var card in rows[row].ToArray())
                {
                    var place = next++; // an extra suit may give a card twice
                    GUI.backgroundColor = place == picked ? Color.yellow : Color.white;
                    Button(card.Label, () => Pick(place), GUILayout.Width(60));
                }
                GUI.backgroundColor = Color.white;
                GUILayout.Label(verdict?.Categories[row] ?? "");
                GUILayout.EndHorizontal();
            }
            Button("Arrange", Arrange);
        }

        private void DrawResults()
        {
            Button("Deal", Deal);
            view = null;
            rules.Draw();
            Button("Live room with bots", OpenRoom);
            Button("Rank", Rank);
            foreach (var seat in result?.Seats ?? Array.Empty<FuzhouSeat>())
                GUILayout.Label($"{seat.Name} {seat.Score:+0;-0;0}: {Labels(seat.Rows)}");
            for (var place = 0; place < Mathf.Min(ranks.Count, 10); place++)
                GUILayout.Label($"{place + 1}. {ranks[place].Name} {ranks[place].Score}");
        }

        private static string Outcome(SeatResult seat) =>
            $"{seat.Name} {seat.Score:+0;-0;0} ({seat.Coins:+0;-0;0} coins"
            + (seat.Reason == "" ? ")" : $", with a fine of {seat.Fine}: {seat.Reason})");

        private void Button(string label, Func<IEnumerator> step, params GUILayoutOption[] options)
        {
            if (GUILayout.Button(label, options)) StartCoroutine(OneAtATime(step()));
        }
    }
}
