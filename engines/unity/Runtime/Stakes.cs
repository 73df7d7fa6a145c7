using System;
using Nard.Native;
using static Nard.Native.Calls;

namespace Nard
{
    /// <summary>How a game ended.</summary>
    public readonly struct Outcome : IEquatable<Outcome>
    {
        readonly nard_outcome raw;

        Outcome(nard_outcome raw) => this.raw = raw;

        internal static Outcome? Of(nard_outcome raw) => raw.is_over == 0 ? null : (Outcome?)new Outcome(raw);

        /// <summary>Who won; null for a draw.</summary>
        public Side? Winner => SideOrNone(raw.winner);

        /// <summary>What the winner scores.</summary>
        public int Points => (int)raw.points;

        /// <summary>What brought the end about.</summary>
        public Ending Ending => (Ending)raw.ending;

        /// <summary>The fields, for a log.</summary>
        public override string ToString() => $"Outcome {{ Winner = {Winner}, Points = {Points}, Ending = {Ending} }}";

        /// <summary>Whether the winner, the points and the ending are the same.</summary>
        public bool Equals(Outcome other) => SameBytes(raw, other.raw);

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Outcome same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => HashBytes(raw);

        /// <summary>Whether they are equal.</summary>
        public static bool operator ==(Outcome left, Outcome right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Outcome left, Outcome right) => !left.Equals(right);
    }

    /// <summary>The doubling cube.</summary>
    public readonly struct Cube
    {
        internal readonly nard_cube Raw;

        internal Cube(nard_cube raw) => Raw = raw;

        /// <summary>A cube of this value, in the middle unless it has an owner.</summary>
        public Cube(int value, Side? owner = null) =>
            Raw = new nard_cube { value = Natural(value, nameof(value)), owner = (int?)owner ?? NoSide };

        /// <summary>What the game's points are multiplied by.</summary>
        public int Value => (int)Raw.value;

        /// <summary>The side that alone may double next; null while the cube is in the middle.</summary>
        public Side? Owner => SideOrNone(Raw.owner);

        /// <summary>The fields, for a log.</summary>
        public override string ToString() => $"Cube {{ Value = {Value}, Owner = {Owner} }}";
    }

    /// <summary>The state of a match between games.</summary>
    public readonly struct Score
    {
        internal readonly nard_score Raw;

        internal Score(nard_score raw) => Raw = raw;

        /// <summary>A score in a match to <paramref name="length"/> points, or for money if that is 0.</summary>
        public Score(int length, int white, int black, bool crawford = false) => Raw = new nard_score
        {
            length = Natural(length, nameof(length)),
            white = Natural(white, nameof(white)),
            black = Natural(black, nameof(black)),
            crawford = crawford ? 1 : 0,
        };

        /// <summary>The points that win the match, or 0 for money play.</summary>
        public int Length => (int)Raw.length;

        /// <summary>White's points.</summary>
        public int White => (int)Raw.white;

        /// <summary>Black's points.</summary>
        public int Black => (int)Raw.black;

        /// <summary>Whether the game played at this score is the Crawford game.</summary>
        public bool Crawford => Raw.crawford != 0;

        /// <summary>The fields, for a log.</summary>
        public override string ToString() =>
            $"Score {{ Length = {Length}, White = {White}, Black = {Black}, Crawford = {Crawford} }}";
    }
}
