using System;
using System.Threading;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>An opponent for every game. It never changes and remembers nothing, so threads may share it.</summary>
    /// <remarks>
    /// Its answers are the same on every machine, unless a deadline or a cancellation cuts a search short.
    /// It then throws nothing, and gives its best answer so far.
    /// </remarks>
    public sealed unsafe partial class Bot : IDisposable
    {
        readonly Handle<nard_bot> handle;

        /// <summary>Makes a bot.</summary>
        /// <param name="level">How well it plays.</param>
        /// <param name="seed">Decides the mistakes of the levels below <see cref="Level.Advanced"/>.</param>
        /// <param name="budget">The most evaluations for one decision, or 0 for the default.</param>
        /// <param name="deadline">The most time for one decision, if there is a limit.</param>
        /// <param name="net">A net to use in place of the built-in ones. The bot then plays only its game.</param>
        public Bot(Level level, ulong seed = 0, int budget = 0, TimeSpan? deadline = null, Net net = null)
            : this(Make(level, seed, budget, deadline, net)) { }

        Bot(nard_bot* pointer)
        {
            handle = new Handle<nard_bot>(pointer, nard_bot_free, nameof(Bot), isImmutable: true);
            int level;
            double skill;
            Check(nard_bot_level(pointer, &level, Error));
            Check(nard_bot_skill(pointer, &skill, Error));
            (Level, Skill) = ((Level)level, skill);
        }

        /// <summary>How well it plays. If its skill is between two levels, this is the lower.</summary>
        public Level Level { get; }

        /// <summary>Its strength, from 0 (<see cref="Level.Random"/>) to 1 (<see cref="Level.Master"/>).</summary>
        public double Skill { get; }

        /// <summary>A null bot is lent as NULL.</summary>
        internal static Handle<nard_bot>.Loan Borrow(Bot bot) => bot == null ? default : bot.handle.Borrow();

        /// <summary>A copy of another strength, from 0 to 1.</summary>
        public Bot WithSkill(double skill)
        {
            using var bot = handle.Borrow();
            nard_bot* copy;
            Check(nard_bot_with_skill(bot, skill, &copy, Error));
            return new Bot(copy);
        }

        /// <summary>A copy that offers to resign once no dice could change the result.</summary>
        public Bot WithResigning(bool resigns = true)
        {
            using var bot = handle.Borrow();
            nard_bot* copy;
            Check(nard_bot_with_resigning(bot, resigns ? 1 : 0, &copy, Error));
            return new Bot(copy);
        }

        /// <summary>Its play, for money and without the cube.</summary>
        public Play Choose(Position position, Dice dice, CancellationToken cancellation = default)
        {
            using var bot = handle.Borrow();
            using var flag = new CancelFlag(cancellation);
            Play play;
            Check(nard_bot_choose(bot, &position.Raw, dice.Raw, flag.Pointer, &play.Raw, Error));
            return play;
        }

        /// <summary>Every legal play, best first, for money.</summary>
        public Ranked[] Rank(Position position, Dice dice, CancellationToken cancellation = default)
        {
            using var flag = new CancelFlag(cancellation);
            nard_position raw = position.Raw;
            nard_position* start = &raw;
            return handle.List<nard_ranked, Ranked>((bot, plays, room, needed, e) =>
                nard_bot_rank(bot, start, dice.Raw, flag.Pointer, plays, room, needed, e));
        }

        /// <summary>Every legal play of a game's dice, best first, at its match score and cube.</summary>
        public Ranked[] Hint(Game game, CancellationToken cancellation = default)
        {
            using var loan = Game.Borrow(game);
            using var flag = new CancelFlag(cancellation);
            nard_game* state = loan;
            return handle.List<nard_ranked, Ranked>(
                (bot, plays, room, needed, e) => nard_bot_hint(bot, state, flag.Pointer, plays, room, needed, e));
        }

        /// <summary>As <see cref="Hint"/>, for a situation such as an XGID gives.</summary>
        public Ranked[] RankAt(Situation situation, CancellationToken cancellation = default)
        {
            using var loan = Situation.Borrow(situation);
            using var flag = new CancelFlag(cancellation);
            nard_situation* asked = loan;
            return handle.List<nard_ranked, Ranked>(
                (bot, plays, room, needed, e) => nard_bot_rank_at(bot, asked, flag.Pointer, plays, room, needed, e));
        }

        /// <summary>The chances of the side to move, before it rolls.</summary>
        public Chances Evaluate(Position position, CancellationToken cancellation = default)
        {
            using var bot = handle.Borrow();
            using var flag = new CancelFlag(cancellation);
            Chances chances;
            Check(nard_bot_evaluate(bot, &position.Raw, flag.Pointer, &chances.Raw, Error));
            return chances;
        }

        /// <summary>What to do with the cube, when the side on roll may double or has just done so.</summary>
        public CubeAdvice CubeAdvice(Game game, CancellationToken cancellation = default)
        {
            using var bot = handle.Borrow();
            using var state = Game.Borrow(game);
            using var flag = new CancelFlag(cancellation);
            CubeAdvice advice;
            Check(nard_bot_cube_advice(bot, state, flag.Pointer, &advice.Raw, Error));
            return advice;
        }

        /// <summary>As <see cref="CubeAdvice"/>, for a situation such as an XGID gives.</summary>
        public CubeAdvice CubeAdviceAt(Situation situation, CancellationToken cancellation = default)
        {
            using var bot = handle.Borrow();
            using var asked = Situation.Borrow(situation);
            using var flag = new CancelFlag(cancellation);
            CubeAdvice advice;
            Check(nard_bot_cube_advice_at(bot, asked, flag.Pointer, &advice.Raw, Error));
            return advice;
        }

        /// <summary>White's chance of winning a match from a score, between equal players.</summary>
        public float MatchEquity(Rules rules, Score score)
        {
            using var bot = handle.Borrow();
            using var loan = Rules.Borrow(rules);
            float equity;
            Check(nard_bot_match_equity(bot, loan, &score.Raw, &equity, Error));
            return equity;
        }

        /// <summary>What it would do for the side to act, the cube included. It only reads the game.</summary>
        public GameAction Decide(Game game, CancellationToken cancellation = default)
        {
            using var bot = handle.Borrow();
            using var state = Game.Borrow(game);
            using var flag = new CancelFlag(cancellation);
            GameAction action;
            Check(nard_bot_decide(bot, state, flag.Pointer, &action.Raw, Error));
            return action;
        }

        /// <summary>Does the one action that <see cref="Decide"/> gives, and says what happened.</summary>
        public GameEvent[] Act(Game game, CancellationToken cancellation = default)
        {
            using var bot = handle.Borrow();
            using var state = Game.Borrow(game);
            using var flag = new CancelFlag(cancellation);
            Check(nard_bot_act(bot, state, flag.Pointer, Error));
            return game.Events();
        }

        /// <summary>Frees the native bot. Searches already begun still finish.</summary>
        public void Dispose() => handle.Dispose();

        Bot Clone() => new Bot(handle.Copy(nard_bot_clone));

        static nard_bot* Make(Level level, ulong seed, int budget, TimeSpan? deadline, Net net)
        {
            if (deadline < TimeSpan.Zero) throw BadArgument($"deadline cannot be negative, but is {deadline}");
            var options = new nard_bot_options
            {
                size = (uint)sizeof(nard_bot_options),
                level = (int)level,
                seed = seed,
                budget = Natural(budget, nameof(budget)),
                // In C, 0 means no limit.
                deadline_microseconds = deadline is { } limit ? (ulong)Math.Max(1, limit.TotalMilliseconds * 1000) : 0,
            };
            using var weights = net == null ? default : net.Borrow();
            nard_bot* bot;
            Check(nard_bot_new(&options, weights, &bot, Error));
            return bot;
        }
    }
}
