using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>A solved position. Cards are ranks, such as 33344, and a pass is "pass".</summary>
    public sealed class Endgame
    {
        public readonly IReadOnlyList<string> Hands;

        /// <summary>The seat to move; once it is over, the seat that went out.</summary>
        public readonly int Turn;

        /// <summary>The move to beat; empty for a lead.</summary>
        public readonly string Last;

        /// <summary>"landlord" or "peasants"; empty if it was too large to solve.</summary>
        public readonly string Winner;

        /// <summary>One way that it goes. Its first move is the one for a puzzle's opponent to make.</summary>
        public readonly IReadOnlyList<string> Line;

        /// <summary>The moves of the seat to move. There are none once it is over.</summary>
        public readonly IReadOnlyList<string> Legal;

        public readonly int Nodes;

        internal Endgame(Json json)
        {
            Hands = json["hands"].List(hand => hand.Text);
            Turn = json["turn"].Int;
            Last = json["last"].Text;
            Winner = json["winner"].Text;
            Line = json["line"].List(move => move.Text);
            Legal = json["legal"].List(move => move.Text);
            Nodes = json["nodes"].Int;
        }
    }

    public sealed class LegalMove
    {
        /// <summary>The ranks, such as 33344. It is a valid action.</summary>
        public readonly string Move;

        public readonly string Kind;

        /// <summary>Such as "solo_run 8". To play the move so, send its cards, " as " and this.</summary>
        public readonly string Reading;

        /// <summary>A rank for each wild card in it.</summary>
        public readonly string StandsFor;

        /// <summary>With wild cards, the class of a bomb: "soft", "hard" or "pure".</summary>
        public readonly string Bomb;

        internal LegalMove(Json json)
        {
            Move = json["move"].Text;
            Kind = json["kind"].Text;
            Reading = json["reading"].Text;
            StandsFor = json["stands_for"].Text;
            Bomb = json["bomb"].Text;
        }
    }
}
