// The room client on pretend sockets and a clock that the checks move.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;

internal static class Timing
{
    private sealed class Socket : ISocket
    {
        public readonly List<Json> Sent = new();
        public readonly ConcurrentQueue<string> Inbox = new();
        public double MadeAt;
        public string Url;

        public bool IsOpen => CloseCode == 0;

        public int CloseCode { get; set; }

        public string Types => string.Join(" ", Sent.Select(request => request["type"].Text));

        public void Send(string text) => Sent.Add(Json.Parse(text));

        public bool TryReceive(out string text) => Inbox.TryDequeue(out text);

        public void Close() => CloseCode = 1000;

        public void Dispose() => Close();
    }

    private const string Waiting = "{'type':'state','code':'ROOM22','game':'g','seq':1,'phase':'waiting',"
        + "'seats':[],'you':0,'turn':4,'to_act':[],'seconds_left':0,'view':{},'events':[],'tier':'','base':10"
        + ",'preset':'','options':[],'private':false}";

    private static readonly List<Socket> sockets = new();
    private static readonly List<Exception> reported = new();
    private static double now;
    private static bool serverDown;
    private static readonly Server server = new("host", null);
    private static readonly RoomClient rooms = new(server, Dial, () => now, reported.Add);

    private static Socket Current => sockets.Last();

    public static Task BackOffGrowsToALimitAndResumeCutsItShort()
    {
        Connect();
        ExpectPausesUpTo(15, "ws://host/v1/ws");

        var tried = sockets.Count;
        serverDown = false;
        rooms.Resume();
        Expect.Equal(tried + 1, sockets.Count);
        Greet();
        Expect.Equal((ConnectionStatus.Connected, null), (rooms.Status, rooms.LastError));
        return Task.CompletedTask;
    }

    public static Task ASeatedPlayerSaysSoAndPausesLess()
    {
        Connect();
        Push(Waiting);
        ExpectPausesUpTo(4, "ws://host/v1/ws?seated=1");
        return Task.CompletedTask;
    }

    public static Task OnlyASeatCountsAsSeated()
    {
        bool RedialsSeated()
        {
            Drop();
            var seated = Current.Url.EndsWith("?seated=1");
            Greet();
            return seated;
        }

        Connect();
        Push(Waiting.Replace("'you':0", "'you':-1"));
        Expect.That(!RedialsSeated(), "no claim from a spectator");
        Push(Waiting);
        Expect.That(RedialsSeated(), "a claim from a seat");
        Expect.That(!RedialsSeated(), "no claim once hello has named no room");
        Push(Waiting);
        rooms.Leave();
        Answer();
        Expect.That(!RedialsSeated(), "no claim after leaving");
        Push(Waiting);
        Push("{'type':'closed','code':'ROOM22','reason':'not_ready'}");
        Expect.That(!RedialsSeated(), "no claim after the room closed");
        Push(Waiting);
        rooms.Disconnect();
        rooms.Connect();
        Expect.Equal("ws://host/v1/ws?seated=1", Current.Url);
        server.Token = "another player's";
        rooms.Connect();
        Expect.Equal("ws://host/v1/ws", Current.Url);
        return Task.CompletedTask;
    }

    public static Task OnlyHellosOkEndsTheBackOffAndPatienceGrows()
    {
        Connect();
        Push(Waiting);
        Current.CloseCode = 1006;
        Wait(60); // each dial opens, and its hello is never answered
        var gaps = Gaps().Skip(1).ToList();
        for (var failures = 1; failures <= 6; failures++)
        {
            var (gap, pause) = (gaps[failures - 1] - (2 + failures), Math.Min(4, 0.25 * (1 << failures)));
            Expect.That(gap >= pause / 4 && gap < pause + 0.1, $"up to {pause} s after failure {failures}, got {gap}");
        }
        rooms.Resume();
        Greet();
        var tried = sockets.Count;
        Drop();
        Expect.Equal(tried + 1, sockets.Count);
        return Task.CompletedTask;
    }

    public static Task SilenceBringsAPingAndThenANewSocket()
    {
        Connect();
        Wait(4.9);
        Expect.Equal("hello", Current.Types);
        Wait(0.2);
        Answer();
        Wait(9.9);
        Expect.Equal(("hello ping ping", ConnectionStatus.Connected), (Current.Types, rooms.Status));
        Wait(0.2);
        Expect.Equal((ConnectionStatus.Reconnecting, ErrorCode.Timeout), (rooms.Status, rooms.LastError.Code));
        return Task.CompletedTask;
    }

