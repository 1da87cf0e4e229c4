// The address is nginx's, with two nodes behind it.
using System.Threading.Tasks;
using Paizhuo;

internal static class Cluster
{
    private static Task<PaizhuoClient> On(string node) => Scene.Guest($"{Scene.Address}/node/{node}");

    public static async Task FollowsACodeASeatAndTheQueue()
    {
        var (host, friend) = (await On("a"), await On("b"));
        var code = await host.Rooms.Create("doudizhu");
        await friend.Rooms.Join(code);
        await friend.Rooms.Ready();
        await friend.Rooms.Disconnect();
        Expect.Equal(code, (await friend.Rooms.Connect()).Code);

        var (first, second) = (await On("a"), await On("b"));
        await first.Rooms.Match("thirteen", "bronze");
        await Expect.Soon(() => first.Rooms.State != null, "a room");
        await second.Rooms.Match("thirteen", "bronze");
        await Expect.Soon(() => second.Rooms.State?.Code == first.Rooms.State.Code, "the same room");
        Expect.Equal("bronze", second.Rooms.State.Tier);
        foreach (var player in new[] { first, second }) await player.Rooms.Leave();
    }

    public static async Task AMissedResultAndANewPasswordCrossNodes()
    {
        var (phone, browser) = (await On("a"), Scene.Client($"{Scene.Address}/node/b"));
        await phone.Api.SetLogin("traveller", "first");
        await Absences.Desert(phone.Rooms, (await On("a")).Rooms);

        MatchResult missed = null;
        browser.Rooms.MatchEnded += result => missed = result;
        browser.Rooms.LeftMatches = true;
        await browser.Account.SignIn("traveller", "first");
        await browser.Rooms.Connect();
        await Expect.Soon(() => missed != null, "the missed result");
        Expect.Equal((true, "left"), (missed.Missed, missed.Seats[0].Reason));

        await phone.Api.SetLogin("traveller", "second", "first");
        await Expect.Soon(() => browser.Rooms.Status == ConnectionStatus.Disconnected, "the other node to close its socket");
        await Expect.Failure(ErrorCode.PlayerLost, browser.ConnectAsGuest(), "traveller");
    }
}
