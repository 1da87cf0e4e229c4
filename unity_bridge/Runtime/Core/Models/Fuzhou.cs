using System.Collections.Generic;

namespace Paizhuo
{
    public sealed class FuzhouDeal
    {
        public readonly int Id;
        public readonly IReadOnlyList<Card> Hand;

        internal FuzhouDeal(Json json)
        {
            Id = json["id"].Int;
            Hand = Card.Read(json["card"]);
        }
    }

    public sealed class FuzhouRank
    {
        public readonly int PlayerId;
        public readonly int Score;
        public readonly string Name;

        internal FuzhouRank(Json json)
        {
            PlayerId = json["player_id"].Int;
            Score = json["score"].Int;
            Name = json["name"].Text;
        }
    }

    public sealed class FuzhouGame
    {
        public readonly int Id;

        /// <summary>Three rows, or one of 13 for a special hand or one not submitted.</summary>
        public readonly IReadOnlyList<IReadOnlyList<Card>> Rows;

        public readonly int Score;
        public readonly long Timestamp;

        internal FuzhouGame(Json json)
        {
            Id = json["id"].Int;
            Rows = json["card"].List(Card.Read);
            Score = json["score"].Int;
            Timestamp = json["timestamp"].Long;
        }
    }

    public sealed class FuzhouResult
    {
        public readonly int Id;
        public readonly long Timestamp;
        public readonly IReadOnlyList<FuzhouSeat> Seats;

        internal FuzhouResult(Json json)
        {
            Id = json["id"].Int;
            Timestamp = json["timestamp"].Long;
            Seats = json["detail"].List(item => new FuzhouSeat(item));
        }
    }

    public sealed class FuzhouSeat
    {
        public readonly int PlayerId;
        public readonly string Name;
        public readonly int Score;
        public readonly IReadOnlyList<IReadOnlyList<Card>> Rows;

        internal FuzhouSeat(Json json)
        {
            PlayerId = json["player_id"].Int;
            Name = json["name"].Text;
            Score = json["score"].Int;
            Rows = json["card"].List(Card.Read);
        }
    }
}
