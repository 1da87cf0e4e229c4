using System.Collections.Generic;

namespace Paizhuo
{
    public sealed class TierList
    {
        /// <summary>The first has the name "", and is open to all.</summary>
        public readonly IReadOnlyList<TierInfo> Tiers;

        /// <summary>Whether private rooms move coins.</summary>
        public readonly bool PrivateCoins;

        /// <summary>A player with fewer coins than this may claim relief.</summary>
        public readonly int ReliefBelow;

        public readonly int ReliefCoins;

        internal TierList(Json json)
        {
            Tiers = json["tiers"].List(item => new TierInfo(item));
            PrivateCoins = json["private_coins"].Bool;
            ReliefBelow = json["relief_below"].Int;
            ReliefCoins = json["relief_coins"].Int;
        }
    }

    public sealed class TierInfo
    {
        public readonly string Name;

        /// <summary>Coins a point.</summary>
        public readonly int Base;

        public readonly int Minimum;

        /// <summary>0 for none.</summary>
        public readonly int Maximum;

        internal TierInfo(Json json)
        {
            Name = json["name"].Text;
            Base = json["base"].Int;
            Minimum = json["minimum"].Int;
            Maximum = json["maximum"].Int;
        }
    }

    public sealed class LedgerEntry
    {
        public readonly long Id;

        /// <summary>In seconds since 1970.</summary>
        public readonly long Time;

        public readonly int Amount;

        /// <summary>After this entry.</summary>
        public readonly int Balance;

        /// <summary>"start", "match", "fine", "relief", or one that a newer server added.</summary>
        public readonly string Reason;

        /// <summary>0 for none.</summary>
        public readonly int Match;

        internal LedgerEntry(Json json)
        {
            Id = json["id"].Long;
            Time = json["time"].Long;
            Amount = json["amount"].Int;
            Balance = json["balance"].Int;
            Reason = json["reason"].Text;
            Match = json["match"].Int;
        }
    }

    public sealed class ReliefClaim
    {
        public readonly int Amount;

        /// <summary>The new balance.</summary>
        public readonly int Coins;

        public readonly int ReliefsLeft;

        internal ReliefClaim(Json json)
        {
            Amount = json["amount"].Int;
            Coins = json["coins"].Int;
            ReliefsLeft = json["reliefs_left"].Int;
        }
    }
}
