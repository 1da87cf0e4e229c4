// tests/studio/test_tutorial.py runs this against the tutorial's project, with the words that the page promises.
using System.Threading.Tasks;
using Paizhuo.Samples;
using UnityEngine.Testing;

internal static class Tutorial
{
    private static Task See(string text) => Expect.Soon(() => Window.Shows(text), $"\"{text}\"");

    public static async Task TheDailyBonusSample()
    {
        var promised = Program.Arguments[1];
        var client = Scene.Restart();
        client.gameObject.AddComponent<DailyBonusSample>();
        await See(promised);
        await Scene.Press("Claim");
        await See("You have had today's bonus.");

        UnityEngine.Object.Destroy(client.gameObject); // stop, and Play again
        client = Scene.Restart();
        await Expect.Soon(() => !Window.Shows("bonus"), "an empty window");
        client.gameObject.AddComponent<DailyBonusSample>();
        await See("You have had today's bonus.");

        await client.Api.DeleteMe();
        await Scene.Press("Claim");
        await Scene.Press("Start afresh");
        await See(promised);
    }
}
