using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    public sealed unsafe partial class Game
    {
        /// <summary>Whether the side to act may double now.</summary>
        public bool CanDouble => Inspect().can_double != 0;

        /// <summary>Whether any win already gives the side on roll the match, so that tournaments forbid it to double.</summary>
        public bool IsCubeDead => Inspect().is_cube_dead != 0;

        /// <summary>Whether the side to act may beaver now.</summary>
        public bool CanBeaver => Inspect().can_beaver != 0;

        /// <summary>The points offered, before the cube, while a resignation waits for its answer.</summary>
        public int? Resignation => Inspect().resignation is > 0 and var points ? (int?)points : null;

        /// <summary>Offers to double the stakes, before rolling.</summary>
        public void OfferDouble()
        {
            using var game = handle.Borrow();
            Check(nard_game_offer_double(game, Error));
        }

        /// <summary>Takes the double, and with it the cube.</summary>
        public void Take()
        {
            using var game = handle.Borrow();
            Check(nard_game_take(game, Error));
        }

        /// <summary>Drops the double, losing the cube's value before it.</summary>
        public void Drop()
        {
            using var game = handle.Borrow();
            Check(nard_game_drop(game, Error));
        }

        /// <summary>Takes the double and redoubles at once, keeping the cube.</summary>
        public void Beaver()
        {
            using var game = handle.Borrow();
            Check(nard_game_beaver(game, Error));
        }

        /// <summary>Offers to resign for so many points times the cube. Either side may; by default it is the side to act.</summary>
        public void Resign(int points, Side? side = null)
        {
            using var game = handle.Borrow();
            Check(side is Side named ? nard_game_concede(game, (int)named, points, Error) : nard_game_resign(game, points, Error));
        }

        /// <summary>Accepts the resignation.</summary>
        public void Accept()
        {
            using var game = handle.Borrow();
            Check(nard_game_accept(game, Error));
        }

        /// <summary>Declines the resignation. The game goes on where it was.</summary>
        public void Decline()
        {
            using var game = handle.Borrow();
            Check(nard_game_decline(game, Error));
        }

        /// <summary>Gives up the game for a side, whoever is to act, for the most that the position can still lose.</summary>
        public void Forfeit(Side side)
        {
            using var game = handle.Borrow();
            Check(nard_game_forfeit(game, (int)side, Error));
        }

        /// <summary>Leaves for a side, which loses the match. For money it costs the most that the position could still lose.</summary>
        public void Abandon(Side side)
        {
            using var game = handle.Borrow();
            Check(nard_game_abandon(game, (int)side, Error));
        }

        /// <summary>Ends the game because a side has run out of time. It costs the same as leaving.</summary>
        public void TimeOut(Side side)
        {
            using var game = handle.Borrow();
            Check(nard_game_time_out(game, (int)side, Error));
        }
    }
}
