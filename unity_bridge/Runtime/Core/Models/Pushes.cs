using System.Collections.Generic;
using System.Linq;

namespace Paizhuo
{
    public sealed class Hello
    {
        public readonly int UserId;
        public readonly string Name;

        /// <summary>The room that holds your seat, or empty. Its state follows.</summary>
        public readonly string Code;

        internal Hello(Json json)
        {
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
            Code = json["code"].Text;
        }
    }

    public sealed class RoomState
    {
        public readonly string Code;
        public readonly string Game;
        public readonly long Seq;
        public readonly string Phase;
        public readonly IReadOnlyList<Seat> Seats;

        /// <summary>Your seat, or -1 for a spectator.</summary>
        public readonly int You;

        public readonly int Turn;
        public readonly IReadOnlyList<int> ToAct;
        public readonly int SecondsLeft;

        /// <summary>While playing, what you may see: read it with the game's view class.</summary>
        public readonly Json View;

        /// <summary>What happened since the last state.</summary>
        public readonly IReadOnlyList<Json> Events;

        internal RoomState(Json json)
        {
            Code = json["code"].Text;
            Game = json["game"].Text;
            Seq = json["seq"].Long;
            Phase = json["phase"].Text;
            Seats = json["seats"].List(item => new Seat(item));
            You = json["you"].Int;
            Turn = json["turn"].Int;
            ToAct = json["to_act"].Ints;
            SecondsLeft = json["seconds_left"].Int;
            View = json["view"];
            Events = json["events"].Items;
        }

        public bool IsPlaying => Phase == "playing";

        public bool IsYourTurn => ToAct.Contains(You);
    }

    public sealed class Seat
    {
        /// <summary>0 for an empty seat.</summary>
        public readonly int UserId;

        public readonly string Name;
        public readonly int Coins;
        public readonly int Rating;
        public readonly bool Bot;
        public readonly bool Ready;
        public readonly bool Online;
        public readonly bool Autoplay;
        public readonly bool Left;

        internal Seat(Json json)
        {
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
            Coins = json["coins"].Int;
            Rating = json["rating"].Int;
            Bot = json["bot"].Bool;
            Ready = json["ready"].Bool;
            Online = json["online"].Bool;
            Autoplay = json["autoplay"].Bool;
            Left = json["left"].Bool;
        }
    }

    /// <summary>Players wrote the name and the text: turn rich text off where you show them.</summary>
    public sealed class ChatLine
    {
        public readonly string Channel;
        public readonly string Name;
        public readonly string Text;

        internal ChatLine(Json json)
        {
            Channel = json["channel"].Text;
            Name = json["name"].Text;
            Text = json["text"].Text;
        }
    }

    public sealed class MatchResult
    {
        public readonly int Match;
        public readonly bool Rated;
        public readonly IReadOnlyList<SeatResult> Seats;

        internal MatchResult(Json json)
        {
            Match = json["match"].Int;
            Rated = json["rated"].Bool;
            Seats = json["seats"].List(item => new SeatResult(item));
        }
    }

    public sealed class RoomClosure
    {
        public readonly string Code;

        /// <summary>The server's reason, or "away" if the place was lost while disconnected.</summary>
        public readonly string Reason;

        internal RoomClosure(Json json)
        {
            Code = json["code"].Text;
            Reason = json["reason"].Text;
        }

        internal RoomClosure(string code, string reason) => (Code, Reason) = (code, reason);
    }
}
