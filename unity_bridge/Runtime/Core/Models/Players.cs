using System.Collections.Generic;

namespace Paizhuo
{
    public class Session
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

        /// <summary>It has no password and no provider, so only this device can sign it in.</summary>
        public readonly bool Guest;

        public readonly bool HasPassword;

        /// <summary>The names of the linked providers, and "device".</summary>
        public readonly IReadOnlyList<string> Identities;

        /// <summary>How many it has finished.</summary>
        public readonly int Matches;

        /// <summary>The claims of relief that could be made now.</summary>
        public readonly int ReliefsLeft;

        internal Profile(Json json)
        {
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
            Coins = json["coins"].Int;
            Ratings = json["ratings"].List(item => new GameRating(item));
            Room = json["room"].Text;
            Guest = json["guest"].Bool;
            HasPassword = json["has_password"].Bool;
            Identities = json["identities"].Texts;
            Matches = json["matches"].Int;
            ReliefsLeft = json["reliefs_left"].Int;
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

    public sealed class BlockedPlayer
    {
        public readonly int UserId;
        public readonly string Name;

        internal BlockedPlayer(Json json)
        {
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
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
