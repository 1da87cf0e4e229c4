using System.Collections.Generic;

namespace Paizhuo
{
    public class MatchInfo
    {
        public readonly int Match;
        public readonly string Game;
        public readonly bool Rated;

        /// <summary>In seconds since 1970.</summary>
        public readonly long StartedAt;

        public readonly long EndedAt;
        public readonly IReadOnlyList<MatchSeat> Seats;
        public readonly string Tier;

        /// <summary>Coins a point, or 0 if none move.</summary>
        public readonly int Base;

        /// <summary>The set that it was a round of, or 0.</summary>
        public readonly int Set;

        /// <summary>From 1, or 0 outside a set.</summary>
        public readonly int Round;

        internal MatchInfo(Json json)
        {
            Match = json["match"].Int;
            Game = json["game"].Text;
            Rated = json["rated"].Bool;
            StartedAt = json["started_at"].Long;
            EndedAt = json["ended_at"].Long;
            Seats = json["seats"].List(item => new MatchSeat(item));
            Tier = json["tier"].Text;
            Base = json["base"].Int;
            Set = json["set"].Int;
            Round = json["round"].Int;
        }
    }

    public sealed class MatchSeat : SeatResult
    {
        public readonly bool Bot;

        internal MatchSeat(Json json) : base(json)
        {
            Bot = json["bot"].Bool;
        }
    }

    public sealed class Replay : MatchInfo
    {
        public readonly int FrameCount;

        /// <summary>Up to 1,000, from the start asked for.</summary>
        public readonly IReadOnlyList<Frame> Frames;

        internal Replay(Json json) : base(json)
        {
            FrameCount = json["frame_count"].Int;
            Frames = json["frames"].List(item => new Frame(item));
        }
    }

    /// <summary>For a frame that is nobody's move, the seat is -1 and both actions are empty.</summary>
    public sealed class Advice
    {
        public readonly int Frame;
        public readonly int Seat;
        public readonly string Played;

        /// <summary>What the game's bot would have done in its place.</summary>
        public readonly string Action;

        internal Advice(Json json)
        {
            Frame = json["frame"].Int;
            Seat = json["seat"].Int;
            Played = json["played"].Text;
            Action = json["action"].Text;
        }
    }

    /// <summary>The table after one step. The seat is -1 for the deal, and for the game's own clock.</summary>
    public sealed class Frame
    {
        /// <summary>Milliseconds into the match.</summary>
        public readonly long Time;

        public readonly int Seat;
        public readonly string Action;
        public readonly IReadOnlyList<Json> Events;
        public readonly Json View;
        public readonly IReadOnlyList<string> Hands;

        internal Frame(Json json)
        {
            Time = json["time"].Long;
            Seat = json["seat"].Int;
            Action = json["action"].Text;
            Events = json["events"].Items;
            View = json["view"];
            Hands = json["hands"].Texts;
        }
    }
}
