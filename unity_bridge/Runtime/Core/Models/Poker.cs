using System.Collections.Generic;

namespace Paizhuo
{
    public sealed class Equities
    {
        public readonly string Variant;
        public readonly IReadOnlyList<Card> Board;
        public readonly IReadOnlyList<Card> Dead;

        /// <summary>False if samples were asked for, or the server had no time for every deal.</summary>
        public readonly bool Exact;

        public readonly int Samples;

        /// <summary>The largest standard error of a share.</summary>
        public readonly double Error;

        public readonly IReadOnlyList<PlayerEquity> Players;

        internal Equities(Json json)
        {
            Variant = json["variant"].Text;
            Board = Card.Read(json["board"]);
            Dead = Card.Read(json["dead"]);
            Exact = json["exact"].Bool;
            Samples = json["samples"].Int;
            Error = json["error"].Double;
            Players = json["players"].List(item => new PlayerEquity(item));
        }
    }

    public sealed class PlayerEquity
    {
        /// <summary>As it was read; empty for a long one in Omaha.</summary>
        public readonly string Range;

        /// <summary>The hand, if the range holds only one.</summary>
        public readonly IReadOnlyList<Card> Cards;

        /// <summary>How many the known cards leave; 0 for Omaha's random.</summary>
        public readonly int Combinations;

        /// <summary>The part of the pot to expect.</summary>
        public readonly double Share;

        /// <summary>The chances to take the whole pot, and a part of it.</summary>
        public readonly double Win, Tie;

        public readonly IReadOnlyList<CategoryChance> Categories;

        /// <summary>The classes in a range of two-card hands.</summary>
        public readonly IReadOnlyList<RangeCell> Grid;

        internal PlayerEquity(Json json)
        {
            Range = json["range"].Text;
            Cards = Card.Read(json["cards"]);
            Combinations = json["combinations"].Int;
            Share = json["share"].Double;
            Win = json["win"].Double;
            Tie = json["tie"].Double;
            Categories = json["categories"].List(item => new CategoryChance(item));
            Grid = json["grid"].List(item => new RangeCell(item));
        }
    }

    public sealed class CategoryChance
    {
        public readonly string Category;
        public readonly double Chance;

        internal CategoryChance(Json json)
        {
            Category = json["category"].Text;
            Chance = json["chance"].Double;
        }
    }

    public sealed class RangeCell
    {
        /// <summary>Such as QQ, AKs or AKo.</summary>
        public readonly string Hand;

        /// <summary>How much of the class the range holds, up to 1.</summary>
        public readonly double Weight;

        /// <summary>Its equity, or -1 if it was never dealt.</summary>
        public readonly double Share;

        internal RangeCell(Json json)
        {
            Hand = json["hand"].Text;
            Weight = json["weight"].Double;
            Share = json["share"].Double;
        }
    }
}
