using System.Collections.Generic;
using System.Linq;

namespace Paizhuo
{
    /// <summary>A view of the game "thirteen".</summary>
    public sealed class ThirteenView
    {
        public readonly IReadOnlyList<Card> Hand;

        /// <summary>Your action, once made.</summary>
        public readonly string Split;

        public readonly IReadOnlyList<bool> Submitted;

        /// <summary>Empty until the end.</summary>
        public readonly IReadOnlyList<ThirteenResult> Results;

        public readonly IReadOnlyList<Duel> Duels;

        public ThirteenView(Json json)
        {
            Hand = Card.Read(json["hand"]);
            Split = json["split"].Text;
            Submitted = json["submitted"].List(item => item.Bool);
            Results = json["results"].List(item => new ThirteenResult(item));
            Duels = json["duels"].List(item => new Duel(item));
        }

        /// <summary>Writes front, middle and back rows as an action.</summary>
        public static string Action(IEnumerable<IEnumerable<Card>> rows) =>
            string.Join(" | ", rows.Select(Card.Join));
    }

    public sealed class ThirteenEvent
    {
        public readonly string Type;
        public readonly int Seat;

        public ThirteenEvent(Json json)
        {
            Type = json["type"].Text;
            Seat = json["seat"].Int;
        }
    }

    public sealed class ThirteenResult
    {
        /// <summary>None for a forfeit.</summary>
        public readonly IReadOnlyList<IReadOnlyList<Card>> Rows;

        public readonly IReadOnlyList<string> Categories;
        public readonly string Special;

        internal ThirteenResult(Json json)
        {
            Rows = json["rows"].List(Card.Read);
            Categories = json["categories"].Texts;
            Special = json["special"].Text;
        }
    }

    /// <summary>The settlement between two seats. Points are the first seat's.</summary>
    public sealed class Duel
    {
        public readonly int First;
        public readonly int Second;
        public readonly IReadOnlyList<int> Rows;
        public readonly int Special;
        public readonly int Bonus;
        public readonly bool Shot;
        public readonly bool Sweep;
        public readonly int Points;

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
        }
    }

    public sealed class Arrangements
    {
        public readonly string Special;
        public readonly IReadOnlyList<Split> Splits;

        internal Arrangements(Json json)
        {
            Special = json["special"].Text;
            Splits = json["splits"].List(item => new Split(item));
        }
    }

    public sealed class Split
    {
        public readonly IReadOnlyList<IReadOnlyList<Card>> Rows;
        public readonly IReadOnlyList<string> Categories;
        public readonly double Expected;

        internal Split(Json json)
        {
            Rows = json["rows"].List(Card.Read);
            Categories = json["categories"].Texts;
            Expected = json["expected"].Double;
        }
    }

    public sealed class Verdict
    {
        /// <summary>For each row, or empty until it is full.</summary>
        public readonly IReadOnlyList<string> Categories;

        public readonly string Special;

        /// <summary>Why 13 cards may not stand like this, or empty.</summary>
        public readonly string Foul;

        internal Verdict(Json json)
        {
            Categories = json["categories"].Texts;
            Special = json["special"].Text;
            Foul = json["foul"].Text;
        }
    }
}
