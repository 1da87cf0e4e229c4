using System.Collections.Generic;

namespace Paizhuo
{
    public sealed class GameInfo
    {
        public readonly string Name;
        public readonly int Seats;
        public readonly IReadOnlyList<GameOption> Options;
        public readonly IReadOnlyList<string> Boards;

        internal GameInfo(Json json)
        {
            Name = json["name"].Text;
            Seats = json["seats"].Int;
            Options = json["options"].List(item => new GameOption(item));
            Boards = json["boards"].Texts;
        }
    }

    public sealed class GameOption
    {
        public readonly string Name;
        public readonly int Default;
        public readonly int Lowest;
        public readonly int Highest;

        internal GameOption(Json json)
        {
            Name = json["name"].Text;
            Default = json["default"].Int;
            Lowest = json["lowest"].Int;
            Highest = json["highest"].Int;
        }
    }

    public sealed class RoomInfo
    {
        public readonly string Code;
        public readonly string Game;
        public readonly string Phase;
        public readonly int Seats;
        public readonly IReadOnlyList<string> Players;
        public readonly int Rating;
        public readonly string Tier;

        /// <summary>Coins a point, or 0 if none move.</summary>
        public readonly int Base;

        internal RoomInfo(Json json)
        {
            Code = json["code"].Text;
            Game = json["game"].Text;
            Phase = json["phase"].Text;
            Seats = json["seats"].Int;
            Players = json["players"].Texts;
            Rating = json["rating"].Int;
            Tier = json["tier"].Text;
            Base = json["base"].Int;
        }
    }
}
