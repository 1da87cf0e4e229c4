using System;
using System.Collections.Generic;
using UnityEngine;

namespace Paizhuo.Samples
{
    /// <summary>The model: the server's latest view, and its clock. It draws nothing and reads no input.</summary>
    public sealed class RangeModel
    {
        public static readonly IReadOnlyDictionary<string, IFlight> Flights = new Dictionary<string, IFlight>
        {
            ["kinematic"] = new KinematicFlight(),
            ["physics"] = new PhysicsFlight(),
        };

        private const double JumpSeconds = 0.3; // a state this late means that the clock stood still
        private readonly Func<double> clock;
        private double zero = double.PositiveInfinity; // our time when the match's was 0
        private long lastShot = int.MinValue;

        public RangeModel(Func<double> clock) => this.clock = clock;

        public DisksView View { get; private set; }

        public bool IsRunning => View is { Over: false };

        private long Milliseconds => (long)((clock() - zero) * 1000);

        /// <summary>The quickest state so far gives the best idea of the server's clock.</summary>
        public void Hear(DisksView view)
        {
            View = view;
            var implied = clock() - view.Time / 1000.0;
            if (implied < zero || implied > zero + JumpSeconds) zero = implied;
        }

        public Vector2 Position(Disk disk) =>
            Flights[disk.Model].Position(disk, (Milliseconds - disk.ThrownAt) / 1000.0);

        /// <summary>Gives the action for a shot now, or null if the server would refuse it.</summary>
        public string Shot(Vector2 point)
        {
            var now = Milliseconds;
            var inField = point.x >= 0 && point.x <= View.Width && point.y >= 0 && point.y <= View.Height;
            if (!inField || Math.Abs(now - lastShot) < View.ReloadMs) return null;
            lastShot = now;
            return $"shoot {now} {(int)point.x} {(int)point.y}";
        }
    }
}
