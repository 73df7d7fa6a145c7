using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    public sealed unsafe partial class Game
    {
        /// <summary>The steps made so far in this turn.</summary>
        public StepList Steps => Turn.StepsOf(Inspect().turn);

        /// <summary>Whether <see cref="EndTurn"/> would succeed.</summary>
        public bool CanEndTurn => Inspect().can_end_turn != 0;

        /// <summary>The dice not yet used, higher first. A double is listed once for each step it still gives.</summary>
        public int[] DiceLeft() => Turn.DiceLeftOf(Inspect().turn);

        /// <summary>Rolls, making the opening throw first if it is due, and returns the dice to play.</summary>
        public Dice Roll()
        {
            using var game = handle.Borrow();
            Dice dice;
            Check(nard_game_roll(game, &dice.Raw, Error));
            return dice;
        }

        /// <summary>Rolls the caller's own dice.</summary>
        public void Roll(Dice dice)
        {
            using var game = handle.Borrow();
            Check(nard_game_roll_with(game, dice.Raw, Error));
        }

        /// <summary>Makes the opening throw, again after each tie, and returns the deciding one.</summary>
        public Dice ThrowOpening()
        {
            using var game = handle.Borrow();
            Dice dice;
            Check(nard_game_throw_opening(game, &dice.Raw, Error));
            return dice;
        }

        /// <summary>Makes the opening throw with these dice, White's first. After a tie it is still due.</summary>
        public void ThrowOpening(Dice dice)
        {
            using var game = handle.Borrow();
            Check(nard_game_throw_opening_with(game, dice.Raw, Error));
        }

        /// <summary>Every legal play of the dice, from the start of the turn.</summary>
        public Play[] LegalPlays() => handle.List<nard_play, Play>(nard_game_legal_plays);

        /// <summary>Writes the legal plays and returns their number, making no garbage.</summary>
        /// <remarks><see cref="Nard.Play.MaxLegal"/> places always suffice.</remarks>
        public int LegalPlays(Span<Play> plays)
        {
            using var game = handle.Borrow();
            nuint count;
            fixed (Play* start = plays)
                Check(nard_game_legal_plays(game, (nard_play*)start, (nuint)plays.Length, &count, Error));
            return (int)count;
        }

        /// <summary>Makes a whole play, in place of any steps made so far, and ends the turn.</summary>
        public void Play(Play play)
        {
            using var game = handle.Borrow();
            Check(nard_game_play(game, &play.Raw, Error));
        }

        /// <summary>Makes the play that a text means, such as <c>24/18 13/8</c> or <c>pass</c>, and returns it.</summary>
        public Play Play(string text)
        {
            using var game = handle.Borrow();
            Play play;
            fixed (byte* bytes = Encode(text, nameof(text))) Check(nard_game_play_text(game, bytes, &play.Raw, Error));
            return play;
        }

        /// <summary>The steps that can be made now, rearmost man first, then higher die first.</summary>
        public Step[] LegalSteps() => handle.List<nard_step, Step>(nard_game_legal_steps);

        /// <summary>Writes the legal steps and returns their number, making no garbage.</summary>
        /// <remarks><see cref="Nard.Step.MaxLegal"/> places always suffice.</remarks>
        public int LegalSteps(Span<Step> steps)
        {
            using var game = handle.Borrow();
            nuint count;
            fixed (Step* start = steps)
                Check(nard_game_legal_steps(game, (nard_step*)start, (nuint)steps.Length, &count, Error));
            return (int)count;
        }

        /// <summary>Everywhere that the man on a point can go now, fewest steps first.</summary>
        /// <remarks>A target is listed twice only if the routes leave different boards, as when one hits.</remarks>
        public Route[] Routes(int origin) => handle.List<nard_route, Route>(
            (game, routes, room, needed, e) => nard_game_routes(game, origin, routes, room, needed, e));

        /// <summary>Writes a man's routes and returns their number, making no garbage.</summary>
        /// <remarks><see cref="Route.MaxLegal"/> places always suffice.</remarks>
        public int Routes(int origin, Span<Route> routes)
        {
            using var game = handle.Borrow();
            nuint count;
            fixed (Route* start = routes)
                Check(nard_game_routes(game, origin, (nard_route*)start, (nuint)routes.Length, &count, Error));
            return (int)count;
        }

        /// <summary>Moves the man on a point by one die. A step never ends the turn.</summary>
        /// <exception cref="IllegalException">He cannot go; its reason says why.</exception>
        public Step Step(int origin, int die)
        {
            using var game = handle.Borrow();
            Step step;
            Check(nard_game_step(game, origin, die, &step.Raw, Error));
            return step;
        }

        /// <summary>Takes a man to a point in the fewest steps, as a drag or a second click does.</summary>
        /// <exception cref="IllegalException">He cannot go; its reason says why.</exception>
        public Route MoveMan(int origin, int target)
        {
            using var game = handle.Borrow();
            Route route;
            Check(nard_game_move_man(game, origin, target, &route.Raw, Error));
            return route;
        }

        /// <summary>What one tap on a man, or on a target, most plausibly means. Nothing moves.</summary>
        /// <exception cref="IllegalException">It can mean nothing; its reason says why.</exception>
        public Route TapRoute(int point)
        {
            using var game = handle.Borrow();
            Route route;
            Check(nard_game_tap_route(game, point, &route.Raw, Error));
            return route;
        }

        /// <summary>The steps that can be made now without giving up any legal play.</summary>
        public Step[] ForcedSteps() => handle.List<nard_step, Step>(nard_game_forced_steps);

        /// <summary>Whether there are dice to play, and every way to finish the turn leaves the same position.</summary>
        public bool IsForced()
        {
            using var game = handle.Borrow();
            int answer;
            Check(nard_game_is_forced(game, &answer, Error));
            return answer != 0;
        }

        /// <summary>Good steps to finish the turn, if the sides have passed each other for good; otherwise none.</summary>
        public Step[] RaceSteps() => handle.List<nard_step, Step>(nard_game_race_steps);

        /// <summary>Takes back the last step of this turn, and returns it.</summary>
        public Step Undo()
        {
            using var game = handle.Borrow();
            Step step;
            Check(nard_game_undo(game, &step.Raw, Error));
            return step;
        }

        /// <summary>Ends the turn with the steps made, and returns their play. Nothing passes by itself.</summary>
        public Play EndTurn()
        {
            using var game = handle.Borrow();
            Play play;
            Check(nard_game_end_turn(game, &play.Raw, Error));
            return play;
        }

        /// <summary>Takes back the last play and all after it. Its side has the same dice to play.</summary>
        public void TakeBack()
        {
            using var game = handle.Borrow();
            Check(nard_game_take_back(game, Error));
        }
    }
}
