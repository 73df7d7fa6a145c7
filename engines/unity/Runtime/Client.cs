using System;
using System.Collections.Generic;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A player's or a spectator's copy of an online table, which checks all that the host says.</summary>
    /// <remarks>
    /// Call <see cref="Connect"/> on each new connection, and <see cref="Receive"/> for each text that arrives. After any
    /// call, send what <see cref="Outgoing"/> returns.
    /// </remarks>
    public sealed unsafe class Client : IDisposable
    {
        readonly Handle<nard_client> handle;

        /// <summary>A client that knows nothing yet. Its entropy comes from the key, or from the operating system.</summary>
        public Client(Secret? key = null) : this(Begin(key)) { }

        Client(nard_client* pointer) => handle = new Handle<nard_client>(pointer, nard_client_free, nameof(Client));

        /// <summary>The side that this client plays: null for a spectator, and before the host has answered.</summary>
        public Side? Seat => SideOrNone(Inspect().seat);

        /// <summary>What the table plays, once the host has answered.</summary>
        public Terms? Terms => Series() is Match series ? Nard.Terms.Of(series, Inspect().clock) : (Terms?)null;

        /// <summary>Once play is over, the last game's outcome, which says who won and how.</summary>
        public Outcome? Outcome => Nard.Outcome.Of(Inspect().outcome);

        /// <summary>Whether it is this player's turn to act, with no action of his still on its way.</summary>
        public bool CanAct => Inspect().can_act != 0;

        /// <summary>What the host was caught at, or null. The client then refuses to go on.</summary>
        public NardException Fault
        {
            get
            {
                using var client = handle.Borrow();
                int status = nard_client_fault(client, Error);
                return status == NARD_OK ? null : (NardException)Failure(status, Error);
            }
        }

        /// <summary>Whether a side has ever come to its seat.</summary>
        public bool HasJoined(Side side)
        {
            nard_client_info info = Inspect();
            return info.has_joined[Host.IndexOf(side)] != 0;
        }

        /// <summary>Whether the table is waiting for a side, whose clock is then running.</summary>
        public bool IsWaitingFor(Side side)
        {
            nard_client_info info = Inspect();
            return info.is_waiting_for[Host.IndexOf(side)] != 0;
        }

        /// <summary>The time that a side has left, if there is a clock. Use the clock that <see cref="Receive"/> was given.</summary>
        public Clock? TimeLeft(Side side, long nowMs)
        {
            using var client = handle.Borrow();
            nard_clock left;
            Check(nard_client_time_left(client, (int)side, Clock.Millis(nowMs), &left, Error));
            return Clock.OrNone(Inspect().clock) == null ? null : (Clock?)new Clock(left);
        }

        /// <summary>A copy of the game in hand with the steps made so far, or null before the host has answered.</summary>
        public Game Game()
        {
            using var client = handle.Borrow();
            if (Inspect().is_welcomed == 0) return null;
            nard_game* game;
            Check(nard_client_game(client, &game, Error));
            return new Game(game);
        }

        /// <summary>A copy of the match, whose finished games have had their dice checked; or null before the host has answered.</summary>
        public Match Series()
        {
            using var client = handle.Borrow();
            if (Inspect().is_welcomed == 0) return null;
            nard_match* series;
            Check(nard_client_series(client, &series, Error));
            return new Match(series);
        }

        /// <summary>Asks the host for all that this client has missed. Any unanswered request is sent again after that.</summary>
        public void Connect()
        {
            using var client = handle.Borrow();
            Check(nard_client_connect(client, Error));
        }

        /// <summary>The texts to send to the host, in order. Each is returned once.</summary>
        public string[] Outgoing()
        {
            var texts = new List<string>();
            while (handle.Text(nard_client_outgoing) is { Length: > 0 } text) texts.Add(text);
            return texts.ToArray();
        }

        /// <summary>Takes a text from the host, and says what happened. The time is only for <see cref="TimeLeft"/>.</summary>
        /// <exception cref="IllegalException">The host was caught cheating: tell the player.</exception>
        public Notice[] Receive(string text, long nowMs = 0)
        {
            using var client = handle.Borrow();
            byte[] bytes = Encode(text, nameof(text), NARD_MAX_UPDATE_BYTES);
            fixed (byte* start = bytes) Check(nard_client_receive(client, start, (nuint)bytes.Length, Clock.Millis(nowMs), Error));
            return handle.List<nard_notice, Notice>(nard_client_notices);
        }

        /// <summary>Asks for an action, such as <c>roll</c>, <c>play 24/13</c> or <c>abandon</c>. It happens when the host says so.</summary>
        public void Act(string action)
        {
            using var client = handle.Borrow();
            fixed (byte* text = Encode(action, nameof(action))) Check(nard_client_act(client, text, Error));
        }

        /// <summary>Asks for an action, such as a bot's decision.</summary>
        public void Act(GameAction action) => Act(action.ToString());

        /// <summary>As a game's. The man moves at once here, and everyone else sees it too.</summary>
        public Step Step(int origin, int die)
        {
            using var client = handle.Borrow();
            Step step;
            Check(nard_client_step(client, origin, die, &step.Raw, Error));
            return step;
        }

        /// <summary>As a game's, for everyone to see.</summary>
        public Route MoveMan(int origin, int target)
        {
            using var client = handle.Borrow();
            Route route;
            Check(nard_client_move_man(client, origin, target, &route.Raw, Error));
            return route;
        }

        /// <summary>As a game's, for everyone to see.</summary>
        public Step Undo()
        {
            using var client = handle.Borrow();
            Step step;
            Check(nard_client_undo(client, &step.Raw, Error));
            return step;
        }

        /// <summary>Asks to end the turn with the steps made, and returns their play.</summary>
        public Play EndTurn()
        {
            using var client = handle.Borrow();
            Play play;
            Check(nard_client_end_turn(client, &play.Raw, Error));
            return play;
        }

        /// <summary>Asks for what is no action in a game: <c>ping</c>, <c>claim</c>, <c>stop</c>, <c>rematch</c> or <c>rewind</c>.</summary>
        public void Ask(string request)
        {
            using var client = handle.Borrow();
            fixed (byte* text = Encode(request, nameof(request))) Check(nard_client_ask(client, text, Error));
        }

        /// <summary>Who is in a side's seat. The bot is null unless one plays it.</summary>
        public (string Name, bool IsPresent, string Bot, bool WantsRematch) Player(Side side)
        {
            using var client = handle.Borrow();
            nard_player_info info;
            Check(nard_client_player(client, (int)side, 0, &info, Error));
            return (Decode(info.name), info.is_present != 0, info.has_bot != 0 ? Decode(info.bot) : null, info.wants_rematch != 0);
        }

        /// <summary>The table's terms as JSON.</summary>
        public string TermsJson => handle.Text(nard_client_terms);

        /// <summary>The whole client as JSON. It holds the key, so the host must not see it.</summary>
        public string Save() => handle.Text(nard_client_save);

        /// <summary>Opens a save. <see cref="Connect"/> then brings it up to date.</summary>
        public static Client Load(string save)
        {
            nard_client* client;
            byte[] bytes = Encode(save, nameof(save), NARD_MAX_SAVE_BYTES);
            fixed (byte* start = bytes) Check(nard_client_load(start, (nuint)bytes.Length, &client, Error));
            return new Client(client);
        }

        /// <summary>A separate copy.</summary>
        public Client Clone() => new Client(handle.Copy(nard_client_clone));

        /// <summary>Frees the native client now, rather than when it is collected.</summary>
        public void Dispose() => handle.Dispose();

        static nard_client* Begin(Secret? key)
        {
            nard_client* client;
            nard_digest digest = key?.Raw ?? default;
            Check(nard_client_new(key == null ? null : &digest, &client, Error));
            return client;
        }

        nard_client_info Inspect()
        {
            using var client = handle.Borrow();
            nard_client_info info;
            Check(nard_client_inspect(client, &info, Error));
            return info;
        }
    }
}
