// The members that Pushes.cs, which is generated, does not have.
using System.Collections.Generic;
using System.Linq;

namespace Paizhuo
{
    public sealed partial class RoomState
    {
        public bool IsPlaying => Phase == "playing";

        public bool IsYourTurn => ToAct.Contains(You);
    }

    public sealed partial class MatchResult
    {
        /// <summary>What each seat held at the end.</summary>
        public IReadOnlyList<string> Hands { get; internal set; }
    }

    public sealed partial class SetState
    {
        public bool HasBegun => Set != 0;

        public bool IsVoting => Proposer >= 0;
    }

    public sealed partial class RoomClosure
    {
        internal RoomClosure(string code, string reason) => (Code, Reason) = (code, reason);
    }
}
