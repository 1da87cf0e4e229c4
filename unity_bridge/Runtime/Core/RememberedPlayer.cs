using System;
using System.Security.Cryptography;

namespace Paizhuo
{
    /// <summary>What this device keeps of its player on one server.</summary>
    internal sealed class RememberedPlayer
    {
        /// <summary>Empty only if there has been no player: a dead token stays, as the mark of one.</summary>
        public string Token = "";

        public string Device = "";

        /// <summary>The server has said that it knows the device's secret.</summary>
        public bool Linked;

        // As last heard. The name is empty if nothing was.
        public string Name = "";
        public int Coins, Matches;
        public bool Guest = true;

        public static RememberedPlayer Parse(string text)
        {
            try
            {
                var json = Json.Parse(text);
                return new RememberedPlayer
                {
                    Token = json["token"].Text,
                    Device = json["device"].Text,
                    Linked = json["linked"].Bool,
                    Name = json["name"].Text,
                    Coins = json["coins"].Int,
                    Matches = json["matches"].Int,
                    Guest = json["guest"].Bool,
                };
            }
            catch (FormatException)
            {
                return new RememberedPlayer { Token = "damaged" }; // somebody was here, and is now lost
            }
        }

        public void Note(Profile profile) =>
            (Name, Coins, Matches, Guest) = (profile.Name, profile.Coins, profile.Matches, profile.Guest);

        public void EnsureDevice()
        {
            if (Device != "") return;
            var secret = new byte[32];
            // By name, because RandomNumberGenerator.Create may look for a class that stripping has removed.
            using (var random = new RNGCryptoServiceProvider()) random.GetBytes(secret);
            Device = Convert.ToBase64String(secret);
        }

        public override string ToString() => new Fields
        {
            ["token"] = Token,
            ["device"] = Device,
            ["linked"] = Linked,
            ["name"] = Name,
            ["coins"] = Coins,
            ["matches"] = Matches,
            ["guest"] = Guest,
        }.ToString();
    }
}
