using System.Collections.Generic;
using System.Linq;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>What a menu and a drawing need to know of each game.</summary>
    public static unsafe class Presets
    {
        /// <summary>Every preset that the library has.</summary>
        public static IReadOnlyList<Preset> All
        {
            get
            {
                RequireLibrary();
                return Enumerable.Range(0, nard_preset_count()).Select(code => (Preset)code).ToArray();
            }
        }

        /// <summary>Every preset in the order for a menu: the games that are widely played come first.</summary>
        public static IReadOnlyList<Preset> Menu => Enumerable.Range(0, All.Count).Select(InMenu).ToArray();

        /// <summary>The game's English name.</summary>
        public static string Title(this Preset preset) =>
            TextOf((int)preset, (code, text, room, needed, e) => nard_preset_title(*code, text, room, needed, e));

        /// <summary>One line on what sets the game apart.</summary>
        public static string Summary(this Preset preset) =>
            TextOf((int)preset, (code, text, room, needed, e) => nard_preset_summary(*code, text, room, needed, e));

        /// <summary>The <see cref="Nard.Cell"/> in which to draw a side's point, both from 1 to 24.</summary>
        public static int Cell(this Preset preset, Side side, int point)
        {
            int cell;
            Check(nard_preset_cell((int)preset, (int)side, point, &cell, Error));
            return cell;
        }

        /// <summary>A side's number for the point drawn in a cell: the inverse of <see cref="Cell"/>.</summary>
        public static int Point(this Preset preset, Side side, int cell)
        {
            int point;
            Check(nard_preset_point((int)preset, (int)side, cell, &point, Error));
            return point;
        }

        static Preset InMenu(int index)
        {
            int preset;
            Check(nard_preset_menu((nuint)index, &preset, Error));
            return (Preset)preset;
        }
    }

    /// <summary>What follows from a side.</summary>
    public static class Sides
    {
        /// <summary>The other side.</summary>
        public static Side Opponent(this Side side) => side == Side.White ? Side.Black : Side.White;
    }
}
