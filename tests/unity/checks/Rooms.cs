using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;
using UnityEngine.Testing;

internal static class Rooms
{
    public static async Task ADouDizhuMatchWithACutConnection()
    {
        var wire = new Relay(Scene.Address);
        var players = new[] { await Scene.Guest(wire.Address), await Scene.Guest(), await Scene.Guest() };
        var cut = players[0].Rooms;
        var heard = new List<string>();
        MatchResult result = null;
        cut.StatusChanged += status => heard.Add(status.ToString());
        cut.Revealed += hands => heard.Add($"{hands.Count} hands");
        cut.MatchEnded += ended => result = ended;
        cut.MatchEnded += _ => heard.Add("result");
        cut.StateChanged += _ => Player.RequireMainThread();

        var code = await cut.Create("doudizhu", options: new Dictionary<string, int> { ["turn_seconds"] = 600 });
        foreach (var other in players.Skip(1)) await other.Rooms.Join(code);
        foreach (var player in players) await player.Rooms.Ready();
        var acknowledged = new List<string>();
        for (int turn = 1, own = 0; result == null; turn++)
        {
            RoomClient Awaited() => players.Select(player => player.Rooms)
                .FirstOrDefault(rooms => rooms.State?.Turn == turn && rooms.State.IsYourTurn);
            await Expect.Soon(() => result != null || Awaited() != null, $"turn {turn}");
            if (result != null) break;
            var mover = Awaited();
            var action = (await mover.Hint())[0];
            var cutNow = mover == cut && ++own is 2 or 3;
            if (cutNow && own == 2) wire.Stall(); // the first action is lost on its way
            var acting = mover.Act(action);
            if (cutNow && own == 3) // and the second's answer may be
                await Expect.Soon(() => players[1].Rooms.State.Turn > turn, "the action to land");
            if (cutNow) wire.Cut();
            await acting;
            acknowledged.Add(action);
        }
        Expect.Equal("Reconnecting, Connected, Reconnecting, Connected, 3 hands, result", string.Join(", ", heard));
        Expect.That(result.Seats.All(seat => !seat.Deserted && seat.Score != 0), "a match played out");
        var replay = await players[1].Api.Replay(result.Match);
        Expect.Equal(string.Join(",", acknowledged), string.Join(",", replay.Frames.Skip(1).Select(f => f.Action)));
        Expect.Equal("over", new DouDizhuView(replay.Frames.Last().View).Phase);
        await Expect.Soon(() => !cut.State.IsPlaying, "the room to wait again");
    }

    public static async Task AThirteenWaterRoom()
    {
        var rooms = (await Scene.Guest()).Rooms;
        var (ticks, views) = (new List<int>(), new List<ThirteenView>());
        rooms.Ticked += ticks.Add;
        rooms.StateChanged += state =>
        {
            if (state.IsPlaying) views.Add(new ThirteenView(state.View));
        };
        await rooms.Create("thirteen", bots: 3);
        await rooms.Ready();
        await Expect.Soon(() => ticks.Count > 0, "a tick");
        var rows = (await Scene.Client().Api.Arrange(views[0].Hand)).Splits[0].Rows;
        await rooms.Act(ThirteenView.Action(rows));
        await Expect.Soon(() => views.Last().Duels.Count == 6, "the duels");
    }

    public static async Task ABotIsAddedAndItsMatchIsRecordedAndAdvised()
    {
        var client = await Scene.Guest();
        var rooms = client.Rooms;
        MatchResult result = null;
        rooms.MatchEnded += ended => result = ended;
        await rooms.Create("thirteen", bots: 2);
        await rooms.Ready();
        await rooms.AddBot();
        await Expect.Soon(() => rooms.State.IsPlaying, "the deal");
        Expect.That(rooms.State.Private, "a private room");
        await Expect.Failure(ErrorCode.AlreadyPlaying, rooms.AddBot());
        var best = (await rooms.Hint())[0];
        await rooms.Act("forfeit");
        await Expect.Soon(() => result != null, "the result");

        var frame = (await client.Api.Replay(result.Match)).Frames.ToList().FindIndex(each => each.Seat == 0);
        var advice = await client.Api.Advice(result.Match, frame);
        Expect.Equal(("forfeit", best), (advice.Played, advice.Action));
        var record = (await Scene.Client().Api.Record(result.Seats[0].UserId)).Games.Single();
        Expect.Equal(("thirteen", 1, 0, 1), (record.Game, record.Matches, record.Wins, record.Losses));
        var typed = await client.Api.ReadCards("黑桃A Kh what");
        Expect.Equal(("$A &K", "what"), (Card.Join(typed.Cards), typed.Unread));
    }

