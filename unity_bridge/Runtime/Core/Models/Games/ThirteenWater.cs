// Written by `paizhuo csharp` from ThirteenWater. Do not edit.
using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>A view of the game "thirteen".</summary>
    public sealed partial class ThirteenView
    {
        /// <summary>It may hold jokers, and a card of an extra suit twice.</summary>
        public readonly IReadOnlyList<Paizhuo.Card> Hand;
        /// <summary>Your rows, once submitted.</summary>
        public readonly string Split;
        public readonly IReadOnlyList<bool> Submitted;
        /// <summary>Empty until the end.</summary>
        public readonly IReadOnlyList<ThirteenResult> Results;
        /// <summary>Empty until the end. With a banker, only the banker's.</summary>
        public readonly IReadOnlyList<Duel> Duels;
        /// <summary>The special hand that your cards hold, or empty.</summary>
        public readonly string Special;
        /// <summary>Whether you have submitted, and your special hand counts.</summary>
        public readonly bool Claimed;
        /// <summary>This round's horse, or empty.</summary>
        public readonly IReadOnlyList<Paizhuo.Card> Horse;
        /// <summary>The banker's seat, or -1.</summary>
        public readonly int Banker;
        public readonly ThirteenOptions Options;

        public ThirteenView(Json json)
        {
            Hand = Paizhuo.Card.ParseAll(json["hand"].Text);
            Split = json["split"].Text;
            Submitted = json["submitted"].List(item => item.Bool);
            Results = json["results"].List(item => new ThirteenResult(item));
            Duels = json["duels"].List(item => new Duel(item));
            Special = json["special"].Text;
            Claimed = json["claimed"].Bool;
            Horse = Paizhuo.Card.ParseAll(json["horse"].Text);
            Banker = json["banker"].Int;
            Options = new ThirteenOptions(json["options"]);
        }
    }

    /// <summary>One seat at the showdown.</summary>
    public sealed partial class ThirteenResult
    {
        /// <summary>Front, middle and back. None for a forfeit.</summary>
        public readonly IReadOnlyList<IReadOnlyList<Paizhuo.Card>> Rows;
        public readonly IReadOnlyList<string> Categories;
        /// <summary>The special hand that counted, or empty.</summary>
        public readonly string Special;
        /// <summary>Whether the rows are out of order, and scored as a forfeit.</summary>
        public readonly bool Foul;
        /// <summary>Whether the seat holds the horse.</summary>
        public readonly bool Horse;
        /// <summary>What each joker stood for, in the order of the rows.</summary>
        public readonly IReadOnlyList<Paizhuo.Card> StandIns;

        internal ThirteenResult(Json json)
        {
            Rows = json["rows"].List(item => Paizhuo.Card.ParseAll(item.Text));
            Categories = json["categories"].Texts;
            Special = json["special"].Text;
            Foul = json["foul"].Bool;
            Horse = json["horse"].Bool;
            StandIns = Paizhuo.Card.ParseAll(json["stand_ins"].Text);
        }
    }

    /// <summary>The settlement between two seats. Points are the first seat's.</summary>
    public sealed partial class Duel
    {
        public readonly int First;
        public readonly int Second;
        /// <summary>Points for front, middle and back, before multipliers.</summary>
        public readonly IReadOnlyList<int> Rows;
        /// <summary>Points for a special hand.</summary>
        public readonly int Special;
        /// <summary>Points for winning all three rows.</summary>
        public readonly int Bonus;
        /// <summary>Whether a shot doubled it.</summary>
        public readonly bool Shot;
        /// <summary>Whether a sweep doubled it.</summary>
        public readonly bool Sweep;
        /// <summary>The total.</summary>
        public readonly int Points;
        /// <summary>Whether the horse doubled it.</summary>
        public readonly bool Horse;

        internal Duel(Json json)
        {
            First = json["first"].Int;
            Second = json["second"].Int;
            Rows = json["rows"].Ints;
            Special = json["special"].Int;
            Bonus = json["bonus"].Int;
            Shot = json["shot"].Bool;
            Sweep = json["sweep"].Bool;
            Points = json["points"].Int;
            Horse = json["horse"].Bool;
        }
    }

    /// <summary>The room's house rules. The arrange and judge routes take them as "options".</summary>
    public sealed partial class ThirteenOptions
    {
        public readonly int Seats;
        /// <summary>The place of A-2-3-4-5 among straights: none, lowest or second.</summary>
        public readonly string Wheel;
        /// <summary>0 or 2.</summary>
        public readonly int Jokers;
        public readonly bool JokersInSpecials;
        /// <summary>Suits that are in the deck twice: 0 to 4.</summary>
        public readonly int ExtraSuits;
        /// <summary>How flushes with a repeated rank compare: ranks or groups.</summary>
        public readonly string FlushPairs;
        /// <summary>None, random, or a card such as 8h.</summary>
        public readonly string Horse;
        /// <summary>Off, host or rotate.</summary>
        public readonly string Banker;
        /// <summary>What becomes of rows out of order: refuse or forfeit.</summary>
        public readonly string Foul;
        /// <summary>Auto, or optional if a special hand counts only when claimed.</summary>
        public readonly string Declare;
        /// <summary>Ladder or points.</summary>
        public readonly string SpecialOrder;

        internal ThirteenOptions(Json json)
        {
            Seats = json["seats"].Int;
            Wheel = json["wheel"].Text;
            Jokers = json["jokers"].Int;
            JokersInSpecials = json["jokers_in_specials"].Bool;
            ExtraSuits = json["extra_suits"].Int;
            FlushPairs = json["flush_pairs"].Text;
            Horse = json["horse"].Text;
            Banker = json["banker"].Text;
            Foul = json["foul"].Text;
            Declare = json["declare"].Text;
            SpecialOrder = json["special_order"].Text;
        }
    }

    /// <summary>A seat has acted. What it did stays secret until the showdown.</summary>
    public sealed partial class ThirteenEvent
    {
        /// <summary>Always submit.</summary>
        public readonly string Type;
        public readonly int Seat;

        public ThirteenEvent(Json json)
        {
            Type = json["type"].Text;
            Seat = json["seat"].Int;
        }
    }
}
