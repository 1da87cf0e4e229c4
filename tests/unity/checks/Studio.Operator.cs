// What a player sees of the operator's work, and of other players' conduct.
using System.Linq;
using System.Net.Http;
using System.Text;
using System.Threading.Tasks;
using Paizhuo;
using Paizhuo.Samples;
using UnityEngine.Testing;

internal static partial class Studio
{
    private static readonly HttpClient admin = new(new HttpClientHandler { UseProxy = false });

    private static async Task<Json> Admin(string method, string path, string body = null)
    {
        var request = new HttpRequestMessage(new HttpMethod(method), $"{Scene.Address}/admin/v1/{path}");
        request.Headers.Add("Authorization", $"Bearer {Program.Arguments[1]}");
        if (body != null) request.Content = new StringContent(body.Replace('\'', '"'), Encoding.UTF8, "application/json");
        var response = await admin.SendAsync(request);
        var text = await response.Content.ReadAsStringAsync();
        Expect.That(response.IsSuccessStatusCode, $"{method} {path} to succeed: {text}");
        return Json.Parse(text);
    }

    private static async Task Ban(PaizhuoClient client)
    {
        await Admin("PUT", $"players/{client.Account.Profile.UserId}/ban", "{'reason':'作弊'}");
        await Expect.Soon(() => client.Rooms.Status != ConnectionStatus.Connected, "the socket to close");
        Expect.Equal((ConnectionStatus.Disconnected, ErrorCode.Banned), (client.Rooms.Status, client.Rooms.LastError.Code));
        Expect.That(client.Rooms.LastError.Message.Contains("作弊"), "the reason");
    }

    public static async Task ABanKeepsThePlayer()
    {
        var client = Scene.Restart();
        var id = (await client.ConnectAsGuest()).UserId;
        await Ban(client);
        await Expect.Failure(ErrorCode.Banned, client.Rooms.Connect(), "作弊");

        client = Scene.Restart();
        await Expect.Failure(ErrorCode.Banned, client.ConnectAsGuest(), "作弊");
        await Expect.Failure(ErrorCode.Banned, client.Api.Rpc("echo"), "作弊");
        await client.Api.Export();
        await Admin("DELETE", $"players/{id}/ban");
        Expect.Equal(id, (await client.ConnectAsGuest()).UserId);

        await client.Api.SignOut(); // which leaves only the device's secret
        await Admin("PUT", $"players/{id}/ban", "{'reason':'again'}");
        await Expect.Failure(ErrorCode.Banned, Scene.Restart().ConnectAsGuest(), "again");
        await Admin("DELETE", $"players/{id}/ban");
        Expect.Equal(id, (await Scene.Restart().ConnectAsGuest()).UserId);

        var unremembered = await Scene.Guest();
        await Ban(unremembered);
        await Expect.Failure(ErrorCode.Banned, unremembered.ConnectAsGuest());
    }

    public static async Task ABannedPlayerIsToldWhyAndCanBeDeleted()
    {
        var client = Scene.Restart();
        var id = (await client.ConnectAsGuest()).UserId;
        await Ban(client);
        Scene.Restart().gameObject.AddComponent<ThirteenWaterSample>();
        await See("作弊");
        await Scene.Press("Account");
        await Scene.Press("Delete");
        await Scene.Press("Yes, lose it");
        await Expect.Soon(() => Window.Buttons.Contains("Account") && !Window.Buttons.Contains("Delete"), "the form to close");
        Expect.Equal(true, (await Admin("GET", $"players/{id}"))["deleted"].Bool);
    }

    public static async Task TheSampleReportsAndBlocks()
    {
        var (client, rude) = (Scene.Client(), await Scene.Guest());
        var (id, name) = (rude.Account.Profile.UserId, rude.Account.Profile.Name);
        client.gameObject.AddComponent<DouDizhuSample>();
        await Scene.Press("Make a private room");
        await Expect.Soon(() => Window.Buttons.Contains("Say"), "a room");
        Window.Typing.Enqueue("welcome");
        await Scene.Press("Say");
        await See(": welcome");
        Expect.That(!Window.Buttons.Contains("Block"), "no way to block oneself");
        await rude.Rooms.Join(client.Rooms.State.Code);
        await rude.Rooms.Chat("an insult");
        await Scene.Press("Report");
        Window.Typing.Enqueue("辱骂");
        await Scene.Press("Send report");
        await See($"You have reported {name}");
        var report = (await Admin("GET", $"reports?user_id={id}"))["reports"].Items.Single();
        Expect.Equal(("辱骂", "an insult"), (report["reason"].Text, report["chat"].Items.Single()["text"].Text));

        await Scene.Press("Block");
        await Expect.Soon(() => !Window.Shows("an insult"), "the line to go");
        Expect.Equal(id, (await client.Api.Blocks()).Single().UserId);
        await rude.Rooms.Chat("unheard");
        await Scene.Press($"Unblock {name}");
        await See("an insult");
        await rude.Rooms.Chat("sorry");
        await See("sorry");
        Expect.That(!Window.Shows("unheard"), "nothing of what was said while blocked");

        await Admin("PUT", $"players/{id}/mute", "{'reason':'insults'}");
        await Expect.Failure(ErrorCode.Muted, rude.Rooms.Chat("more"));
        await Admin("POST", "announcements", "{'text':'Back at noon'}");
        await See("Announcement: Back at noon");
        await Admin("DELETE", $"rooms/{client.Rooms.State.Code}");
        await See("Out of the room: operator");
        await Ban(client);
        await See("作弊");
    }
}