    public static async Task AHintKeepsAScoreOffItsBoard()
    {
        var client = await Scene.Guest();
        var rooms = client.Rooms;
        var results = new List<MatchResult>();
        rooms.MatchEnded += results.Add;
        await rooms.Create("drop2048");
        foreach (var hinted in new[] { true, false })
        {
            await rooms.Ready();
            await Expect.Soon(() => rooms.State.IsPlaying, "the deal");
            if (hinted) await rooms.Hint();
            await rooms.Act("quit");
            await Expect.Soon(() => !rooms.State.IsPlaying, "the end");
            var seat = results.Last().Seats.Single();
            var bests = (await client.Api.Record(seat.UserId)).Games.Single().Bests;
            Expect.Equal((hinted, hinted ? "" : "drop2048-1"), (seat.Assisted, string.Concat(bests.Select(b => b.Board))));
        }
    }

    public static async Task ChineseNamesAndChat()
    {
        var (host, visitor) = (Scene.Client(), await Scene.Guest());
        await host.Api.SignUp("地主🃏", "secret");
        Expect.Equal("地主🃏", (await host.Rooms.Connect()).Name);
        await visitor.Rooms.Watch(await host.Rooms.Create("doudizhu"));
        ChatLine line = null;
        visitor.Rooms.ChatReceived += heard => line = heard;
        var text = string.Concat(Enumerable.Repeat("你好\"<b>😀\\", 15));
        await host.Rooms.Chat(text);
        await Expect.Soon(() => line != null, "the line");
        Expect.Equal(("地主🃏", text, "room"), (line.Name, line.Text, line.Channel));
        Expect.Equal("地主🃏", visitor.Rooms.State.Seats[0].Name);

        RoomClosure closure = null;
        visitor.Rooms.RoomClosed += closed => closure = closed;
        await host.Rooms.Leave();
        await Expect.Soon(() => closure != null, "the room to close");
        Expect.Equal(("empty", null, null), (closure.Reason, host.Rooms.State, visitor.Rooms.State));
    }

    public static async Task Refusals()
    {
        var client = Scene.Client();
        await Expect.Failure(ErrorCode.Disconnected, client.Rooms.Ping());
        await Expect.Failure(ErrorCode.BadToken, client.Rooms.Connect());
        await client.ConnectAsGuest();
        await Expect.Failure(ErrorCode.NoRoom, client.Rooms.Join("没有"), "没有");
        await Expect.Failure(ErrorCode.UnknownGame, client.Rooms.Match("go"));
        await Expect.Failure(ErrorCode.NotInRoom, client.Rooms.Act("pass"));
        await Expect.Failure(ErrorCode.Malformed, client.Rooms.Chat("half \ud83d"));
        await Expect.Failure(ErrorCode.TooLarge, client.Rooms.Chat(new string('字', 5000)));
        Expect.That(await client.Rooms.Ping() > 1e9, "the socket to outlive them");

        var elsewhere = Scene.Client();
        elsewhere.Server.Token = client.Server.Token;
        await elsewhere.Rooms.Connect();
        await Expect.Soon(() => client.Rooms.Status == ConnectionStatus.Disconnected, "the older socket to give up");
        Expect.Equal(ErrorCode.Replaced, client.Rooms.LastError.Code);
    }

    public static async Task AHundredCleanCloses()
    {
        var client = await Scene.Guest();
        for (var count = 0; count < 100; count++)
        {
            if (count % 2 == 0) _ = client.Rooms.Ping(); // with and without traffic under way
            Expect.Equal(1000, await client.Rooms.Disconnect());
            await client.Rooms.Connect();
        }
    }

    public static async Task ResumingFindsADeadSocket()
    {
        var wire = new Relay(Scene.Address);
        var (host, watcher) = (await Scene.Guest(), await Scene.Guest(wire.Address));
        await watcher.Rooms.Watch(await host.Rooms.Create("doudizhu"));
        await Expect.Soon(() => watcher.Rooms.State != null, "a state");
        Player.Pause(true);
        wire.Stall();
        Player.Pause(false);
        await host.Rooms.Ready();
        await Expect.Soon(() => watcher.Rooms.State.Seats[0].Ready, "the spectator to be back");
    }

    public static async Task AGuestIsRememberedAndDestroyingCloses()
    {
        async Task<(PaizhuoClient, Hello)> Start()
        {
            var client = Scene.Client();
            client.RememberGuest = true;
            return (client, (await Task.WhenAll(client.ConnectAsGuest().Task, client.ConnectAsGuest().Task))[0]);
        }

        var (first, hello) = await Start();
        var watcher = await Scene.Guest();
        var code = await first.Rooms.Create("doudizhu");
        await watcher.Rooms.Watch(code);
        UnityEngine.Object.Destroy(first.gameObject);
        await Expect.Soon(() => watcher.Rooms.State?.Seats[0].Online == false, "the seat to go offline");
        var (second, again) = await Start();
        Expect.Equal((hello.UserId, code), (again.UserId, again.Code));
        await second.Api.SignOut();
        Expect.Equal(hello.UserId, (await Start()).Item2.UserId); // by the device's secret
    }
}
