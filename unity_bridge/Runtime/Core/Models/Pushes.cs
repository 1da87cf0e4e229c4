// Written by `python -m tests.unity.generate` from the server's types. Do not edit.
using System.Collections.Generic;

namespace Paizhuo
{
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
        /// <summary>Hints or autoplay keep its score off the boards.</summary>
        public readonly bool Assisted;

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
            Assisted = json["assisted"].Bool;
        }
    }

    public sealed partial class GameInfo
    {
        public readonly string Name;
        /// <summary>By default.</summary>
        public readonly int Seats;
        public readonly IReadOnlyList<GameOption> Options;
        /// <summary>Its leaderboards.</summary>
        public readonly IReadOnlyList<string> Boards;
        public readonly GameLabel Title;
        public readonly GameLabel About;
        public readonly IReadOnlyList<GamePreset> Presets;
        /// <summary>Its browser files, under /static/games/NAME/.</summary>
        public readonly IReadOnlyList<string> Web;
        /// <summary>Whether its boards hold best scores, and not ratings.</summary>
        public readonly bool BestScores;

        internal GameInfo(Json json)
        {
            Name = json["name"].Text;
            Seats = json["seats"].Int;
            Options = json["options"].List(item => new GameOption(item));
            Boards = json["boards"].Texts;
            Title = new GameLabel(json["title"]);
            About = new GameLabel(json["about"]);
            Presets = json["presets"].List(item => new GamePreset(item));
            Web = json["web"].Texts;
            BestScores = json["best_scores"].Bool;
        }
    }

    /// <summary>A switch's bounds are 0 and 1. A choice's are 0, which leaves it as it is.</summary>
    public sealed partial class GameOption
    {
        public readonly string Name;
        public readonly int Default;
        public readonly int Lowest;
        public readonly int Highest;
        /// <summary>"number", "switch" or "choice".</summary>
        public readonly string Kind;
        public readonly GameLabel Label;
        /// <summary>A choice's; the first is its default.</summary>
        public readonly IReadOnlyList<OptionChoice> Choices;
        /// <summary>Whether it is the game's own, and not the room's.</summary>
        public readonly bool Rule;

        internal GameOption(Json json)
        {
            Name = json["name"].Text;
            Default = json["default"].Int;
            Lowest = json["lowest"].Int;
            Highest = json["highest"].Int;
            Kind = json["kind"].Text;
            Label = new GameLabel(json["label"]);
            Choices = json["choices"].List(item => new OptionChoice(item));
            Rule = json["rule"].Bool;
        }
    }

    public sealed partial class GameLabel
    {
        public readonly string En;
        public readonly string Zh;

        internal GameLabel(Json json)
        {
            En = json["en"].Text;
            Zh = json["zh"].Text;
        }
    }

    public sealed partial class OptionChoice
    {
        public readonly string Value;
        public readonly GameLabel Label;

        internal OptionChoice(Json json)
        {
            Value = json["value"].Text;
            Label = new GameLabel(json["label"]);
        }
    }

    public sealed partial class GamePreset
    {
        public readonly string Name;
        public readonly GameLabel Label;
        public readonly int Seats;
        /// <summary>Those that it sets.</summary>
        public readonly IReadOnlyList<OptionValue> Options;

        internal GamePreset(Json json)
        {
            Name = json["name"].Text;
            Label = new GameLabel(json["label"]);
            Seats = json["seats"].Int;
            Options = json["options"].List(item => new OptionValue(item));
        }
    }

    /// <summary>An option of a room.</summary>
    public sealed partial class OptionValue
    {
        public readonly string Name;
        /// <summary>As text, which "create" also takes.</summary>
        public readonly string Value;

        internal OptionValue(Json json)
        {
            Name = json["name"].Text;
            Value = json["value"].Text;
        }
    }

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
        /// <summary>The one that its rules are, or empty.</summary>
        public readonly string Preset;
        /// <summary>Those that are not at their defaults.</summary>
        public readonly IReadOnlyList<OptionValue> Options;
        /// <summary>It was opened with "create".</summary>
        public readonly bool Private;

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
            Preset = json["preset"].Text;
            Options = json["options"].List(item => new OptionValue(item));
            Private = json["private"].Bool;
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
        /// <summary>Hints or autoplay keep its score off the boards.</summary>
        public readonly bool Assisted;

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
            Assisted = json["assisted"].Bool;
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

    /// <summary>With "sets", in a room that plays them: how its set stands. A state always follows.</summary>
    public sealed partial class SetState
    {
        public readonly string Code;
        /// <summary>0 until the first deal.</summary>
        public readonly int Set;
        public readonly int Rounds;
        /// <summary>The one being played, or the next.</summary>
        public readonly int Round;
        /// <summary>By seat, of the rounds before it.</summary>
        public readonly IReadOnlyList<long> Totals;
        /// <summary>The seat of the player who opened the room, or -1.</summary>
        public readonly int Host;
        public readonly bool Dissolvable;
        /// <summary>The seat that started the running vote, or -1.</summary>
        public readonly int Proposer;
        /// <summary>The seats that count as a yes.</summary>
        public readonly IReadOnlyList<int> Agreed;
        /// <summary>The seat whose no has just ended a vote, or -1.</summary>
        public readonly int Refuser;
        /// <summary>Until the vote passes, or after a no until the next may start.</summary>
        public readonly int VoteSeconds;

        internal SetState(Json json)
        {
            Code = json["code"].Text;
            Set = json["set"].Int;
            Rounds = json["rounds"].Int;
            Round = json["round"].Int;
            Totals = json["totals"].List(item => item.Long);
            Host = json["host"].Int;
            Dissolvable = json["dissolvable"].Bool;
            Proposer = json["proposer"].Int;
            Agreed = json["agreed"].Ints;
            Refuser = json["refuser"].Int;
            VoteSeconds = json["vote_seconds"].Int;
        }
    }

    /// <summary>With "sets": a set's final table.</summary>
    public sealed partial class SetResult
    {
        public readonly int Set;
        public readonly string Game;
        public readonly string Code;
        /// <summary>As planned.</summary>
        public readonly int Rounds;
        /// <summary>"complete", "dissolved", "abandoned", "operator" or "game_failed".</summary>
        public readonly string Reason;
        public readonly IReadOnlyList<SetStanding> Seats;
        /// <summary>The rounds that count, in order.</summary>
        public readonly IReadOnlyList<int> Matches;
        /// <summary>The set ended while you were away.</summary>
        public readonly bool Missed;

        internal SetResult(Json json)
        {
            Set = json["set"].Int;
            Game = json["game"].Text;
            Code = json["code"].Text;
            Rounds = json["rounds"].Int;
            Reason = json["reason"].Text;
            Seats = json["seats"].List(item => new SetStanding(item));
            Matches = json["matches"].Ints;
            Missed = json["missed"].Bool;
        }
    }

    /// <summary>A line of a set's final table.</summary>
    public sealed partial class SetStanding
    {
        public readonly int UserId;
        public readonly string Name;
        public readonly long Total;
        /// <summary>From 1; equal totals share one.</summary>
        public readonly int Place;
        public readonly bool Left;

        internal SetStanding(Json json)
        {
            UserId = json["user_id"].Int;
            Name = json["name"].Text;
            Total = json["total"].Long;
            Place = json["place"].Int;
            Left = json["left"].Bool;
        }
    }

    /// <summary>You are no longer in that room.</summary>
    public sealed partial class RoomClosure
    {
        public readonly string Code;
        /// <summary>"not_ready", "empty", "game_failed", "coins", "operator" or "dissolved". Or "away", if the place was lost while disconnected.</summary>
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
