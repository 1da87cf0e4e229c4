using System;
using UnityEngine;

namespace Paizhuo.Samples
{
    /// <summary>Turns a throw, as the server announced it, into a place to draw.</summary>
    public interface IFlight
    {
        Vector2 Position(Disk disk, double seconds);
    }

    public sealed class KinematicFlight : IFlight
    {
        public Vector2 Position(Disk disk, double seconds) =>
            new((float)(disk.X + disk.Vx * seconds), (float)(disk.Y + disk.Vy * seconds));
    }

    /// <summary>Gravity and drag, by formula: a Rigidbody would drift from what the server judges.</summary>
    public sealed class PhysicsFlight : IFlight
    {
        public Vector2 Position(Disk disk, double seconds)
        {
            var coasted = (1 - Math.Exp(-disk.Drag * seconds)) / disk.Drag;
            var sinking = disk.Gravity / disk.Drag;
            return new Vector2(
                (float)(disk.X + disk.Vx * coasted),
                (float)(disk.Y + (disk.Vy + sinking) * coasted - sinking * seconds));
        }
    }
}
