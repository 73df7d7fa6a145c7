using System;
using System.Runtime.InteropServices;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A legal way to play a roll.</summary>
    public readonly unsafe struct Play : IEquatable<Play>
    {
        /// <summary>No position and roll have more legal plays.</summary>
        public const int MaxLegal = (int)NARD_MAX_PLAYS;

        internal readonly nard_play Raw;

        internal Play(nard_play raw) => Raw = raw;

        /// <summary>The position after the play, with the other side to move.</summary>
        public Position Result => new Position(Raw.result);

        /// <summary>The steps, in an order in which they can be made; none for a pass.</summary>
        public StepList Steps => new StepList(Raw.step_count, Raw.steps0, Raw.steps1, Raw.steps2, Raw.steps3);

        /// <summary>Whether nothing moves.</summary>
        public bool IsPass => Raw.step_count == 0;

        /// <summary>The play as it is written, such as <c>24/18 13/8</c> or <c>pass</c>.</summary>
        public override string ToString() => TextOf(Raw, nard_play_text);

        /// <summary>Whether they give the same position, whatever their steps.</summary>
        public bool Equals(Play other) => Result == other.Result;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Play same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => Result.GetHashCode();

        /// <summary>Whether they are equal.</summary>
        public static bool operator ==(Play left, Play right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Play left, Play right) => !left.Equals(right);
    }

    /// <summary>The steps that take one man to a point.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Route
    {
        /// <summary>No man has more routes.</summary>
        public const int MaxLegal = (int)NARD_MAX_ROUTES;

        internal readonly nard_route Raw;

        /// <summary>Where the man starts.</summary>
        public int Origin => Raw.origin;

        /// <summary>Where he stops: <see cref="Point.Off"/> if he is borne off.</summary>
        public int Target => Raw.target;

        /// <summary>The steps, in order.</summary>
        public StepList Steps => new StepList(Raw.step_count, Raw.steps0, Raw.steps1, Raw.steps2, Raw.steps3);

        /// <summary>The steps as they are written, with spaces between.</summary>
        public override string ToString() => string.Join(" ", Steps);
    }
}
