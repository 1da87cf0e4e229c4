namespace Paizhuo
{
    /// <summary>A service that the server lets players sign in with.</summary>
    public sealed class ProviderInfo
    {
        public readonly string Name;

        /// <summary>"apple", "google", "unity", "oidc" or "wechat".</summary>
        public readonly string Kind;

        /// <summary>Where a web page starts signing in, or empty if it cannot.</summary>
        public readonly string AuthorizeUrl;

        internal ProviderInfo(Json json)
        {
            Name = json["name"].Text;
            Kind = json["kind"].Text;
            AuthorizeUrl = json["authorize_url"].Text;
        }
    }

    /// <summary>What a provider's own SDK gave you.</summary>
    public sealed class SignInProof
    {
        /// <summary>The nonce in the ID token, if you asked for one.</summary>
        public string Nonce = "";

        /// <summary>Apple's authorization code, with which deleting the player revokes the sign-in.</summary>
        public string Code = "";

        /// <summary>Where a web page received that code.</summary>
        public string RedirectUri = "";

        private readonly string proof;

        /// <param name="proof">An ID token, or WeChat's one-time code.</param>
        public SignInProof(string proof) => this.proof = proof;

        internal Fields ToFields() =>
            new() { ["proof"] = proof, ["nonce"] = Nonce ?? "", ["code"] = Code ?? "", ["redirect_uri"] = RedirectUri ?? "" };
    }

    /// <summary>A sign-in by a device's secret or through a provider.</summary>
    public sealed class IdentitySession : Session
    {
        /// <summary>Whether it made a new player.</summary>
        public readonly bool Created;

        internal IdentitySession(Json json) : base(json)
        {
            Created = json["created"].Bool;
        }
    }
}
