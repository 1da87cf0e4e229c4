namespace Paizhuo
{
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
