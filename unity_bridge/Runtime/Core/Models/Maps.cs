using System.Collections.Generic;

namespace Paizhuo
{
    public sealed class ObstacleMap
    {
        public readonly int Width;
        public readonly int Height;
        public readonly long Seed;

        /// <summary>From the middle of a tile to the middle of the next.</summary>
        public readonly double Tile;

        public readonly double Gap;
        public readonly IReadOnlyList<Obstacle> Obstacles;

        internal ObstacleMap(Json json)
        {
            Width = json["width"].Int;
            Height = json["height"].Int;
            Seed = json["seed"].Long;
            Tile = json["tile"].Double;
            Gap = json["gap"].Double;
            Obstacles = json["obstacles"].List(item => new Obstacle(item));
        }
    }

    public sealed class Obstacle
    {
        public readonly int X;
        public readonly int Y;
        public readonly double WorldX;
        public readonly double WorldZ;
        public readonly double Height;
        public readonly string Colour;

        internal Obstacle(Json json)
        {
            X = json["x"].Int;
            Y = json["y"].Int;
            WorldX = json["world_x"].Double;
            WorldZ = json["world_z"].Double;
            Height = json["height"].Double;
            Colour = json["colour"].Text;
        }
    }

    /// <summary>What is left null has the server's default.</summary>
    public sealed class MapOptions
    {
        public long? Seed;
        public bool? Connected;
        public double? MinHeight, MaxHeight, Tile, Gap;

        /// <summary>Such as #2f6fb0.</summary>
        public string NearColour, FarColour;
    }
}
