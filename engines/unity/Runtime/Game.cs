using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A game with its dice, cube and history. A refused call leaves it exactly as it was.</summary>
    /// <remarks>Any thread may use it: calls on one game take turns, and separate games run at once.</remarks>
    public sealed unsafe partial class Game : IDisposable
    {
        readonly Handle<nard_game> handle;

        /// <summary>A game for money, before its opening throw.</summary>
        public Game(Rules rules, DiceSource dice = default) : this(Begin(rules, null, dice.Raw)) { }

        /// <summary>A game for money, whose dice follow from a seed.</summary>
        public Game(Rules rules, ulong seed) : this(rules, DiceSource.FromSeed(seed)) { }

        /// <summary>A game from a set-up, with no opening throw: the position's side to move rolls.</summary>
        public Game(Rules rules, Position position, DiceSource dice = default)
            : this(Begin(rules, &position.Raw, dice.Raw)) { }

        internal Game(nard_game* pointer) => handle = new Handle<nard_game>(pointer, nard_game_free, nameof(Game));

        /// <summary>The rules in force.</summary>
        public Rules Rules
        {
            get
            {
                using var game = handle.Borrow();
                nard_rules* rules;
                Check(nard_game_rules(game, &rules, Error));
                return new Rules(rules);
            }
        }

        /// <summary>The position as the turn began.</summary>
        public Position Position
        {
            get
            {
                using var game = handle.Borrow();
                Position value;
                Check(nard_game_position(game, &value.Raw, Error));
                return value;
            }
        }

        /// <summary>The men as they stand now, after any steps of this turn.</summary>
        public Position Board
        {
            get
            {
                using var game = handle.Borrow();
                Position value;
                Check(nard_game_board(game, &value.Raw, Error));
                return value;
            }
        }

        /// <summary>The position that the game was set up from, if it was.</summary>
        public Position? Setup
        {
            get
            {
                using var game = handle.Borrow();
                if (Inspect().has_setup == 0) return null;
                Position setup;
                Check(nard_game_setup(game, &setup.Raw, Error));
                return setup;
            }
        }

        /// <summary>What the game is waiting for.</summary>
        public Phase Phase => (Phase)Inspect().phase;

        /// <summary>The side that must act: White for the opening throw, and null once the game is over.</summary>
        public Side? ToAct => SideOrNone(Inspect().to_act);

        /// <summary>The dice being played, if any.</summary>
        public Dice? Dice => Nard.Dice.Of(Inspect().turn.dice);

        /// <summary>The cube. A double changes it only once taken.</summary>
        public Cube Cube => new Cube(Inspect().cube);

        /// <summary>The score of the match as this game began.</summary>
        public Score Score => new Score(Inspect().score);

        /// <summary>The result, with the cube and the Jacoby rule counted in, once the game is over.</summary>
        public Outcome? Outcome => Nard.Outcome.Of(Inspect().outcome);

        /// <summary>The number of entries in the history.</summary>
        public int HistoryLength => (int)Inspect().history_length;

        /// <summary>Every action so far. Steps are not actions: a turn by clicks is entered when it ends.</summary>
        public Entry[] History() => handle.List<nard_entry, Entry>(nard_game_history);

        /// <summary>The actions after the first so many.</summary>
        public Entry[] HistorySince(int count) => handle.List<nard_entry, Entry>((game, entries, room, needed, e) =>
            nard_game_history_since(game, Natural(count, nameof(count)), entries, room, needed, e));

        /// <summary>A copy of the game as it was after so many actions. The same dice follow.</summary>
        public Game Replay(int count) =>
            new Game(handle.Copy((game, copy, e) => nard_game_replay(game, Natural(count, nameof(count)), copy, e)));

        /// <summary>The game as it stands, with the position as the turn began, for an identifier or a picture.</summary>
        public Situation Situation()
        {
            using var game = handle.Borrow();
            nard_situation* situation;
            Check(nard_game_situation(game, &situation, Error));
            return new Situation(situation);
        }

        /// <summary>An SVG picture from White's side of the board as it looks now, with the dice and the cube.</summary>
        public string Svg() => handle.Text(nard_game_svg);

        /// <summary>The whole game as JSON, mid-turn too.</summary>
        /// <remarks>It holds the secret of the dice: send a client the save of a <see cref="View"/>.</remarks>
        public string Save() => handle.Text(nard_game_save);

        /// <summary>Opens a save. One that was cut off or altered is refused.</summary>
        public static Game Load(string save) => Load(Encode(save, nameof(save), NARD_MAX_SAVE_BYTES));

        /// <summary>Opens a save from its UTF-8 bytes.</summary>
        public static Game Load(ReadOnlySpan<byte> save)
        {
            nard_game* game;
            fixed (byte* bytes = &Start(save)) Check(nard_game_load(bytes, (nuint)save.Length, &game, Error));
            return new Game(game);
        }

        /// <summary>A separate copy, with the same dice to come. To look ahead, use <see cref="Branch"/>.</summary>
        public Game Clone() => new Game(handle.Copy(nard_game_clone));

        /// <summary>A separate copy, with other dice to come. Dice already thrown stay.</summary>
        public Game Branch(DiceSource dice = default)
        {
            using var game = handle.Borrow();
            nard_dice_source source = dice.Raw;
            nard_game* branch;
            Check(nard_game_branch(game, &source, &branch, Error));
            return new Game(branch);
        }

        /// <summary>Frees the native game now, rather than when it is collected.</summary>
        public void Dispose() => handle.Dispose();

        internal static Handle<nard_game>.Loan Borrow(Game game) =>
            (game ?? throw new ArgumentNullException(nameof(game))).handle.Borrow();

        static nard_game* Begin(Rules rules, nard_position* setup, nard_dice_source dice)
        {
            using var loan = Rules.Borrow(rules);
            nard_game* game;
            Check(setup == null
                ? nard_game_new(loan, &dice, &game, Error)
                : nard_game_from_position(loan, setup, &dice, &game, Error));
            return game;
        }

        nard_game_info Inspect()
        {
            using var game = handle.Borrow();
            nard_game_info info;
            Check(nard_game_inspect(game, &info, Error));
            return info;
        }
    }
}
