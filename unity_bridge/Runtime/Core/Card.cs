using System;
using System.Collections.Generic;
using System.Linq;

namespace Paizhuo
{
    public enum Suit { Clubs, Diamonds, Hearts, Spades, None }

    /// <summary>A playing card. <see cref="ToString"/> gives the server's spelling, such as $A.</summary>
    public readonly struct Card : IEquatable<Card>, IComparable<Card>
    {
        private const int BlackJoker = 52, RedJoker = 53;
        private const string WireSuits = "*#&$", SuitSymbols = "♣♦♥♠";
        private static readonly string[] Ranks = "2 3 4 5 6 7 8 9 10 J Q K A".Split(' ');

        /// <summary>4 x rank + suit; 52 and 53 are the black and red jokers.</summary>
        public readonly int Id;

        public Card(int id) => Id = id >= 0 && id <= RedJoker
            ? id
            : throw new ArgumentOutOfRangeException(nameof(id), id, "a card's id is 0 to 53");

        public bool IsJoker => Id >= BlackJoker;

        /// <summary>0 to 12 for 2 to A, and 13 and 14 for the jokers.</summary>
        public int Rank => IsJoker ? 13 + Id - BlackJoker : Id / 4;

        public Suit Suit => IsJoker ? Suit.None : (Suit)(Id % 4);

        public bool IsRed => Id == RedJoker || Suit == Suit.Diamonds || Suit == Suit.Hearts;

        /// <summary>For people to read, such as A♠.</summary>
        public string Label => IsJoker ? ToString() : Ranks[Rank] + SuitSymbols[Id % 4];

        public static Card Parse(string text)
        {
            if (text == "BJ" || text == "RJ") return new Card(text == "BJ" ? BlackJoker : RedJoker);
            var suit = string.IsNullOrEmpty(text) ? -1 : WireSuits.IndexOf(text[0]);
            var rank = suit < 0 ? -1 : Array.IndexOf(Ranks, text.Substring(1));
            return rank >= 0
                ? new Card(4 * rank + suit)
                : throw new FormatException($"unknown card \"{text}\": write one as $A, &10, #2, *K or BJ");
        }

        /// <summary>Reads cards that stand a space apart.</summary>
        public static IReadOnlyList<Card> ParseAll(string text) =>
            text.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries).Select(Parse).ToArray();

        /// <summary>Writes cards as the server reads them, for example as an action.</summary>
        public static string Join(IEnumerable<Card> cards) => string.Join(" ", cards);

        public override string ToString() =>
            IsJoker ? (Id == BlackJoker ? "BJ" : "RJ") : WireSuits[Id % 4] + Ranks[Rank];

        public bool Equals(Card other) => Id == other.Id;

        public override bool Equals(object other) => other is Card card && Equals(card);

        public override int GetHashCode() => Id;

        public int CompareTo(Card other) => Id.CompareTo(other.Id);

        public static bool operator ==(Card left, Card right) => left.Id == right.Id;

        public static bool operator !=(Card left, Card right) => left.Id != right.Id;

        internal static IReadOnlyList<Card> Read(Json json) => ParseAll(json.Text);
    }
}
