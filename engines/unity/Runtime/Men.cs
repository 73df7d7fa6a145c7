using System;
using System.Runtime.InteropServices;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>One side's men, in its own numbering: from 24 down to 1, between the bar and off.</summary>
    public readonly unsafe struct Men
    {
        /// <summary>The number of men that each side starts with.</summary>
        public const int Total = NARD_MEN;

        internal readonly nard_men Raw;

        Men(nard_men raw) => Raw = raw;

        /// <summary>The number of men on a point, on the bar or off, pinned or not.</summary>
        public int this[int point] => Raw.counts[Checked(point)];

        /// <summary>Whether the man on a point is pinned.</summary>
        public bool IsPinned(int point) => (Raw.pinned >> Checked(point) & 1) != 0;

        /// <summary>These men, with so many on a point. Build a set-up from <c>new Men()</c>, which has none.</summary>
        public Men With(int point, int count, bool pinned = false)
        {
            if (count is < 0 or > Total) throw BadArgument($"a point holds from 0 to {Total} men, not {count}");
            nard_men raw = Raw;
            raw.counts[Checked(point)] = (byte)count;
            raw.pinned = pinned ? raw.pinned | 1u << point : raw.pinned & ~(1u << point);
            return new Men(raw);
        }

        static int Checked(int point) => point is >= Point.Off and <= Point.Bar
            ? point
            : throw BadArgument($"a point is from {Point.Off} to {Point.Bar}, not {point}");
    }

    /// <summary>The two point numbers that are not on the board.</summary>
    public static class Point
    {
        /// <summary>Where a man goes when he is borne off.</summary>
        public const int Off = NARD_OFF;

        /// <summary>Where a man who was hit enters from.</summary>
        public const int Bar = NARD_BAR;
    }

    /// <summary>What stands on one of the 24 places of the fixed board.</summary>
    /// <remarks>Cell 1 is at the bottom right, 12 at the bottom left, 13 at the top left and 24 at the top right.</remarks>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cell
    {
        /// <summary>The number of cells.</summary>
        public const int Count = 24;

        internal readonly nard_cell Raw;

        /// <summary>The number of white men.</summary>
        public int White => Raw.white;

        /// <summary>The number of black men. Only in Nard can a cell hold both colours.</summary>
        public int Black => Raw.black;

        /// <summary>The side whose man is pinned here. He is drawn against the rail.</summary>
        public Side? Pinned => SideOrNone(Raw.pinned);
    }
}
