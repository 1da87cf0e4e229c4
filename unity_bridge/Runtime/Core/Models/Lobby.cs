using System.Collections.Generic;

namespace Paizhuo
{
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

        /// <summary>Empty in a game that has none.</summary>
        public readonly string Preset;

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
            Preset = json["preset"].Text;
        }
    }
}
