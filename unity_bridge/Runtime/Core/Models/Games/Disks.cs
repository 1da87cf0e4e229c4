// Written by `paizhuo csharp` from Disks. Do not edit.
using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>A view of the game "disks".</summary>
    public sealed partial class DisksView
    {
        public readonly int Width;
        public readonly int Height;
        /// <summary>Milliseconds played, without pauses.</summary>
        public readonly long Time;
        public readonly int Round;
        public readonly int Rounds;
        public readonly string Colour;
        public readonly int ToThrow;
        public readonly int Hits;
        public readonly int Lost;
        public readonly int Score;
        /// <summary>The flight model of the disks still to come.</summary>
        public readonly string Model;
        public readonly int ReloadMs;
        /// <summary>None are shown while the time stands still.</summary>
        public readonly IReadOnlyList<Disk> Disks;
        public readonly bool Over;
        public readonly bool Paused;
        /// <summary>After a pause, how long the time still stands.</summary>
        public readonly int ResumesInMs;
        /// <summary>How old a shot may be when it arrives.</summary>
        public readonly int LagMs;
        /// <summary>Once it is over: "cleared", "lost", "quit" or "timeout".</summary>
        public readonly string Ending;

        public DisksView(Json json)
        {
            Width = json["width"].Int;
            Height = json["height"].Int;
            Time = json["time"].Long;
            Round = json["round"].Int;
            Rounds = json["rounds"].Int;
            Colour = json["colour"].Text;
            ToThrow = json["to_throw"].Int;
            Hits = json["hits"].Int;
            Lost = json["lost"].Int;
            Score = json["score"].Int;
            Model = json["model"].Text;
            ReloadMs = json["reload_ms"].Int;
            Disks = json["disks"].List(item => new Disk(item));
            Over = json["over"].Bool;
            Paused = json["paused"].Bool;
            ResumesInMs = json["resumes_in_ms"].Int;
            LagMs = json["lag_ms"].Int;
            Ending = json["ending"].Text;
        }
    }

    /// <summary>A throw. The origin is at the lower left, and speeds are units a second.</summary>
    public sealed partial class Disk
    {
        public readonly int Id;
        public readonly string Colour;
        public readonly int Radius;
        public readonly string Model;
        public readonly long ThrownAt;
        public readonly long GoneAt;
        public readonly int X;
        public readonly int Y;
        public readonly int Vx;
        public readonly int Vy;
        public readonly int Gravity;
        public readonly double Drag;

        internal Disk(Json json)
        {
            Id = json["id"].Int;
            Colour = json["colour"].Text;
            Radius = json["radius"].Int;
            Model = json["model"].Text;
            ThrownAt = json["thrown_at"].Long;
            GoneAt = json["gone_at"].Long;
            X = json["x"].Int;
            Y = json["y"].Int;
            Vx = json["vx"].Int;
            Vy = json["vy"].Int;
            Gravity = json["gravity"].Int;
            Drag = json["drag"].Double;
        }
    }

    public sealed partial class DisksEvent
    {
        /// <summary>"throw", "hit", "miss", "lost" or "round".</summary>
        public readonly string Type;
        public readonly int Disk;
        public readonly int X;
        public readonly int Y;
        public readonly int Points;

        public DisksEvent(Json json)
        {
            Type = json["type"].Text;
            Disk = json["disk"].Int;
            X = json["x"].Int;
            Y = json["y"].Int;
            Points = json["points"].Int;
        }
    }
}
