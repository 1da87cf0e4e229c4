using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>A view of the game "drop2048".</summary>
    public sealed class DropView
    {
        public readonly int Width;
        public readonly int Height;

        /// <summary>The landed blocks, and the falling one.</summary>
        public readonly IReadOnlyList<Block> Blocks;

        /// <summary>The id of the falling block, or 0.</summary>
        public readonly int Falling;

        /// <summary>The value of the block to come.</summary>
        public readonly int Next;

        public readonly int Score;
        public readonly int Difficulty;
        public readonly long PlayedMs;
        public readonly bool Paused;
        public readonly bool Over;

        public DropView(Json json)
        {
            Width = json["width"].Int;
            Height = json["height"].Int;
            Blocks = json["blocks"].List(item => new Block(item));
            Falling = json["falling"].Int;
            Next = json["next"].Int;
            Score = json["score"].Int;
            Difficulty = json["difficulty"].Int;
            PlayedMs = json["played_ms"].Long;
            Paused = json["paused"].Bool;
            Over = json["over"].Bool;
        }
    }

    public sealed class Block
    {
        public readonly int Id;

        /// <summary>0 for an obstacle.</summary>
        public readonly int Value;

        public readonly int X;

        /// <summary>From the floor up.</summary>
        public readonly int Y;

        internal Block(Json json)
        {
            Id = json["id"].Int;
            Value = json["value"].Int;
            X = json["x"].Int;
            Y = json["y"].Int;
        }
    }

    public sealed class DropEvent
    {
        /// <summary>"land", "merge", or "vanish" into the merge at this place.</summary>
        public readonly string Type;

        public readonly int Block;
        public readonly int Value;
        public readonly int X;
        public readonly int Y;

        public DropEvent(Json json)
        {
            Type = json["type"].Text;
            Block = json["block"].Int;
            Value = json["value"].Int;
            X = json["x"].Int;
            Y = json["y"].Int;
        }
    }

    /// <summary>A view of the game "disks".</summary>
    public sealed class DisksView
    {
        public readonly int Width;
        public readonly int Height;

        /// <summary>Milliseconds into the match.</summary>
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
        public readonly IReadOnlyList<Disk> Disks;
        public readonly bool Over;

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
        }
    }

    /// <summary>A throw. The origin is at the lower left, and speeds are units a second.</summary>
    public sealed class Disk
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

    public sealed class DisksEvent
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
