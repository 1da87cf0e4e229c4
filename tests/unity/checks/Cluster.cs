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
        await first.Rooms.Match("thirteen");
        await Expect.Soon(() => first.Rooms.State != null, "a room");
        await second.Rooms.Match("thirteen");
        await Expect.Soon(() => second.Rooms.State?.Code == first.Rooms.State.Code, "the same room");
        foreach (var player in new[] { first, second }) await player.Rooms.Leave();
    }
}
