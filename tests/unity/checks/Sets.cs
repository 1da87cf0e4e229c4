using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;
using UnityEngine;
using UnityEngine.Testing;

internal static class Sets
{
    private sealed class Screen : MonoBehaviour
    {
        public SetPanel Panel;

        private void OnGUI() => Panel?.Draw();
    }

    private static Task See(string text) => Expect.Soon(() => Window.Shows(text), $"\"{text}\"");

    private static async Task<string> Open(RoomClient rooms, int rounds, int bots) => await rooms.CreateWith(
        "thirteen", "", new Dictionary<string, object> { ["seats"] = 2, ["rounds"] = rounds, ["dissolve"] = "unanimous" }, bots);

    private static async Task PlayRound(params RoomClient[] players)
    {
        foreach (var rooms in players) await rooms.Ready();
        await Expect.Soon(() => players.All(rooms => rooms.State.IsYourTurn), "the deal");
        foreach (var rooms in players) await rooms.Act((await rooms.Hint())[0]);
        await Expect.Soon(() => players.All(rooms => !rooms.State.IsPlaying), "the round's end");
    }

    public static async Task ASetEndsWithItsFinalTable()
    {
        var client = await Scene.Guest();
        var (rooms, scores, tables) = (client.Rooms, new List<long>(), new List<SetResult>());
        rooms.MatchEnded += result => scores.Add(result.Seats[0].Score);
        rooms.SetEnded += tables.Add;
        await Open(rooms, rounds: 2, bots: 1);
        await PlayRound(rooms);
        Expect.Equal((2, scores[0], -scores[0]), (rooms.Set.Round, rooms.Set.Totals[0], rooms.Set.Totals[1]));
        await PlayRound(rooms);
        var table = tables.Single();
        Expect.Equal(("complete", scores.Sum(), false), (table.Reason, table.Seats[0].Total, rooms.Set.HasBegun));
        Expect.Equal(scores.Sum(), (await client.Api.FinalTable(table.Set)).Seats[0].Total);
        var last = (await client.Api.Matches())[0];
        Expect.Equal((table.Matches[1], table.Set, 2), (last.Match, last.Set, last.Round));
        await rooms.Leave();
        Expect.Equal(null, rooms.Set);
        await rooms.Create("thirteen");
        await Expect.Soon(() => rooms.State != null, "a room for single matches");
        Expect.Equal(null, rooms.Set);
        await Expect.Failure(ErrorCode.CannotDissolve, rooms.Dissolve());
    }

    public static async Task ThePanelVotes()
    {
        var (client, friend) = (await Scene.Guest(), (await Scene.Guest()).Rooms);
        client.gameObject.AddComponent<Screen>().Panel = new SetPanel(client);
        await Open(client.Rooms, rounds: 5, bots: 0);
        await See("Round 1 of 5");
        await Scene.Press("Close the room");
        await Expect.Soon(() => client.Rooms.State == null, "the room to close");

        await client.Rooms.Join(await Open(friend, rounds: 5, bots: 0));
        await PlayRound(friend, client.Rooms);
        await See("Round 2 of 5");
        await friend.Dissolve();
        await See("1 of 2 agree. In 299 s");
        await Scene.Press("Refuse");
        await See("has said no");
        await Expect.Failure(ErrorCode.TooSoon, friend.Dissolve());
        await Expect.Failure(ErrorCode.NoVote, friend.Vote(true));
        await friend.Leave();
        await Scene.Press("Propose to dissolve");
        await See("(dissolved): 1 of 5 rounds");
        await See("(left)");
        await Expect.Soon(() => client.Rooms.Set == null, "the room to close");
        await Scene.Press("Close the final table");
        await Expect.Soon(() => Window.Labels.Count == 0, "an empty screen");
    }
}
