// Written by `paizhuo csharp` from DouDizhu. Do not edit.
using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>A view of the game "doudizhu". The keys from "rules" on come only under house rules.</summary>
    public sealed partial class DouDizhuView
    {
        public readonly IReadOnlyList<Paizhuo.Card> Hand;
        /// <summary>"bidding", "doubling", "playing" or "over".</summary>
        public readonly string Phase;
        /// <summary>By seat: 0 for a pass, and -1 for none yet. A call or grab is 1.</summary>
        public readonly IReadOnlyList<int> Bids;
        /// <summary>A seat, or -1.</summary>
        public readonly int Landlord;
        public readonly IReadOnlyList<Paizhuo.Card> Kitty;
        public readonly IReadOnlyList<int> Counts;
        /// <summary>By seat: the latest cards, "pass", or nothing.</summary>
        public readonly IReadOnlyList<string> Plays;
        /// <summary>The cards to beat.</summary>
        public readonly IReadOnlyList<Paizhuo.Card> Last;
        public readonly int LastSeat;
        /// <summary>From grabs, an open hand, bombs and a spring.</summary>
        public readonly int Multiplier;
        public readonly bool Spring;
        /// <summary>What an awaited seat may say, such as "grab" or "show".</summary>
        public readonly IReadOnlyList<string> Offers;
        /// <summary>How many deals everyone has passed, before this one.</summary>
        public readonly int Redeals;
        /// <summary>So far: "bomb" or "rocket"; with wilds, a bomb is "soft", "hard" or "pure".</summary>
        public readonly IReadOnlyList<string> Bombs;
        /// <summary>By seat: what its latest cards are, such as "solo_run 8".</summary>
        public readonly IReadOnlyList<string> Readings;
        /// <summary>What the cards to beat are.</summary>
        public readonly string LastReading;
        public readonly DouDizhuRules Rules;
        /// <summary>By seat: "call", "no_call", "grab", "no_grab", or nothing.</summary>
        public readonly IReadOnlyList<string> Calls;
        /// <summary>By seat: 1, 2 or 4; -1 for none yet, and 0 while it is secret.</summary>
        public readonly IReadOnlyList<int> Factors;
        /// <summary>By seat: what it stands to win or lose, within any cap.</summary>
        public readonly IReadOnlyList<int> Stakes;
        /// <summary>Whether the landlord has shown the hand.</summary>
        public readonly bool Shown;
        /// <summary>What the landlord holds, once it is shown.</summary>
        public readonly IReadOnlyList<Paizhuo.Card> OpenHand;
        /// <summary>The wild rank, such as "7" or "T", once the landlord is known.</summary>
        public readonly string Wild;
        /// <summary>By seat: a rank for each wild among its latest cards.</summary>
        public readonly IReadOnlyList<string> StandsFor;

        public DouDizhuView(Json json)
        {
            Hand = Paizhuo.Card.ParseAll(json["hand"].Text);
            Phase = json["phase"].Text;
            Bids = json["bids"].Ints;
            Landlord = json["landlord"].Int;
            Kitty = Paizhuo.Card.ParseAll(json["kitty"].Text);
            Counts = json["counts"].Ints;
            Plays = json["plays"].Texts;
            Last = Paizhuo.Card.ParseAll(json["last"].Text);
            LastSeat = json["last_seat"].Int;
            Multiplier = json["multiplier"].Int;
            Spring = json["spring"].Bool;
            Offers = json["offers"].Texts;
            Redeals = json["redeals"].Int;
            Bombs = json["bombs"].Texts;
            Readings = json["readings"].Texts;
            LastReading = json["last_reading"].Text;
            Rules = json.Has("rules") ? new DouDizhuRules(json["rules"]) : default;
            Calls = json.Has("calls") ? json["calls"].Texts : System.Array.Empty<string>();
            Factors = json.Has("factors") ? json["factors"].Ints : System.Array.Empty<int>();
            Stakes = json.Has("stakes") ? json["stakes"].Ints : System.Array.Empty<int>();
            Shown = json.Has("shown") ? json["shown"].Bool : default;
            OpenHand = json.Has("open_hand") ? Paizhuo.Card.ParseAll(json["open_hand"].Text) : System.Array.Empty<Paizhuo.Card>();
            Wild = json.Has("wild") ? json["wild"].Text : "";
            StandsFor = json.Has("stands_for") ? json["stands_for"].Texts : System.Array.Empty<string>();
        }
    }

    /// <summary>The room's options. POST /v1/doudizhu/moves takes this as its "options".</summary>
    public sealed partial class DouDizhuRules
    {
        /// <summary>"points" or "grab".</summary>
        public readonly string Bidding;
        /// <summary>"off", "double" or "super".</summary>
        public readonly string Doubling;
        public readonly bool OpenHand;
        /// <summary>The most that a peasant wins or loses, or 0 for no cap.</summary>
        public readonly int MaxStake;
        /// <summary>"shuffled" or "clumped".</summary>
        public readonly string Deal;
        public readonly bool JokerKickers;
        public readonly bool QuadKickers;
        public readonly bool TrioKickers;
        /// <summary>"both", "solos", "pairs" or "off".</summary>
        public readonly string FourWithTwo;
        public readonly bool Wild;
        /// <summary>For a soft, hard and pure bomb and the rocket, such as 2,4,4,2.</summary>
        public readonly string WildFactors;

        internal DouDizhuRules(Json json)
        {
            Bidding = json["bidding"].Text;
            Doubling = json["doubling"].Text;
            OpenHand = json["open_hand"].Bool;
            MaxStake = json["max_stake"].Int;
            Deal = json["deal"].Text;
            JokerKickers = json["joker_kickers"].Bool;
            QuadKickers = json["quad_kickers"].Bool;
            TrioKickers = json["trio_kickers"].Bool;
            FourWithTwo = json["four_with_two"].Text;
            Wild = json["wild"].Bool;
            WildFactors = json["wild_factors"].Text;
        }
    }

    /// <summary>Something that happened in the game "doudizhu".</summary>
    public sealed partial class DouDizhuEvent
    {
        /// <summary>"bid", "redeal", "landlord", "wild", "chose", "double", "show", "play" or "pass".</summary>
        public readonly string Type;
        public readonly int Seat;
        public readonly IReadOnlyList<Paizhuo.Card> Cards;
        public readonly string Kind;
        public readonly int Bid;
        /// <summary>A bid under call-and-grab: "call", "no_call", "grab" or "no_grab".</summary>
        public readonly string Call;
        /// <summary>What a grab, double, open hand or bomb multiplies by; otherwise 1.</summary>
        public readonly int Factor;
        /// <summary>The rank that "wild" turns up.</summary>
        public readonly string Wild;
        /// <summary>What a play is, such as "solo_run 8".</summary>
        public readonly string Reading;
        /// <summary>A rank for each wild in a play.</summary>
        public readonly string StandsFor;
        /// <summary>With wild cards, the class of a bomb: "soft", "hard" or "pure".</summary>
        public readonly string Bomb;

        public DouDizhuEvent(Json json)
        {
            Type = json["type"].Text;
            Seat = json["seat"].Int;
            Cards = Paizhuo.Card.ParseAll(json["cards"].Text);
            Kind = json["kind"].Text;
            Bid = json["bid"].Int;
            Call = json["call"].Text;
            Factor = json["factor"].Int;
            Wild = json["wild"].Text;
            Reading = json["reading"].Text;
            StandsFor = json["stands_for"].Text;
            Bomb = json["bomb"].Text;
        }
    }
}
