using System;
using System.Collections;
using System.Collections.Generic;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>One man moved by one die, in the mover's numbering, with all that is needed to animate it.</summary>
    public readonly unsafe struct Step : IEquatable<Step>
    {
        /// <summary>No moment of a turn has more legal steps.</summary>
        public const int MaxLegal = (int)NARD_MAX_STEPS;

        internal readonly nard_step Raw;

        internal Step(nard_step raw) => Raw = raw;

        /// <summary>The point that the man leaves: <see cref="Point.Bar"/> when he enters.</summary>
        public int Origin => Raw.origin;

        /// <summary>The die used.</summary>
        public int Die => Raw.die;

        /// <summary>The point that he lands on: <see cref="Point.Off"/> when he is borne off.</summary>
        public int Target => Raw.target;

        /// <summary>Whether he sends the enemy man on the target to the bar.</summary>
        public bool Hits => (Raw.effects & NARD_STEP_HITS) != 0;

        /// <summary>Whether he pins the enemy man on the target.</summary>
        public bool Pins => (Raw.effects & NARD_STEP_PINS) != 0;

        /// <summary>Whether his leaving frees the enemy man on the origin.</summary>
        public bool Frees => (Raw.effects & NARD_STEP_FREES) != 0;

        /// <summary>Whether he is borne off.</summary>
        public bool BearsOff => Target == Point.Off;

        /// <summary>The step as it is written, such as <c>24/18</c> or <c>bar/22*</c>.</summary>
        public override string ToString() => TextOf(Raw, nard_step_text);

        /// <summary>Whether the origin, the die and the effects are the same.</summary>
        public bool Equals(Step other) => SameBytes(Raw, other.Raw);

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Step same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => HashBytes(Raw);

        /// <summary>Whether they are equal.</summary>
        public static bool operator ==(Step left, Step right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Step left, Step right) => !left.Equals(right);
    }

    /// <summary>Up to four steps, held by value: indexing and <c>foreach</c> make no garbage.</summary>
    public readonly struct StepList : IReadOnlyList<Step>
    {
        readonly nard_step first, second, third, fourth;

        internal StepList(uint count, nard_step first, nard_step second, nard_step third, nard_step fourth) =>
            (Count, this.first, this.second, this.third, this.fourth) = ((int)count, first, second, third, fourth);

        /// <summary>The number of steps.</summary>
        public int Count { get; }

        /// <summary>A step, counted from 0.</summary>
        public Step this[int index] => index >= 0 && index < Count
            ? new Step(index switch { 0 => first, 1 => second, 2 => third, _ => fourth })
            : throw new ArgumentOutOfRangeException(nameof(index), $"there are {Count} steps");

        /// <summary>The steps in order.</summary>
        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<Step> IEnumerable<Step>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Goes through a <see cref="StepList"/>.</summary>
        public struct Enumerator : IEnumerator<Step>
        {
            readonly StepList steps;
            int seen;

            internal Enumerator(StepList steps) => (this.steps, seen) = (steps, 0);

            /// <inheritdoc/>
            public Step Current => steps[seen - 1];

            object IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext() => seen++ < steps.Count;

            void IEnumerator.Reset() => seen = 0;

            void IDisposable.Dispose() { }
        }
    }
}
