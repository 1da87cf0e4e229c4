// The second argument is a file of proofs from the providers' stand-ins.
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Paizhuo;

internal static class Providers
{
    private static SignInProof Proof(string label)
    {
        var json = Json.Parse(File.ReadAllText(Program.Arguments[1]))[label];
        string Text(string key) => json.Has(key) ? json[key].Text : "";
        return new SignInProof(Text("proof")) { Nonce = Text("nonce"), Code = Text("code"), RedirectUri = Text("redirect_uri") };
    }

    public static async Task LinkSignInAndUnlink()
    {
        var phone = Scene.Restart();
        var api = phone.Api;
        Expect.Equal("oidc", (await api.Providers()).Single(provider => provider.Name == "club").Kind);
        var guest = await phone.Account.Recall();
        await Expect.Failure(ErrorCode.UnknownProvider, api.Link("没有", Proof("google")));
        await Expect.Failure(ErrorCode.BadProof, api.Link("unity", Proof("google")));
        await Expect.Failure(ErrorCode.ProviderDown, api.Link("club", Proof("club")));
        Expect.Equal(false, (await api.Link("google", Proof("google"))).Guest);
        await api.Link("apple", Proof("apple"));
        await Expect.Failure(ErrorCode.IdentityTaken, (await Scene.Guest()).Api.Link("google", Proof("google")));

        await phone.Account.SignOut();
        await Expect.Failure(ErrorCode.NoPlayer, phone.Account.SignInWith("unity", Proof("unity"), create: false));
        var session = await phone.Account.SignInWith("google", Proof("google"));
        Expect.Equal((guest.UserId, false), (session.UserId, session.Created));
        phone = Scene.Restart();
        Expect.Equal(guest.UserId, (await phone.ConnectAsGuest()).UserId);
        Expect.Equal("apple device", string.Join(" ", (await phone.Api.Unlink("google")).Identities.OrderBy(name => name)));
        await ((PlayerLossException)await Expect.Failure(ErrorCode.WouldLosePlayer, phone.Account.Delete())).Confirm();

        // WeChat's code works once, so the warning must not spend it.
        await phone.ConnectAsGuest();
        var warning = await Expect.Failure(ErrorCode.WouldLosePlayer, phone.Account.SignInWith("wechat", Proof("wechat")));
        await ((PlayerLossException)warning).Confirm();
        Expect.That(phone.Account.Profile.Identities.Contains("wechat"), "WeChat's player");
    }
}
