// Written by `paizhuo csharp` from Drop2048. Do not edit.
using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>A view of the game "drop2048".</summary>
    public sealed partial class DropView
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
        /// <summary>Once it is over: "full", "quit" or "timeout".</summary>
        public readonly string Ending;
        /// <summary>Once it is over, from the largest number down.</summary>
        public readonly IReadOnlyList<MergeCount> Merges;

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
            Ending = json["ending"].Text;
            Merges = json["merges"].List(item => new MergeCount(item));
        }
    }

    public sealed partial class Block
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

    /// <summary>How often merges made a number. Each scored that number.</summary>
    public sealed partial class MergeCount
    {
        public readonly int Value;
        public readonly int Count;

        internal MergeCount(Json json)
        {
            Value = json["value"].Int;
            Count = json["count"].Int;
        }
    }

    public sealed partial class DropEvent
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
}
