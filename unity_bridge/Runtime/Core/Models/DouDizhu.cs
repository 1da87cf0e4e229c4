using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>A view of the game "doudizhu".</summary>
    public sealed class DouDizhuView
    {
        public readonly IReadOnlyList<Card> Hand;

        /// <summary>"bidding", "playing" or "over".</summary>
        public readonly string Phase;

        /// <summary>By seat: 0 for a pass, and -1 for none yet.</summary>
        public readonly IReadOnlyList<int> Bids;

        /// <summary>A seat, or -1.</summary>
        public readonly int Landlord;

        public readonly IReadOnlyList<Card> Kitty;
        public readonly IReadOnlyList<int> Counts;

        /// <summary>By seat: the latest cards, "pass", or nothing.</summary>
        public readonly IReadOnlyList<string> Plays;

        /// <summary>The cards to beat.</summary>
        public readonly IReadOnlyList<Card> Last;

        public readonly int LastSeat;
        public readonly int Multiplier;
        public readonly bool Spring;

        public DouDizhuView(Json json)
        {
            Hand = Card.Read(json["hand"]);
            Phase = json["phase"].Text;
            Bids = json["bids"].Ints;
            Landlord = json["landlord"].Int;
            Kitty = Card.Read(json["kitty"]);
            Counts = json["counts"].Ints;
            Plays = json["plays"].Texts;
            Last = Card.Read(json["last"]);
            LastSeat = json["last_seat"].Int;
            Multiplier = json["multiplier"].Int;
            Spring = json["spring"].Bool;
        }
    }

    public sealed class DouDizhuEvent
    {
        /// <summary>"bid", "redeal", "landlord", "play" or "pass".</summary>
        public readonly string Type;

        public readonly int Seat;
        public readonly IReadOnlyList<Card> Cards;
        public readonly string Kind;
        public readonly int Bid;

        public DouDizhuEvent(Json json)
        {
            Type = json["type"].Text;
            Seat = json["seat"].Int;
            Cards = Card.Read(json["cards"]);
            Kind = json["kind"].Text;
            Bid = json["bid"].Int;
        }
    }

    public sealed class LegalMove
    {
        /// <summary>The ranks, such as 33344. It is a valid action.</summary>
        public readonly string Move;

        public readonly string Kind;

        internal LegalMove(Json json)
        {
            Move = json["move"].Text;
            Kind = json["kind"].Text;
        }
    }
}