    public static Task AResumeProbesAtOnce()
    {
        Connect();
        now += 3600;
        rooms.Resume();
        Wait(1.9);
        Expect.Equal(("hello ping", ConnectionStatus.Connected), (Current.Types, rooms.Status));
        Wait(0.2);
        Expect.Equal(ConnectionStatus.Reconnecting, rooms.Status);
        return Task.CompletedTask;
    }

    public static async Task ARequestTimesOutAndItsLateAnswerIsIgnored()
    {
        Connect();
        var hint = rooms.Hint();
        for (var second = 0; second < 11; second++)
        {
            Push("{'type':'tick','seconds_left':1}");
            Push("{'type':'something new'}");
            Wait(1);
        }
        await Expect.Failure(ErrorCode.Timeout, hint);
        Answer(",'actions':[]");
        Expect.Equal(ConnectionStatus.Connected, rooms.Status);
    }

    public static async Task OnlyActionsAndDraftsAreSentAgain()
    {
        Connect();
        Push(Waiting);
        var (chat, _, act) = (rooms.Chat("hi"), rooms.Draft("rows"), rooms.Act("pass"));
        Drop();
        await Expect.Failure(ErrorCode.Disconnected, chat);
        _ = rooms.Ready();
        Expect.Equal(false, act.IsDone);
        Greet("ROOM22");
        Expect.Equal(("hello draft act ready", 4), (Current.Types, Current.Sent[1]["turn"].Int));
    }

    public static Task TheQueueIsJoinedAgainAndALostSeatIsReported()
    {
        var closures = new List<string>();
        rooms.RoomClosed += closure => closures.Add($"{closure.Code} {closure.Reason}");
        Connect();
        rooms.Match("g", "gold");
        Answer();
        Drop();
        Greet();
        Expect.Equal(("hello match", "gold"), (Current.Types, Current.Sent[1]["tier"].Text));
        Answer();
        Push("{'type':'moved','url':'http://other'}");
        Greet();
        Expect.Equal(("ws://other/v1/ws", "gold"), (Current.Url, Current.Sent[1]["tier"].Text));
        Answer();
        Push(Waiting);
        Drop();
        Greet();
        Expect.Equal(("hello", "ROOM22 away", null), (Current.Types, closures.Single(), rooms.State));
        return Task.CompletedTask;
    }

    public static Task AQueueThatNoLongerAdmitsUsSaysWhy()
    {
        RoomClosure closure = null;
        rooms.RoomClosed += closed => closure = closed;
        Connect();
        rooms.Match("g", "gold");
        Answer();
        Drop();
        Greet();
        Refuse("too_few_coins");
        Expect.Equal("coins", closure.Reason);
        return Task.CompletedTask;
    }

    public static Task EachRevealAndResultIsRaisedOnceAndLeavesTheRoomAlone()
    {
        var heard = new List<string>();
        rooms.Revealed += hands => heard.Add(hands.Single());
        rooms.MatchEnded += result => heard.Add($"{result.Match} {result.Hands.Single()}");
        void Reveal(int match, string missed) =>
            Push($"{{'type':'reveal','hands':['h{match}'],'match':{match},'missed':{missed}}}");
        void End(int match, string missed)
        {
            Reveal(match, missed);
            Push($"{{'type':'result','match':{match},'rated':false,'seats':[],'game':'g','code':'OTHER2','missed':{missed}}}");
        }

        Connect();
        Push(Waiting);
        End(1, "false");
        Reveal(2, "false");
        Drop();
        Greet("ROOM22");
        foreach (var match in new[] { 1, 2, 3, 3 }) End(match, "true");
        Expect.Equal(("h1, 1 h1, h2, 2 h2, h3, 3 h3", "ROOM22"), (string.Join(", ", heard), rooms.State.Code));

        rooms.Connect();
        rooms.Update();
        Answer(",'user_id':7,'name':'an opponent on the same phone','code':''");
        End(3, "true");
        Expect.Equal(8, heard.Count);
        return Task.CompletedTask;
    }

