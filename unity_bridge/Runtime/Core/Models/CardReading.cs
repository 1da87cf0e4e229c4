using System.Collections.Generic;

namespace Paizhuo
{
    public sealed class CardReading
    {
        public readonly IReadOnlyList<Card> Cards;

        /// <summary>The words that are no cards, or repeat one.</summary>
        public readonly string Unread;

        internal CardReading(Json json)
        {
            Cards = Card.Read(json["cards"]);
            Unread = json["unread"].Text;
        }
    }
}
