// The server has the tiers "low" and "high", and gives relief to a new player.
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;

internal static class Coins
{
    public static async Task TiersReliefAndTheLedger()
    {
        var client = await Scene.Guest();
        var (api, rooms) = (client.Api, client.Rooms);
        var high = (await api.Tiers()).Tiers.Last();
        Expect.Equal(("high", 50, 1500, 0), (high.Name, high.Base, high.Minimum, high.Maximum));
        await Expect.Failure(ErrorCode.TooFewCoins, rooms.Match("doudizhu", "high"));
        await Expect.Failure(ErrorCode.BadOption, rooms.Create("doudizhu", tier: "none such"));
        Expect.Equal(1500, (await api.ClaimRelief()).Coins);
        await Expect.Failure(ErrorCode.NoRelief, api.ClaimRelief());
        await Expect.Failure(ErrorCode.TooManyCoins, rooms.Create("doudizhu", tier: "low"));
        await rooms.Create("doudizhu", bots: 2, tier: "high");
        await Expect.Soon(() => rooms.State != null, "a state");
        Expect.Equal(("high", 50), (rooms.State.Tier, rooms.State.Base));

        var newest = (await api.Ledger(limit: 1)).Single();
        var older = (await api.Ledger(before: newest.Id)).Single();
        Expect.Equal(("relief", 500, 1500, "start"), (newest.Reason, newest.Amount, newest.Balance, older.Reason));
    }
}
