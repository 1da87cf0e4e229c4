using System.Collections.Generic;

namespace Paizhuo
{
    public sealed class Session
    {
        public readonly int UserId;
        public readonly string Token;

        internal Session(Json json)
        {
            UserId = json["user_id"].Int;
            Token = json["token"].Text;
        }
    }

    public sealed class Profile
    {
        public readonly int UserId;
        public readonly string Name;
        public readonly int Coins;
        public readonly IReadOnlyList<GameRating> Ratings;

        /// <summary>The code of the room that holds your seat, or empty.</summary>
        public readonly string Room;

        internal Profile(Json json)
        {
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
            Coins = json["coins"].Int;
            Ratings = json["ratings"].List(item => new GameRating(item));
            Room = json["room"].Text;
        }
    }

    public sealed class GameRating
    {
        public readonly string Game;
        public readonly int Rating;

        internal GameRating(Json json)
        {
            Game = json["game"].Text;
            Rating = json["rating"].Int;
        }
    }

    public sealed class Leaderboard
    {
        public readonly string Board;
        public readonly IReadOnlyList<Place> Places;

        internal Leaderboard(Json json)
        {
            Board = json["board"].Text;
            Places = json["places"].List(item => new Place(item));
        }
    }

    public sealed class Place
    {
        public readonly int Rank;
        public readonly int UserId;
        public readonly string Name;
        public readonly int Value;

        internal Place(Json json)
        {
            Rank = json["rank"].Int;
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
            Value = json["value"].Int;
        }
    }
}
