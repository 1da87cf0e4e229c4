using System.Collections.Generic;

namespace Paizhuo
{
    public sealed class PlayerRecord
    {
        public readonly int UserId;
        public readonly string Name;
        public readonly int Coins;

        /// <summary>Those that the player has played.</summary>
        public readonly IReadOnlyList<GameRecord> Games;

        internal PlayerRecord(Json json)
        {
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
            Coins = json["coins"].Int;
            Games = json["games"].List(item => new GameRecord(item));
        }
    }

    /// <summary>A game with boards has its bests, and 0 for its wins, losses and rating.</summary>
    public sealed class GameRecord
    {
        public readonly string Game;
        public readonly int Matches;
        public readonly int Wins;
        public readonly int Losses;
        public readonly int Rating;

        /// <summary>Whether any of the matches was rated.</summary>
        public readonly bool Rated;

        public readonly IReadOnlyList<BestScore> Bests;

        internal GameRecord(Json json)
        {
            Game = json["game"].Text;
            Matches = json["matches"].Int;
            Wins = json["wins"].Int;
            Losses = json["losses"].Int;
            Rating = json["rating"].Int;
            Rated = json["rated"].Bool;
            Bests = json["bests"].List(item => new BestScore(item));
        }
    }

    public sealed class BestScore
    {
        public readonly string Board;
        public readonly int Score;

        internal BestScore(Json json)
        {
            Board = json["board"].Text;
            Score = json["score"].Int;
        }
    }
}
