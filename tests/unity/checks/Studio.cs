// Functions, saves and messages. The server runs ../studio.py.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;
using UnityEngine.Testing;

internal static partial class Studio
{
    private const long Ticks = 638_712_345_678_901_233; // no double holds it

    [Serializable]
    public class Item
    {
        public string name;
        public int count;
    }

    [Serializable]
    public class Order
    {
        public List<Item> items = new();
        public long ticks;

        public static Order Of(params string[] names) =>
            new() { items = names.Select(name => new Item { name = name, count = 2 }).ToList(), ticks = Ticks };

        public override string ToString() => $"{string.Join(" ", items.Select(item => $"{item.name}x{item.count}"))} {ticks}";
    }

    private static Task See(string text) => Expect.Soon(() => Window.Shows(text), $"\"{text}\"");

    public static async Task Functions()
    {
        var client = await Scene.Guest();
        foreach (var (typed, raw) in new (Func<string, object, Call<Order>>, Func<string, object, Call<Json>>)[]
        {
            (client.Api.Rpc<Order>, client.Api.Rpc), (client.Rooms.Rpc<Order>, client.Rooms.Rpc),
        })
        {
            Expect.Equal($"bx2 \"牌😀x2 {Ticks + 1}", $"{await typed("order", Order.Of("\"牌😀", "b"))}");
            const string text = "{\"url\":[[null,1.0]],\"type\":\"x\"}";
            Expect.Equal(text, $"{await raw("echo", Json.Parse(text))}");
            Expect.Equal("{\"a\":0.1}", $"{await raw("echo", new Dictionary<string, float> { ["a"] = 0.1f })}");
            Expect.Equal("{}", $"{await raw("echo", null)}");
            await Expect.Failure("empty_order", typed("order", new Order()), "Choose something");
            await Expect.Failure(ErrorCode.Malformed, typed("order", null), "items");
            await Expect.Failure(ErrorCode.Malformed, raw("echo", text), "object");
            await Expect.Failure(ErrorCode.UnknownFunction, raw("没有?", null), "没有?");
            Expect.Throws<ArgumentException>(() => raw("echo", new { anonymous = 1 }));
        }
        var large = Order.Of(new string('x', 5000));
        await client.Api.Rpc("order", large);
        await Expect.Failure(ErrorCode.TooLarge, client.Rooms.Rpc("order", large));
        await Expect.Failure("no_shouting", client.Rooms.Chat("HELLO", "lobby"), "do not shout");
    }

    public static async Task ACallWhoseAnswerIsLostRunsOnce()
    {
        var wire = new Relay(Scene.Address);
        var (phone, direct) = (await Scene.Guest(wire.Address), Scene.Client());
        direct.Server.Token = phone.Server.Token;
        wire.LosesAnswers = true;
        await Expect.Failure(ErrorCode.Disconnected, phone.Rooms.Rpc("count"));
        wire.Cut(); // Mono's HTTP client would itself send again if a connection that it had kept died
        await Expect.Failure(ErrorCode.Network, phone.Api.Rpc("count"));
        wire.LosesAnswers = false;
        await phone.Rooms.Rpc("count");
        Expect.Equal(3, (await direct.Saves.Get("server.count")).Value.Int);
    }

    public static async Task Saves()
    {
        var client = await Scene.Guest();
        var saves = client.Saves;
        var missing = await saves.Get("back");
        Expect.Equal(("back", false, true), (missing.Key, missing.Exists, missing.Value.IsNull));
        var red = await saves.Put("back", "red", missing.Version);
        await Expect.Failure(ErrorCode.StaleVersion, saves.Put("back", "blue", 0));
        await Expect.Failure(ErrorCode.BadReply, saves.Change<Order>("back", _ => { }), "Order");
        Expect.Equal("red", (await saves.Get("back")).Value.Text);
        var emptied = await saves.Put("back", null, red.Version);
        Expect.Equal((true, true), (emptied.Exists, emptied.Value.IsNull));
        await Expect.Failure(ErrorCode.StaleVersion, saves.Delete("back", red.Version));
        await saves.Delete("back", emptied.Version);

        const string key = "deck:A-1_z.";
        void Add(Order order) => (order.ticks, order.items) = (Ticks, order.items.Concat(Order.Of("a").items).ToList());
        await Task.WhenAll(Enumerable.Range(0, 3).Select(_ => saves.Change<Order>(key, Add).Task));
        var stored = await saves.Get(key);
        Expect.Equal(($"ax2 ax2 ax2 {Ticks}", Ticks), ($"{stored.Value.To<Order>()}", stored.Value["ticks"].Long));
        Expect.Equal((key, stored.Version), (await saves.List()).Select(save => (save.Key, save.Version)).Single());

        await Expect.Failure(ErrorCode.ReadOnly, saves.Change("server.count", _ => Json.Of(9)));
        await Expect.Failure(ErrorCode.TooLarge, saves.Put("large", new string('x', 33_000), 0));
        foreach (var bad in new[] { null, "", "..", "a/../..", "a?", "牌", new string('x', 65) })
            await Expect.Failure(ErrorCode.Malformed, saves.Delete(bad, 1), "a save's key");
    }

    public static async Task AMessageWaitsForThePlayerAndForAHandler()
    {
        var wire = new Relay(Scene.Address);
        var (phone, friend) = (Scene.Client(wire.Address), await Scene.Guest());
        var id = (await phone.Account.Recall()).UserId;
        Call Gift(string name) => friend.Api.Rpc(
            "gift", Json.Parse($"{{\"to\":{id},\"order\":{UnityEngine.JsonUtility.ToJson(Order.Of(name))}}}"));

        await Gift("early");
        await phone.Rooms.Connect();
        await phone.Rooms.Rpc("echo");
        var heard = new List<string>();
        phone.Rooms.MessageReceived += message => heard.Add($"{message.Kind} {message.Data.To<Order>()}");
        await Gift("live");
        await Expect.Soon(() => heard.Count == 2, "two messages");
        wire.Stall();
        await Gift("lost");
        wire.Cut();
        await Expect.Soon(() => heard.Count >= 3, "the lost message");
        await phone.Rooms.Ping();
        Expect.Equal($"gift earlyx2 {Ticks}, gift livex2 {Ticks}, gift lostx2 {Ticks}", string.Join(", ", heard));
    }

    public static async Task APrivateReplayIsForItsPlayers()
    {
        var (player, friend) = (await Scene.Guest(), await Scene.Guest());
        await Absences.Desert(player.Rooms, friend.Rooms);
        var match = (await friend.Api.Matches()).Single().Match;
        Expect.Equal(match, (await friend.Api.Replay(match)).Match);
        await Expect.Failure(ErrorCode.PrivateReplay, Scene.Client().Api.Replay(match));
        await friend.Api.Report(player.Account.Profile.UserId, "left", match);
        Expect.Equal(match, (await Admin("GET", "reports"))["reports"].Items[0]["match"].Int);
    }
}