    public static Task ResumingKeepsWhatCameWhileAsleep()
    {
        var ended = 0;
        rooms.MatchEnded += result => ended = result.Match;
        Connect();
        Drop();
        foreach (var message in new[]
        {
            $"{{'type':'ok','id':{Current.Sent.Last()["id"].Long},'user_id':6,'name':'n','code':''}}",
            "{'type':'result','match':9,'rated':false,'seats':[],'game':'g','code':'ROOM22','missed':true}",
        })
        {
            Current.Inbox.Enqueue(message.Replace('\'', '"'));
        }
        now += 3600;
        rooms.Resume();
        Expect.Equal((9, "hello ping"), (ended, Current.Types));
        return Task.CompletedTask;
    }

    public static Task BeingSignedOutIsNotRetried()
    {
        Connect();
        Current.CloseCode = 4001;
        Wait(60);
        Expect.Equal((ConnectionStatus.Disconnected, ErrorCode.BadToken, 1), (rooms.Status, rooms.LastError.Code, sockets.Count));
        return Task.CompletedTask;
    }

    public static async Task ABanIsNotRetriedHoweverItIsTold()
    {
        void ExpectEnded(string why)
        {
            var tried = sockets.Count;
            Wait(60);
            rooms.Resume();
            Expect.Equal((ConnectionStatus.Disconnected, tried), (rooms.Status, sockets.Count));
            Expect.Equal((ErrorCode.Banned, why), (rooms.LastError.Code, rooms.LastError.Message));
        }

        Connect();
        var call = rooms.Rpc("refuses");
        Refuse("banned"); // a studio's own code, for this request only
        await Expect.Failure(ErrorCode.Banned, call);
        Expect.Equal(ConnectionStatus.Connected, rooms.Status);
        Current.CloseCode = 4004;
        ExpectEnded("this player is banned");

        Connect();
        Push("{'type':'error','id':0,'code':'banned','message':'why'}");
        Current.CloseCode = 1006; // the close frame was lost
        ExpectEnded("why");

        Connect();
        Drop();
        Refuse("banned");
        ExpectEnded("");
    }

    public static async Task FunctionsAreAnsweredInAnyOrderAndNeverSentAgain()
    {
        Connect();
        var (lost, slow, quick) = (rooms.Rpc("lost"), rooms.Rpc("slow"), rooms.Rpc("quick"));
        Answer(",'result':{'n':2}");
        Expect.Equal((2, false), (quick.Result["n"].Int, slow.IsDone));
        Push($"{{'type':'ok','id':{Current.Sent[2]["id"]},'result':{{'n':1}}}}");
        Expect.Equal(1, slow.Result["n"].Int);
        Drop();
        await Expect.Failure(ErrorCode.Disconnected, lost);
        _ = rooms.Rpc("meanwhile");
        Greet();
        Expect.Equal(("hello rpc", "meanwhile"), (Current.Types, Current.Sent[1]["name"].Text));
    }

    public static Task EachMessageIsHeldForAHandlerAndRaisedOnceToItsOwnPlayer()
    {
        var heard = new List<long>();
        void Hear(StudioMessage message) => heard.Add(message.Message);
        void Mail(long id) => Push($"{{'type':'message','message':{id},'kind':'k','data':{{}},'time':1}}");

        Connect();
        for (var id = 1; id <= 300; id++) Mail(id);
        rooms.MessageReceived += Hear;
        rooms.Update();
        Drop();
        Greet();
        foreach (var id in new[] { 1, 300, 1L << 40 }) Mail(id);
        Expect.That(heard.SequenceEqual(Enumerable.Range(1, 300).Select(id => (long)id).Append(1L << 40)), "each once");

        heard.Clear();
        rooms.MessageReceived -= Hear;
        Mail(301);
        rooms.Connect();
        rooms.MessageReceived += Hear;
        rooms.Update();
        Answer(",'user_id':7,'name':'an opponent on the same phone','code':''");
        Mail(1);
        Expect.Equal(1, heard.Single());
        return Task.CompletedTask;
    }

    public static Task EarlierWaysToCallStillBind()
    {
        Connect();
        Func<string, int, IReadOnlyDictionary<string, int>, Call<string>> create = rooms.Create;
        _ = new[] { create("g", 1, null), rooms.Create("g", default), rooms.Create(options: null, bots: 1, game: "g") };
        _ = new[] { "g" }.Select(rooms.Match).Single();
        Expect.Equal(",,,", string.Join(",", Current.Sent.Skip(1).Select(request => request["tier"].Text)));
        return Task.CompletedTask;
    }

