using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A roll being played by clicks, apart from any game, as in a puzzle.</summary>
    /// <remarks>It offers every step from which a legal play goes on, and no other.</remarks>
    public sealed unsafe class Turn : IDisposable
    {
        readonly Handle<nard_turn> handle;

        /// <summary>Begins to play the dice, unless the game is over.</summary>
        public Turn(Position position, Dice dice) : this(Begin(position, dice)) { }

        Turn(nard_turn* pointer) => handle = new Handle<nard_turn>(pointer, nard_turn_free, nameof(Turn));

        /// <summary>The position as the turn began.</summary>
        public Position Position
        {
            get
            {
                using var turn = handle.Borrow();
                Position value;
                Check(nard_turn_position(turn, &value.Raw, Error));
                return value;
            }
        }

        /// <summary>The men as they stand now, with the same side still to move.</summary>
        public Position Board
        {
            get
            {
                using var turn = handle.Borrow();
                Position value;
                Check(nard_turn_board(turn, &value.Raw, Error));
                return value;
            }
        }

        /// <summary>The roll.</summary>
        public Dice Dice => Nard.Dice.Of(Inspect().dice).Value;

        /// <summary>The steps made so far.</summary>
        public StepList Steps => StepsOf(Inspect());

        /// <summary>Whether the steps are a whole play. It is so at once if the only play is a pass.</summary>
        public bool IsComplete => Inspect().is_complete != 0;

        /// <summary>The dice not yet used, higher first. A double is listed once for each step it still gives.</summary>
        public int[] DiceLeft() => DiceLeftOf(Inspect());

        /// <summary>The steps that can be made now, rearmost man first, then higher die first.</summary>
        public Step[] LegalSteps() => handle.List<nard_step, Step>(nard_turn_legal_steps);

        /// <summary>Writes the legal steps and returns their number, making no garbage.</summary>
        /// <remarks><see cref="Nard.Step.MaxLegal"/> places always suffice.</remarks>
        public int LegalSteps(Span<Step> steps)
        {
            using var turn = handle.Borrow();
            nuint count;
            fixed (Step* start = steps)
                Check(nard_turn_legal_steps(turn, (nard_step*)start, (nuint)steps.Length, &count, Error));
            return (int)count;
        }

        /// <summary>Everywhere that the man on a point can go now, fewest steps first.</summary>
        /// <remarks>A target is listed twice only if the routes leave different boards, as when one hits.</remarks>
        public Route[] Routes(int origin) => handle.List<nard_route, Route>(
            (turn, routes, room, needed, e) => nard_turn_routes(turn, origin, routes, room, needed, e));

        /// <summary>Writes a man's routes and returns their number, making no garbage.</summary>
        /// <remarks><see cref="Route.MaxLegal"/> places always suffice.</remarks>
        public int Routes(int origin, Span<Route> routes)
        {
            using var turn = handle.Borrow();
            nuint count;
            fixed (Route* start = routes)
                Check(nard_turn_routes(turn, origin, (nard_route*)start, (nuint)routes.Length, &count, Error));
            return (int)count;
        }

        /// <summary>Moves the man on a point by one die. A step never ends the turn.</summary>
        /// <exception cref="IllegalException">He cannot go; its reason says why.</exception>
        public Step Step(int origin, int die)
        {
            using var turn = handle.Borrow();
            Step step;
            Check(nard_turn_step(turn, origin, die, &step.Raw, Error));
            return step;
        }

        /// <summary>Takes a man to a point in the fewest steps, as a drag or a second click does.</summary>
        /// <exception cref="IllegalException">He cannot go; its reason says why.</exception>
        public Route MoveMan(int origin, int target)
        {
            using var turn = handle.Borrow();
            Route route;
            Check(nard_turn_move_man(turn, origin, target, &route.Raw, Error));
            return route;
        }

        /// <summary>What one tap on a man, or on a target, most plausibly means. Nothing moves.</summary>
        /// <exception cref="IllegalException">It can mean nothing; its reason says why.</exception>
        public Route TapRoute(int point)
        {
            using var turn = handle.Borrow();
            Route route;
            Check(nard_turn_tap_route(turn, point, &route.Raw, Error));
            return route;
        }

        /// <summary>The steps that can be made now without giving up any legal play.</summary>
        public Step[] ForcedSteps() => handle.List<nard_step, Step>(nard_turn_forced_steps);

        /// <summary>Whether there are dice to play, and every way to finish the turn leaves the same position.</summary>
        public bool IsForced()
        {
            using var turn = handle.Borrow();
            int answer;
            Check(nard_turn_is_forced(turn, &answer, Error));
            return answer != 0;
        }

        /// <summary>Good steps to finish the turn, if the sides have passed each other for good; otherwise none.</summary>
        public Step[] RaceSteps() => handle.List<nard_step, Step>(nard_turn_race_steps);

        /// <summary>Takes back the last step of this turn, and returns it.</summary>
        public Step Undo()
        {
            using var turn = handle.Borrow();
            Step step;
            Check(nard_turn_undo(turn, &step.Raw, Error));
            return step;
        }

        /// <summary>The play that the steps make, if they are complete.</summary>
        public Play Finish()
        {
            using var turn = handle.Borrow();
            Play play;
            Check(nard_turn_finish(turn, &play.Raw, Error));
            return play;
        }

        /// <summary>A separate copy.</summary>
        public Turn Clone() => new Turn(handle.Copy(nard_turn_clone));

        /// <summary>Frees the native turn now, rather than when it is collected.</summary>
        public void Dispose() => handle.Dispose();

        internal static StepList StepsOf(nard_turn_info info) =>
            new StepList(info.step_count, info.steps0, info.steps1, info.steps2, info.steps3);

        internal static int[] DiceLeftOf(nard_turn_info info)
        {
            var dice = new int[info.dice_left_count];
            for (int i = 0; i < dice.Length; i++) dice[i] = info.dice_left[i];
            return dice;
        }

        static nard_turn* Begin(Position position, Dice dice)
        {
            nard_turn* turn;
            Check(nard_turn_new(&position.Raw, dice.Raw, &turn, Error));
            return turn;
        }

        nard_turn_info Inspect()
        {
            using var turn = handle.Borrow();
            nard_turn_info info;
            Check(nard_turn_inspect(turn, &info, Error));
            return info;
        }
    }
}
