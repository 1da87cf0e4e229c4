// The samples, played by their buttons.
using System.Linq;
using System.Threading.Tasks;
using Paizhuo.Samples;
using UnityEngine;
using UnityEngine.Testing;

internal static partial class Samples
{
    public static async Task TheExampleInTheReadme()
    {
        var stopped = Scene.Client();
        stopped.RememberGuest = true;
        await stopped.ConnectAsGuest();
        await stopped.Rooms.Create("doudizhu", bots: 2);
        await stopped.Rooms.Ready();
        Object.Destroy(stopped.gameObject);
        foreach (var remember in new[] { true, false }) await PlayTheExample(remember);
    }

    private static async Task PlayTheExample(bool remember)
    {
        var client = Scene.Client();
        client.RememberGuest = remember;
        client.gameObject.AddComponent<PlayWithBots>();
        Player.Console.Clear();
        await Expect.Soon(() => Player.Console.Any(line => line.StartsWith("You scored")), "a result");
    }

    public static async Task ThirteenWater()
    {
        Scene.Client().gameObject.AddComponent<ThirteenWaterSample>();
        await Scene.Press("Log in");
        await Expect.Soon(() => Window.Shows("username must be"), "an error");
        Window.Typing.Enqueue("样例");
        Window.Typing.Enqueue("secret");
        await Scene.Press("Log in");
        await Scene.Press("Deal");
        await Expect.Soon(() => Window.Buttons.Contains("Submit"), "a hand");
        var hand = Window.Buttons.Take(13).ToList();
        await Scene.Press(hand[0]);
        await Scene.Press(hand[12]);
        await Expect.Soon(() => Window.Buttons.FirstOrDefault() == hand[12], "a swap");
        await Scene.Press("Arrange");
        await Scene.Press("Submit");
        await Expect.Soon(() => Window.Shows("样例"), "the result");
        await Scene.Press("Rank");
        await Expect.Soon(() => Window.Shows("5. "), "the rank list");
        Expect.Equal(false, GUI.skin.label.richText);
    }

    public static async Task DouDizhu()
    {
        var client = Scene.Client();
        var rooms = client.Rooms;
        client.gameObject.AddComponent<DouDizhuSample>();
        await Scene.Press("Play with bots");
        await Scene.Press("Ready");
        var plays = 0;
        while (true)
        {
            await Expect.Soon(() => Window.Buttons.Contains("Pass") || Window.Shows("Result: "), "a turn");
            if (Window.Shows("Result: ")) break;
            var turn = rooms.State.Turn;
            if (Window.Buttons.Contains("Bid 3")) await Scene.Press("Bid 3");
            else
            {
                await Scene.Press("Hint");
                await rooms.Ping(); // answers come in order
                await Task.Yield();
                await Task.Yield();
                var passing = Window.Shows("Better to pass");
                plays += passing ? 0 : 1;
                await Scene.Press(passing ? "Pass" : "Play");
            }
            await Expect.Soon(() => rooms.State.Turn != turn, "the action to be taken");
            await Task.Yield();
        }
        Expect.That(plays > 0, "some cards played");
        await Scene.Press("Leave");
        await Expect.Soon(() => Window.Buttons.Contains("Quick match"), "the lobby");
    }
}