    public static Task HandlersMayThrowOrDisconnect()
    {
        Connect();
        var states = 0;
        rooms.StateChanged += _ => throw new InvalidOperationException();
        rooms.StateChanged += _ => states++;
        rooms.StateChanged += _ => rooms.Disconnect();
        Current.Inbox.Enqueue(Waiting.Replace('\'', '"'));
        Push(Waiting);
        Wait(60);
        Expect.Equal((1, 1, 1), (states, reported.Count, sockets.Count));
        Expect.Equal((ConnectionStatus.Disconnected, null), (rooms.Status, rooms.State));
        return Task.CompletedTask;
    }

    public static Task LeavingWhileReconnectingDoesNotQueueAgain()
    {
        Connect();
        rooms.Match("g");
        Answer();
        Drop();
        rooms.Leave();
        Greet();
        Expect.Equal("hello leave", Current.Types);
        return Task.CompletedTask;
    }

    public static async Task ALongFrameDoesNotFailTheFirstConnection()
    {
        var hello = rooms.Connect();
        now += 9.999;
        Wait(0.5);
        now += 60;
        Current.CloseCode = 4002;
        rooms.Update();
        Greet();
        Expect.Equal(("n", 2), ((await hello).Name, sockets.Count));
    }

    public static async Task AHandlerMayConnectAgainButNotOnceDisposed()
    {
        Connect();
        Call<Hello> again = null;
        rooms.StatusChanged += status => again = status == ConnectionStatus.Disconnected ? rooms.Connect() : again;
        var asked = rooms.Connect();
        Greet();
        Expect.Equal((true, true, 2), (asked.IsDone, again.IsDone, sockets.Count));
        rooms.Dispose();
        await Expect.Failure(ErrorCode.Disconnected, again, "disposed");
        Expect.Equal((ConnectionStatus.Disconnected, 2), (rooms.Status, sockets.Count));
    }

    public static async Task ADeadNodeIsWaitedOutFromHome()
    {
        var hello = rooms.Connect();
        rooms.Update();
        Refuse("wrong_node", ",'url':'https://other/node/a'");
        Drop();
        Refuse("room_moving");
        Wait(0.5);
        Greet("ROOM22");
        Expect.Equal("ROOM22", (await hello).Code);
        Expect.Equal(
            "ws://host/v1/ws wss://other/node/a/v1/ws?seated=1 ws://host/v1/ws?seated=1 ws://host/v1/ws?seated=1",
            string.Join(" ", sockets.Select(socket => socket.Url)));
    }

    private static List<double> Gaps() =>
        sockets.Skip(1).Zip(sockets, (later, earlier) => later.MadeAt - earlier.MadeAt).ToList();

    private static void ExpectPausesUpTo(double longest, string url)
    {
        (serverDown, Current.CloseCode) = (true, 1006);
        Wait(150 * longest);
        var (gaps, capped) = (Gaps(), Gaps().Skip(6).ToList());
        Expect.That(gaps[0] < 0.3 && gaps[4] >= 1, "pauses that grow");
        Expect.That(capped.All(gap => gap >= longest / 4 && gap < longest + 0.1), $"pauses of up to {longest} s");
        Expect.That(capped.Min() < 0.4 * longest && capped.Max() > 0.85 * longest, "wide jitter");
        Expect.Equal(url, sockets.Skip(1).Select(socket => socket.Url).Distinct().Single());
    }

    private static void Refuse(string code, string fields = "") =>
        Push($"{{'type':'error','id':{Current.Sent.Last()["id"].Long},'code':'{code}','message':''{fields}}}");

    private static ISocket Dial(string url)
    {
        sockets.Add(new Socket { Url = url, MadeAt = now, CloseCode = serverDown ? 1006 : 0 });
        return Current;
    }

    private static void Connect()
    {
        rooms.Connect();
        Greet();
    }

    private static void Greet(string code = "")
    {
        rooms.Update();
        Answer($",'user_id':6,'name':'n','code':'{code}'");
    }

    private static void Drop()
    {
        Current.CloseCode = 1006;
        Wait(0.3);
    }

    private static void Answer(string fields = "") => Push($"{{'type':'ok','id':{Current.Sent.Last()["id"].Long}{fields}}}");

    private static void Push(string message)
    {
        Current.Inbox.Enqueue(message.Replace('\'', '"'));
        rooms.Update();
    }

    private static void Wait(double seconds)
    {
        for (var end = now + seconds; now < end; now += 0.01) rooms.Update();
    }
}
