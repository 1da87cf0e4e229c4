// Written by `python -m tests.unity.generate` from wire/pushes.py. Do not edit.
using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>The answer to hello.</summary>
    public sealed partial class Hello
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

    /// <summary>The whole room, as you may see it.</summary>
    public sealed partial class RoomState
    {
        public readonly string Code;
        public readonly string Game;
        public readonly long Seq;
        /// <summary>"waiting" or "playing".</summary>
        public readonly string Phase;
        public readonly IReadOnlyList<Seat> Seats;
        /// <summary>Your seat, or -1 for a spectator.</summary>
        public readonly int You;
        public readonly int Turn;
        public readonly IReadOnlyList<int> ToAct;
        public readonly int SecondsLeft;
        /// <summary>The game as you may see it. While playing, read it with the game's view class.</summary>
        public readonly Json View;
        /// <summary>What happened since the last state.</summary>
        public readonly IReadOnlyList<Json> Events;
        /// <summary>Empty for the open one.</summary>
        public readonly string Tier;
        /// <summary>Coins a point, or 0 if the room moves none.</summary>
        public readonly int Base;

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
            Tier = json["tier"].Text;
            Base = json["base"].Int;
        }
    }

    public sealed partial class Seat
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

    /// <summary>A line said in your room or in the lobby. Players wrote the name and the text: turn rich text off where you show them.</summary>
    public sealed partial class ChatLine
    {
        public readonly string Channel;
        public readonly string Name;
        public readonly string Text;
        public readonly int UserId;
        /// <summary>Seconds since 1970.</summary>
        public readonly double Time;
        /// <summary>It was said before you came or came back.</summary>
        public readonly bool Earlier;

        internal ChatLine(Json json)
        {
            Channel = json["channel"].Text;
            Name = json["name"].Text;
            Text = json["text"].Text;
            UserId = json["user_id"].Int;
            Time = json["time"].Double;
            Earlier = json["earlier"].Bool;
        }
    }

    /// <summary>How the match ended.</summary>
    public sealed partial class MatchResult
    {
        public readonly int Match;
        public readonly bool Rated;
        public readonly IReadOnlyList<SeatResult> Seats;
        public readonly string Game;
        public readonly string Code;
        /// <summary>The match ended while you were away.</summary>
        public readonly bool Missed;

        internal MatchResult(Json json)
        {
            Match = json["match"].Int;
            Rated = json["rated"].Bool;
            Seats = json["seats"].List(item => new SeatResult(item));
            Game = json["game"].Text;
            Code = json["code"].Text;
            Missed = json["missed"].Bool;
        }
    }

    /// <summary>How a seat fared.</summary>
    public partial class SeatResult
    {
        public readonly int UserId;
        public readonly string Name;
        public readonly bool Deserted;
        public readonly int Score;
        /// <summary>The change.</summary>
        public readonly int Coins;
        /// <summary>The change.</summary>
        public readonly int Rating;
        /// <summary>How many of the coins lost were a fine.</summary>
        public readonly int Fine;
        /// <summary>How it was deserted: "left", "away" or empty.</summary>
        public readonly string Reason;

        internal SeatResult(Json json)
        {
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
            Deserted = json["deserted"].Bool;
            Score = json["score"].Int;
            Coins = json["coins"].Int;
            Rating = json["rating"].Int;
            Fine = json["fine"].Int;
            Reason = json["reason"].Text;
        }
    }

    /// <summary>You are no longer in that room.</summary>
    public sealed partial class RoomClosure
    {
        public readonly string Code;
        /// <summary>"not_ready", "empty", "game_failed", "coins" or "operator". Or "away", if the place was lost while disconnected.</summary>
        public readonly string Reason;

        internal RoomClosure(Json json)
        {
            Code = json["code"].Text;
            Reason = json["reason"].Text;
        }
    }

    /// <summary>From the studio's code. It waits until you connect, and rarely comes twice.</summary>
    public sealed partial class StudioMessage
    {
        /// <summary>The same if it comes again.</summary>
        public readonly long Message;
        public readonly string Kind;
        /// <summary>In Unity, Data.To reads it as a class of yours.</summary>
        public readonly Json Data;
        /// <summary>Seconds since 1970.</summary>
        public readonly double Time;

        internal StudioMessage(Json json)
        {
            Message = json["message"].Long;
            Kind = json["kind"].Text;
            Data = json["data"];
            Time = json["time"].Double;
        }
    }

    /// <summary>The operator's words to everyone who is connected.</summary>
    public sealed partial class Announcement
    {
        public readonly string Text;
        /// <summary>Seconds since 1970.</summary>
        public readonly double Time;

        internal Announcement(Json json)
        {
            Text = json["text"].Text;
            Time = json["time"].Double;
        }
    }
}
