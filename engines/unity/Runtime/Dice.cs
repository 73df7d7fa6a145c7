using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>Two dice, in the order thrown. Wherever dice are taken, so is a pair such as <c>(6, 5)</c>.</summary>
    public readonly unsafe struct Dice : IEquatable<Dice>
    {
        internal readonly nard_dice Raw;

        /// <summary>Two dice. The call that is given them checks that each is from 1 to 6.</summary>
        public Dice(int first, int second) => Raw = new nard_dice { first = first, second = second };

        /// <summary>The pair as dice.</summary>
        public static implicit operator Dice((int First, int Second) pair) => new Dice(pair.First, pair.Second);

        /// <summary>Reads two dice, such as <c>65</c> or <c>6-5</c>.</summary>
        public static Dice Parse(string text) => Of(Parsed<nard_dice>(text, nard_dice_parse)).Value;

        internal static Dice? Of(nard_dice raw) => raw.first == 0 ? null : (Dice?)new Dice(raw.first, raw.second);

        /// <summary>The first die: White's, in an opening throw.</summary>
        public int First => Raw.first;

        /// <summary>The second die: Black's, in an opening throw.</summary>
        public int Second => Raw.second;

        /// <summary>Whether both show the same.</summary>
        public bool IsDouble => First == Second;

        /// <summary>Takes the dice apart.</summary>
        public void Deconstruct(out int first, out int second) => (first, second) = (First, Second);

        /// <summary>The two digits, such as <c>65</c>.</summary>
        public override string ToString() => $"{First}{Second}";

        /// <summary>Whether the dice are the same, in the same order.</summary>
        public bool Equals(Dice other) => SameBytes(Raw, other.Raw);

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Dice same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => HashBytes(Raw);

        /// <summary>Whether they are equal.</summary>
        public static bool operator ==(Dice left, Dice right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Dice left, Dice right) => !left.Equals(right);
    }

    /// <summary>Where the dice of a game or a match come from. The default is <see cref="Random"/>.</summary>
    public readonly unsafe struct DiceSource
    {
        readonly int kind;
        readonly ulong seed;
        readonly Secret secret;

        DiceSource(int kind, ulong seed = 0, Secret secret = default) =>
            (this.kind, this.seed, this.secret) = (kind, seed, secret);

        /// <summary>The built-in roller, with 256 bits from the operating system.</summary>
        public static DiceSource Random => new DiceSource(NARD_DICE_RANDOM);

        /// <summary>The caller supplies every throw, and actions may name their dice.</summary>
        public static DiceSource Supplied => new DiceSource(NARD_DICE_SUPPLIED);

        /// <summary>The built-in roller, with the secret that a seed stands for.</summary>
        public static DiceSource FromSeed(ulong seed) => new DiceSource(NARD_DICE_SEED, seed);

        /// <summary>The built-in roller, with this secret.</summary>
        public static DiceSource FromSecret(Secret secret) => new DiceSource(NARD_DICE_SECRET, secret: secret);

        internal nard_dice_source Raw =>
            new nard_dice_source { size = (uint)sizeof(nard_dice_source), kind = kind, seed = seed, secret = secret.Raw };
    }
}
