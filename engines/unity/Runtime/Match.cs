using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>Games played for points, with the Crawford rule. It hands out each game and takes it back.</summary>
    public sealed unsafe class Match : IDisposable
    {
        readonly Handle<nard_match> handle;

        /// <summary>A match to so many points, or for money, with no end, if that is 0.</summary>
        public Match(Rules rules, int length, DiceSource dice = default) : this(Begin(rules, length, dice.Raw)) { }

        /// <summary>A match whose dice follow from a seed.</summary>
        public Match(Rules rules, int length, ulong seed) : this(rules, length, DiceSource.FromSeed(seed)) { }

        /// <summary>From the text of one game's rules, or of games played in turn: <c>tavli</c>, or rules joined by +.</summary>
        public Match(string rules, int length, DiceSource dice = default) : this(Begin(rules, length, dice.Raw)) { }

        /// <summary>From the text of rules or of a rotation, with dice that follow from a seed.</summary>
        public Match(string rules, int length, ulong seed) : this(rules, length, DiceSource.FromSeed(seed)) { }

        internal Match(nard_match* pointer) => handle = new Handle<nard_match>(pointer, nard_match_free, nameof(Match));

        /// <summary>The rules of the game to play now, or of the last one once the match is over.</summary>
        public Rules Rules
        {
            get
            {
                using var match = handle.Borrow();
                nard_rules* rules;
                Check(nard_match_rules(match, &rules, Error));
                return new Rules(rules);
            }
        }

        /// <summary>The games that the match plays in turn, as the text that the constructor takes.</summary>
        public string Rotation => handle.Text(nard_match_rotation);

        /// <summary>The length, the points so far, and whether the next game is the Crawford game.</summary>
        public Score Score => new Score(Inspect().score);

        /// <summary>The side that has won the match, if any.</summary>
        public Side? Winner => SideOrNone(Inspect().winner);

        /// <summary>The number of finished games.</summary>
        public int GameCount => (int)Inspect().game_count;

        /// <summary>A copy of a finished game, counted from 0.</summary>
        public Game Game(int index)
        {
            using var match = handle.Borrow();
            nard_game* game;
            Check(nard_match_game(match, Natural(index, nameof(index)), &game, Error));
            return new Game(game);
        }

        /// <summary>The game to play now: the one in progress as it stands, or else a new one.</summary>
        /// <remarks>The match sees what is played in it, but not in a clone of it.</remarks>
        public Game NextGame()
        {
            using var match = handle.Borrow();
            nard_game* game;
            Check(nard_match_next_game(match, &game, Error));
            return new Game(game);
        }

        /// <summary>Checks that the game is the one handed out and is over, and scores it.</summary>
        public void Record(Game game)
        {
            using var match = handle.Borrow();
            using var finished = Nard.Game.Borrow(game);
            Check(nard_match_record(match, finished, Error));
        }

        /// <summary>Gives up the match for a side: abandons the game in progress, or else the next, and records it.</summary>
        public void Abandon(Side side, Game inProgress = null)
        {
            using var match = handle.Borrow();
            using var game = inProgress == null ? default : Nard.Game.Borrow(inProgress);
            Check(nard_match_abandon(match, (int)side, game, Error));
        }

        /// <summary>A copy that is safe to send to a client: it holds no secret of any game.</summary>
        public Match View() => new Match(handle.Copy(nard_match_view));

        /// <summary>The whole match as JSON, with the game in progress. Pass a game only if play went on in a clone.</summary>
        public string Save(Game inProgress = null)
        {
            using var match = handle.Borrow();
            using var loan = inProgress == null ? default : Nard.Game.Borrow(inProgress);
            nard_game* game = loan;
            return Text<nard_match>(match, (it, text, room, needed, e) => nard_match_save(it, game, text, room, needed, e));
        }

        /// <summary>Opens a save. One that was cut off or altered is refused.</summary>
        public static Match Load(string save) => Load(Encode(save, nameof(save), NARD_MAX_SAVE_BYTES));

        /// <summary>Opens a save from its UTF-8 bytes.</summary>
        public static Match Load(ReadOnlySpan<byte> save)
        {
            nard_match* match;
            fixed (byte* bytes = &Start(save)) Check(nard_match_load(bytes, (nuint)save.Length, &match, Error));
            return new Match(match);
        }

        /// <summary>A separate copy, with the same dice to come.</summary>
        public Match Clone() => new Match(handle.Copy(nard_match_clone));

        /// <summary>A separate copy, with other dice to come. Its next game is a branch of the one in progress.</summary>
        public Match Branch(Game inProgress = null, DiceSource dice = default)
        {
            using var match = handle.Borrow();
            using var game = inProgress == null ? default : Nard.Game.Borrow(inProgress);
            nard_dice_source source = dice.Raw;
            nard_match* branch;
            Check(nard_match_branch(match, game, &source, &branch, Error));
            return new Match(branch);
        }

        /// <summary>Frees the native match now, rather than when it is collected.</summary>
        public void Dispose() => handle.Dispose();

        internal static Handle<nard_match>.Loan Borrow(Match match) =>
            (match ?? throw new ArgumentNullException(nameof(match))).handle.Borrow();

        static nard_match* Begin(Rules rules, int length, nard_dice_source dice)
        {
            using var loan = Rules.Borrow(rules);
            nard_match* match;
            Check(nard_match_new(loan, Natural(length, nameof(length)), &dice, &match, Error));
            return match;
        }

        static nard_match* Begin(string rules, int length, nard_dice_source dice)
        {
            nard_match* match;
            fixed (byte* text = Encode(rules, nameof(rules)))
                Check(nard_match_from_rotation(text, Natural(length, nameof(length)), &dice, &match, Error));
            return match;
        }

        nard_match_info Inspect()
        {
            using var match = handle.Borrow();
            nard_match_info info;
            Check(nard_match_inspect(match, &info, Error));
            return info;
        }
    }
}
