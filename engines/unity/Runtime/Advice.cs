using System.Runtime.InteropServices;
using Nard.Native;

namespace Nard
{
    /// <summary>One side's chances if the game is played out. Each bigger win counts among the smaller too.</summary>
    public readonly struct Chances
    {
        internal readonly nard_chances Raw;

        internal Chances(nard_chances raw) => Raw = raw;

        /// <summary>The chance of winning.</summary>
        public float Win => Raw.win;

        /// <summary>The chance of winning before the loser bears off a man: a gammon, or mars.</summary>
        public float WinGammon => Raw.win_gammon;

        /// <summary>The chance of winning a backgammon.</summary>
        public float WinBackgammon => Raw.win_backgammon;

        /// <summary>The chance of losing.</summary>
        public float Lose => Raw.lose;

        /// <summary>The chance of losing a gammon, or mars.</summary>
        public float LoseGammon => Raw.lose_gammon;

        /// <summary>The chance of losing a backgammon.</summary>
        public float LoseBackgammon => Raw.lose_backgammon;

        /// <summary>The chance of a draw.</summary>
        public float Draw => Raw.draw;

        /// <summary>The points to expect under the scoring in force, for money and without a cube.</summary>
        public float Equity => Raw.equity;
    }

    /// <summary>A play, and what it is worth to the side that makes it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Ranked
    {
        internal readonly nard_ranked Raw;

        /// <summary>The play.</summary>
        public Play Play => new Play(Raw.play);

        /// <summary>The points to expect, without the cube. In a match, winning the cube's value is 1.</summary>
        public float Equity => Raw.equity;

        /// <summary>The points to expect with the cube's later use counted in. Plays are ranked by this.</summary>
        public float Cubeful => Raw.cubeful;

        /// <summary>How much it loses against the best play, with both searched to this play's depth.</summary>
        public float Loss => Raw.loss;

        /// <summary>The chance of winning the game.</summary>
        public float Win => Raw.win;

        /// <summary>The chance of each ending.</summary>
        public Chances Chances => new Chances(Raw.chances);

        /// <summary>How many rolls ahead the search looked for this play.</summary>
        public int Plies => (int)Raw.plies;
    }

    /// <summary>What to do with the cube. Equities are the side on roll's, where winning the cube's value is 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CubeAdvice
    {
        internal readonly nard_cube_advice Raw;

        /// <summary>Whether the side on roll should double.</summary>
        public bool ShouldDouble => Raw.should_double != 0;

        /// <summary>Whether the other side should take, if doubled.</summary>
        public bool ShouldTake => Raw.should_take != 0;

        /// <summary>Whether it should beaver, where the rules allow that.</summary>
        public bool ShouldBeaver => Raw.should_beaver != 0;

        /// <summary>The equity of rolling without doubling.</summary>
        public float NoDouble => Raw.no_double;

        /// <summary>The equity of a double that is taken.</summary>
        public float DoubleTake => Raw.double_take;

        /// <summary>The equity of a double that is dropped, which is 1.</summary>
        public float DoubleDrop => Raw.double_drop;

        /// <summary>The chances of the side on roll, without the cube.</summary>
        public Chances Chances => new Chances(Raw.chances);
    }
}
