// What a player is told on coming back.
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;

internal static class Absences
{
    private static List<string> Listen(RoomClient rooms)
    {
        var heard = new List<string>();
        rooms.Revealed += hands => heard.Add($"{hands.Count} hands");
        rooms.MatchEnded += result => heard.Add(result.Missed ? $"missed {result.Game}" : result.Game);
        rooms.ChatReceived += line => heard.Add(line.Earlier ? $"earlier {line.Text}" : line.Text);
        return heard;
    }

    /// <summary>Once this is done, all that either side had sent has been read by the other.</summary>
    private static async Task Settle(RoomClient rooms)
    {
        await rooms.Ping();
        await rooms.Ping();
    }

    private static async Task StartThirteen(RoomClient host, RoomClient friend)
    {
        var options = new Dictionary<string, int> { ["seats"] = 2, ["turn_seconds"] = 600 };
        await friend.Join(await host.Create("thirteen", options: options));
        await Task.WhenAll(host.Ready().Task, friend.Ready().Task);
        await Expect.Soon(() => host.State.IsPlaying && friend.State.IsPlaying, "a match");
    }

    /// <summary>Leaves a match and disconnects before it ends. Gives the room's code.</summary>
    public static async Task<string> Desert(RoomClient rooms, RoomClient friend)
    {
        await StartThirteen(rooms, friend);
        var (code, told) = (rooms.State.Code, Listen(friend));
        await rooms.Leave();
        await rooms.Disconnect();
        await friend.Act((await friend.Hint())[0]);
        await Expect.Soon(() => told.Count == 2, "the end");
        return code;
    }

    public static async Task AResultLostInADropComesOnceAndThePongEndsIt()
    {
        var wire = new Relay(Scene.Address);
        var (phone, friend) = (await Scene.Guest(wire.Address), (await Scene.Guest()).Rooms);
        var (heard, told) = (Listen(phone.Rooms), Listen(friend));
        await StartThirteen(phone.Rooms, friend);
        await phone.Rooms.Act((await phone.Rooms.Hint())[0]);
        wire.Stall();
        await friend.Act((await friend.Hint())[0]);
        await Expect.Soon(() => told.Count == 2, "the end");
        MatchResult missed = null;
        phone.Rooms.MatchEnded += result => missed = result;
        wire.Cut();
        await Expect.Soon(() => missed != null, "the missed result");
        await Settle(phone.Rooms);
        Expect.Equal(("2 hands, missed thirteen", false), (string.Join(", ", heard), phone.Rooms.State.IsPlaying));
        Expect.Equal((phone.Rooms.State.Code, 2, 0), (missed.Code, missed.Hands.Count, missed.Seats[0].Fine));

        // This client has seen nothing, so only the server's knowing of the pong keeps the result away.
        var next = Scene.Client();
        next.Server.Token = phone.Server.Token;
        heard = Listen(next.Rooms);
        await next.Rooms.Connect();
        await Settle(next.Rooms);
        Expect.Equal(0, heard.Count);
    }

    public static async Task AMatchThatWasLeftIsToldOfWithNoRoom()
    {
        var rooms = (await Scene.Guest()).Rooms;
        var left = await Desert(rooms, (await Scene.Guest()).Rooms);
        MatchResult missed = null;
        rooms.MatchEnded += result => missed = result;
        rooms.LeftMatches = true;
        await rooms.Connect();
        await Settle(rooms);
        Expect.Equal((left, "left", 100), (missed.Code, missed.Seats[0].Reason, missed.Seats[0].Fine));
        Expect.Equal(null, rooms.State);
    }

    public static async Task TheLastLegalDraftIsSubmitted()
    {
        var client = await Scene.Guest();
        var (rooms, friend) = (client.Rooms, (await Scene.Guest()).Rooms);
        await StartThirteen(rooms, friend);
        var hints = await rooms.Hint();
        await rooms.Draft(hints[1]);
        var unread = await Expect.Failure(ErrorCode.IllegalAction, rooms.Draft("nonsense"));
        Expect.Equal("unknown_card nonsense", $"{unread.Reason} {unread.Value("text")}");
        var match = 0;
        friend.MatchEnded += result => match = result.Match;
        await rooms.Leave();
        await friend.Act((await friend.Hint())[0]);
        await Expect.Soon(() => match != 0, "the end");
        Expect.Equal(hints[1], (await client.Api.Replay(match)).Frames.Single(frame => frame.Seat == 0).Action);
    }

    public static async Task EarlierChatComesOnce()
    {
        var (host, friend) = ((await Scene.Guest()).Rooms, (await Scene.Guest()).Rooms);
        var heard = Listen(friend);
        var code = await host.Create("doudizhu");
        await host.Chat("🇨🇳");
        await friend.Join(code);
        await host.Chat("live");
        await Settle(friend);
        await friend.Disconnect();
        await host.Chat("meanwhile");
        await host.Chat("to all", "lobby");
        await friend.Connect();
        await Settle(friend);
        Expect.Equal("earlier 🇨🇳, live, earlier meanwhile", string.Join(", ", heard));

        heard.Clear();
        friend.LobbyHistory = true;
        await friend.Connect();
        await friend.Leave();
        await friend.Watch(code);
        await Settle(friend);
        Expect.Equal("earlier to all, earlier 🇨🇳, earlier live, earlier meanwhile", string.Join(", ", heard));
    }
}
