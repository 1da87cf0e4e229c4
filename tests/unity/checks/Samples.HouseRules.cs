// The card samples under house rules.
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;
using Paizhuo.Samples;
using UnityEngine.Testing;

internal static partial class Samples
{
    private static async Task Turn(string start, int times = 1)
    {
        for (var time = 0; time < times; time++)
        {
            await Expect.Soon(() => Window.Buttons.Any(label => label.StartsWith(start)), start);
            var label = Window.Buttons.First(each => each.StartsWith(start));
            await Scene.Press(label);
            await Expect.Soon(() => !Window.Buttons.Contains(label), "the next choice");
        }
    }

    private static async Task<GameInfo> Described(PaizhuoClient client, string game) =>
        (await client.Api.Games()).Single(each => each.Name == game);

    public static async Task DouDizhuGrabsDoublesAndPlaysWilds()
    {
        var client = Scene.Client();
        var rooms = client.Rooms;
        var game = await Described(client, "doudizhu");
        client.gameObject.AddComponent<DouDizhuSample>();
        await Scene.Press(game.Presets.Single(preset => preset.Name == "wild").Label.En);
        await Scene.Press("Options");
        await Turn(game.Options.Single(option => option.Name == "quad_kickers").Label.En + ":");
        await Scene.Press("Play with bots");
        await See("quad_kickers true");
        var (asked, wilds) = (0, 0);
        for (var match = 0; match < 40 && (asked == 0 || wilds == 0); match++)
        {
            await Scene.Press("Ready");
            while (true)
            {
                await Expect.Soon(() => Window.Buttons.Contains("Pass") || Window.Shows("Result: "), "a turn");
                if (Window.Shows("Result: ")) break;
                var state = rooms.State;
                var view = new DouDizhuView(state.View);
                wilds += Window.Shows("wild as") ? 1 : 0;
                var offer = view.Offers.LastOrDefault(each => each != "pass");
                if (offer != null) await Scene.Press(char.ToUpperInvariant(offer[0]) + offer.Substring(1));
                else asked += await PlayTheMostAmbiguous(client, view) ? 1 : 0;
                await Expect.Soon(() => rooms.State.Turn != state.Turn || !rooms.State.IsYourTurn, "the action");
                await Task.Yield();
            }
            await Scene.Press("OK");
            await Expect.Soon(() => !Window.Shows("Result: "), "the result to go");
        }
        Expect.That(asked > 0 && wilds > 0, "a question about wilds, and their ranks shown");
    }

    /// <summary>Leads three of a rank with a wild where it can, which is a bomb or a trio with a kicker.</summary>
    private static async Task<bool> PlayTheMostAmbiguous(PaizhuoClient client, DouDizhuView view)
    {
        var wild = view.Hand.Where(card => !card.IsJoker && card.ToString().Substring(1) == view.Wild.Replace("T", "10"));
        var trio = view.Hand.Except(wild).GroupBy(card => card.Rank).FirstOrDefault(cards => cards.Count() == 3);
        if (view.Last.Count > 0 || trio == null || !wild.Any())
        {
            await client.Rooms.Act((await client.Rooms.Hint())[0]);
            return false;
        }
        foreach (var card in trio.Append(wild.First())) await Scene.Press(card.Label);
        await Scene.Press("Play");
        await Expect.Soon(() => Window.Buttons.Any(label => label.StartsWith("As bomb")), "the readings");
        await Scene.Press(Window.Buttons.First(label => label.StartsWith("As trio_with_solo")));
        return true;
    }

    public static async Task ThirteenWaterSeatsEightWithJokersAndABanker()
    {
        var client = Scene.Client();
        var game = await Described(client, "thirteen");
        client.gameObject.AddComponent<ThirteenWaterSample>();
        await Scene.Press(game.Presets.Single(preset => preset.Seats == 8).Label.En);
        await Scene.Press("Options");
        await Turn(game.Options.Single(option => option.Name == "banker").Label.En + ":");
        await Scene.Press("Live room with bots");
        await Scene.Press("Ready");
        await See("The horse is 8♥");
        await See("The banker is guest");
        await Scene.Press("Arrange");
        await Expect.Soon(() => Window.Buttons.Contains("Submit"), "the best split");
        await Scene.Press(Window.Buttons.FirstOrDefault(label => label.StartsWith("Claim ")) ?? "Submit");
        await See("Result: ");
        await Expect.Soon(() => Window.Labels.Count(label => label.Contains(" | ")) == 8, "eight hands");
    }
}
