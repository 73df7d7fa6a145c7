using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    public sealed unsafe partial class Game
    {
        /// <summary>A hash of what both players can see, equal on every platform and in every language.</summary>
        public ulong StateHash
        {
            get
            {
                using var game = handle.Borrow();
                ulong hash;
                Check(nard_game_state_hash(game, &hash, Error));
                return hash;
            }
        }

        /// <summary>What binds the host to its dice, unless they are supplied.</summary>
        public Commitment? Commitment
        {
            get
            {
                using var game = handle.Borrow();
                if (Inspect().has_commitment == 0) return null;
                Commitment commitment;
                Check(nard_game_commitment(game, &commitment.Raw, Error));
                return commitment;
            }
        }

        /// <summary>The secret of the dice, to be revealed once the game is over. A view has none.</summary>
        public Secret? Secret
        {
            get
            {
                using var game = handle.Borrow();
                if (Inspect().has_secret == 0) return null;
                Secret secret;
                Check(nard_game_secret(game, &secret.Raw, Error));
                return secret;
            }
        }

        /// <summary>Does an action, such as <c>play 24/13</c>, for a side, if it may, and says what happened.</summary>
        /// <remarks>For a client's actions: while the game has its secret, named dice are refused.</remarks>
        public GameEvent[] Apply(Side side, string action)
        {
            using var game = handle.Borrow();
            fixed (byte* text = Encode(action, nameof(action))) Check(nard_game_apply(game, (int)side, text, Error));
            return Events();
        }

        /// <summary>Does an action for a side, if it may, and says what happened.</summary>
        public GameEvent[] Apply(Side side, GameAction action) => Apply(side, action.ToString());

        /// <summary>Follows a host, by doing an entry of its history.</summary>
        public GameEvent[] Apply(Entry entry) => Apply(entry.Side, entry.Action);

        /// <summary>A copy that is safe to send to a client: it has the commitment, but tells no future roll.</summary>
        public Game View() => new Game(handle.Copy(nard_game_view));

        /// <summary>The entropy that a side added; empty if none.</summary>
        public byte[] Entropy(Side side) => handle.List<byte, byte>(
            (game, bytes, room, needed, e) => nard_game_entropy(game, (int)side, bytes, room, needed, e));

        /// <summary>Mixes a side's bytes into every throw. Each may do so once, before the first throw.</summary>
        public void AddEntropy(Side side, ReadOnlySpan<byte> entropy)
        {
            using var game = handle.Borrow();
            fixed (byte* bytes = &Start(entropy))
                Check(nard_game_add_entropy(game, (int)side, bytes, (nuint)entropy.Length, Error));
        }

        /// <summary>Throws unless this is the earlier game, as it was or played on, with its commitment and entropy.</summary>
        public void VerifyFollows(Game earlier)
        {
            // A copy, since two threads that each held one of the games and waited for the other would never go on.
            using Game copy = (earlier ?? throw new ArgumentNullException(nameof(earlier))).Clone();
            using var game = handle.Borrow();
            using var before = Borrow(copy);
            Check(nard_game_verify_follows(game, before, Error));
        }

        /// <summary>Throws unless the secret is the one committed to, and gives every throw so far.</summary>
        public void VerifyDice(Secret secret)
        {
            using var game = handle.Borrow();
            Check(nard_game_verify_dice(game, &secret.Raw, Error));
        }

        internal GameEvent[] Events() => handle.List<nard_event, GameEvent>(nard_game_events);
    }
}
