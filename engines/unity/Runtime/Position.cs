using System;
using System.Threading;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>The men of both sides, the side to move, and the options that decide plays and scores.</summary>
    /// <remarks>A value that never changes. To store one, keep its text and its rules' text.</remarks>
    public readonly unsafe struct Position : IEquatable<Position>
    {
        internal readonly nard_position Raw;

        internal Position(nard_position raw) => Raw = raw;

        /// <summary>Reads a position such as <c>24:14,13:1/24:15/b</c>.</summary>
        public Position(string text, Rules rules)
        {
            using var loan = Rules.Borrow(rules);
            nard_position raw;
            fixed (byte* bytes = Encode(text, nameof(text))) Check(nard_position_parse(bytes, loan, &raw, Error));
            Raw = raw;
        }

        /// <summary>Puts two sides on one board. The men not on a point or the bar are borne off.</summary>
        public Position(Rules rules, Men white, Men black, Side toMove)
        {
            using var loan = Rules.Borrow(rules);
            nard_position raw;
            Check(nard_position_from_men(loan, &white.Raw, &black.Raw, (int)toMove, &raw, Error));
            Raw = raw;
        }

        /// <summary>Reads a GNU Backgammon Position ID, as backgammon unless other rules of a hit game are given.</summary>
        /// <remarks>White is to move, unless a Match ID follows.</remarks>
        public static Position FromGnubgId(string id, Rules rules = null)
        {
            using var loan = Rules.Borrow(rules ?? Preset.Backgammon);
            Position position;
            fixed (byte* text = Encode(id, nameof(id)))
                Check(nard_position_from_gnubg_id(text, loan, &position.Raw, Error));
            return position;
        }

        /// <summary>The game that this is a position of.</summary>
        public Preset Preset => (Preset)Inspect().preset;

        /// <summary>The side to move.</summary>
        public Side ToMove => (Side)Inspect().to_move;

        /// <summary>The result, if the position is won or drawn. It knows nothing of the cube.</summary>
        public Outcome? Outcome => Nard.Outcome.Of(Inspect().outcome);

        /// <summary>The rules as far as a position knows them: the start, opening and cube are the preset's.</summary>
        public Rules Rules
        {
            get
            {
                nard_rules* rules;
                fixed (nard_position* self = &Raw) Check(nard_position_rules(self, &rules, Error));
                return new Rules(rules);
            }
        }

        /// <summary>Whether the sides have passed each other for good.</summary>
        public bool IsRace()
        {
            int answer;
            fixed (nard_position* self = &Raw) Check(nard_position_is_race(self, &answer, Error));
            return answer != 0;
        }

        /// <summary>The pips that a side needs to bear off every man.</summary>
        public int Pips(Side side)
        {
            nard_position_info info = Inspect();
            if (side is Side.White or Side.Black) return (int)info.pips[(int)side];
            throw BadArgument($"{side} is not the code of a side");
        }

        /// <summary>A side's men, in its own numbering.</summary>
        public Men Men(Side side)
        {
            Men men;
            fixed (nard_position* self = &Raw) Check(nard_position_men(self, (int)side, &men.Raw, Error));
            return men;
        }

        /// <summary>What stands in each of the 24 cells, from cell 1 at index 0.</summary>
        public Cell[] Cells()
        {
            var cells = new Cell[Cell.Count];
            Cells(cells);
            return cells;
        }

        /// <summary>Writes the 24 cells, making no garbage.</summary>
        public void Cells(Span<Cell> cells)
        {
            fixed (nard_position* self = &Raw)
            fixed (Cell* start = cells)
                Check(nard_position_cells(self, (nard_cell*)start, (nuint)cells.Length, null, Error));
        }

        /// <summary>The same men, with this side to move.</summary>
        public Position WithToMove(Side side)
        {
            Position result;
            fixed (nard_position* self = &Raw) Check(nard_position_with_to_move(self, (int)side, &result.Raw, Error));
            return result;
        }

        /// <summary>The same men under other rules, if they can stand so.</summary>
        public Position WithRules(Rules rules)
        {
            using var loan = Rules.Borrow(rules);
            Position result;
            fixed (nard_position* self = &Raw) Check(nard_position_with_rules(self, loan, &result.Raw, Error));
            return result;
        }

        /// <summary>One play for each distinct result: a pass if nothing can move, none if the game is over.</summary>
        public Play[] LegalPlays(Dice dice)
        {
            fixed (nard_position* self = &Raw)
                return List<nard_position, nard_play, Play>(self,
                    (it, plays, room, needed, e) => nard_position_legal_plays(it, dice.Raw, plays, room, needed, e));
        }

        /// <summary>Writes the legal plays and returns their number, making no garbage.</summary>
        /// <remarks><see cref="Play.MaxLegal"/> places always suffice.</remarks>
        public int LegalPlays(Dice dice, Span<Play> plays)
        {
            nuint count;
            fixed (nard_position* self = &Raw)
            fixed (Play* start = plays)
                Check(nard_position_legal_plays(self, dice.Raw, (nard_play*)start, (nuint)plays.Length, &count, Error));
            return (int)count;
        }

        /// <summary>Every step that can begin a legal play.</summary>
        public Step[] LegalSteps(Dice dice)
        {
            Span<Step> steps = stackalloc Step[Step.MaxLegal];
            return steps.Slice(0, LegalSteps(dice, steps)).ToArray();
        }

        /// <summary>Writes the legal steps and returns their number, making no garbage.</summary>
        /// <remarks><see cref="Step.MaxLegal"/> places always suffice.</remarks>
        public int LegalSteps(Dice dice, Span<Step> steps)
        {
            nuint count;
            fixed (nard_position* self = &Raw)
            fixed (Step* start = steps)
                Check(nard_position_legal_steps(self, dice.Raw, (nard_step*)start, (nuint)steps.Length, &count, Error));
            return (int)count;
        }

        /// <summary>The legal play that a text means, such as <c>24/18 13/8</c>, <c>24/13</c> or <c>pass</c>.</summary>
        public Play ReadPlay(Dice dice, string text)
        {
            Play play;
            fixed (nard_position* self = &Raw)
            fixed (byte* bytes = Encode(text, nameof(text)))
                Check(nard_position_read_play(self, dice.Raw, bytes, &play.Raw, Error));
            return play;
        }

        /// <summary>The number of ways to play so many turns, over the 21 distinct rolls.</summary>
        /// <exception cref="OperationCanceledException">It was cancelled.</exception>
        public ulong Perft(int depth, CancellationToken cancellation = default)
        {
            using var flag = new CancelFlag(cancellation);
            ulong count;
            fixed (nard_position* self = &Raw)
                Check(nard_position_perft(self, Natural(depth, nameof(depth)), flag.Pointer, &count, Error));
            return count;
        }

        /// <summary>A drawing in ASCII, with the points numbered for the viewer. White is O and Black X.</summary>
        public string Diagram(Side viewer = Side.White) =>
            TextOf(Raw, (it, text, room, needed, e) => nard_position_diagram(it, (int)viewer, text, room, needed, e));

        /// <summary>An SVG picture from White's side. A <see cref="Situation"/> adds dice, arrows and names.</summary>
        public string Svg() => TextOf(Raw, nard_position_svg);

        /// <summary>The GNU Backgammon Position ID, which only the hit games have.</summary>
        public string GnubgId() => TextOf(Raw, nard_position_gnubg_id);

        /// <summary>The position as the constructor reads it.</summary>
        public override string ToString() => TextOf(Raw, nard_position_text);

        /// <summary>Whether the men, the side to move and the options are the same.</summary>
        public bool Equals(Position other) => SameBytes(Raw, other.Raw);

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Position same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => HashBytes(Raw);

        /// <summary>Whether they are equal.</summary>
        public static bool operator ==(Position left, Position right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Position left, Position right) => !left.Equals(right);

        nard_position_info Inspect()
        {
            nard_position_info info;
            fixed (nard_position* self = &Raw) Check(nard_position_inspect(self, &info, Error));
            return info;
        }
    }
}
