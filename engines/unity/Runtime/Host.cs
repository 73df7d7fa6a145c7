using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>An online table with two seats and any number of spectators. It opens no socket and reads no clock.</summary>
    /// <remarks>Texts and the time go in, and texts to send come out. Times are milliseconds on any one clock.</remarks>
    public sealed unsafe class Host : IDisposable
    {
        delegate int Change(nard_host* host, byte* text);

        readonly Handle<nard_host> handle;

        /// <summary>A table with both seats empty. Play begins once a client has come to each.</summary>
        public Host(Terms terms, DiceSource dice = default) : this(Begin(terms, dice.Raw)) { }

        Host(nard_host* pointer) => handle = new Handle<nard_host>(pointer, nard_host_free, nameof(Host));

        /// <summary>What the table plays.</summary>
        public Terms Terms => Terms.Of(Series(), Inspect().clock);

        /// <summary>When a side will run out of time unless it acts. Call <see cref="Tick"/> then.</summary>
        public long? Deadline => Inspect().deadline is > 0 and var time ? (long)Math.Min(time, long.MaxValue) : (long?)null;

        /// <summary>Once play is over, the last game's outcome, which says who won and how.</summary>
        public Outcome? Outcome => Nard.Outcome.Of(Inspect().outcome);

        /// <summary>The side for which a bot must now decide. Look after every change.</summary>
        public Side? WantsBot => SideOrNone(Inspect().wants_bot);

        /// <summary>Whether both players have asked for a rematch.</summary>
        public bool WantsRematch => Inspect().wants_rematch != 0;

        /// <summary>The number of changes so far.</summary>
        public long Number => (long)Inspect().number;

        /// <summary>The last change as one line of JSON, to store under <see cref="Number"/>. No client may see it.</summary>
        public string LastChange => handle.Text(nard_host_last_change);

        /// <summary>Once play is over, who won the table and by how much, and how many of each side's actions a bot made.</summary>
        public (Side? Winner, long Points, long WhiteBotActions, long BlackBotActions)? Result
        {
            get
            {
                if (Outcome == null) return null;
                using var host = handle.Borrow();
                nard_table_result result;
                Check(nard_host_result(host, &result, Error));
                return (SideOrNone(result.winner), result.points, result.bot_actions[0], result.bot_actions[1]);
            }
        }

        /// <summary>The terms as the text that <see cref="FromTerms"/> reads.</summary>
        public string TermsJson => handle.Text(nard_host_terms);

        /// <summary>A table with the terms in a JSON text, such as <c>{"rules": "tavli", "length": 5}</c>.</summary>
        public static Host FromTerms(string terms, DiceSource dice = default)
        {
            nard_host* host;
            nard_dice_source source = dice.Raw;
            fixed (byte* text = Encode(terms, nameof(terms))) Check(nard_host_from_terms(text, &source, &host, Error));
            return new Host(host);
        }

        /// <summary>Whether the table is waiting for a side, whose clock is then running.</summary>
        public bool IsWaitingFor(Side side)
        {
            nard_host_info info = Inspect();
            return info.is_waiting_for[IndexOf(side)] != 0;
        }

        /// <summary>A copy of the game in hand, or of the last one once play is over.</summary>
        public Game Game()
        {
            using var host = handle.Borrow();
            nard_game* game;
            Check(nard_host_game(host, &game, Error));
            return new Game(game);
        }

        /// <summary>A copy of the match: the score and the finished games.</summary>
        public Match Series()
        {
            using var host = handle.Borrow();
            nard_match* series;
            Check(nard_host_series(host, &series, Error));
            return new Match(series);
        }

        /// <summary>Takes a text from the connection that holds a seat, or null for a spectator, and returns what to send.</summary>
        /// <remarks>A bad text throws nothing: it gets a refusal, and changes nothing.</remarks>
        public Message[] Receive(Side? seat, string text, long nowMs)
        {
            using var host = handle.Borrow();
            byte[] bytes = Encode(text, nameof(text), NARD_MAX_REQUEST_BYTES);
            int code = seat is Side side ? IndexOf(side) : NoSide;
            fixed (byte* start = bytes) Check(nard_host_receive(host, code, start, (nuint)bytes.Length, Clock.Millis(nowMs), Error));
            return Messages(host);
        }

        /// <summary>Does what has fallen due, such as ending the match on time, and returns what to send.</summary>
        public Message[] Tick(long nowMs) => Tell((host, _) => nard_host_tick(host, Clock.Millis(nowMs), Error));

        /// <summary>Ends the match as left by a side.</summary>
        public Message[] Abandon(Side side, long nowMs) =>
            Tell((host, _) => nard_host_abandon(host, (int)side, Clock.Millis(nowMs), Error));

        /// <summary>Charges nobody for the time since the last change, such as when the server was down.</summary>
        public Message[] Resume(long nowMs) => Tell((host, _) => nard_host_resume(host, Clock.Millis(nowMs), Error));

        /// <summary>Says that from one time until now a seat, or with null either seat, could not be heard.</summary>
        public Message[] ResumeAfter(long stoppedMs, Side? seat, long nowMs) => Tell((host, _) =>
            nard_host_resume_after(host, Clock.Millis(stoppedMs), seat is Side side ? IndexOf(side) : NoSide, Clock.Millis(nowMs), Error));

        /// <summary>Says that a side's player has no connection. His next text says that he is back.</summary>
        public Message[] Disconnect(Side side, long nowMs) =>
            Tell((host, _) => nard_host_disconnect(host, (int)side, Clock.Millis(nowMs), Error));

        /// <summary>Gives a side's player a name for everyone to see.</summary>
        public Message[] SetName(Side side, string name, long nowMs) =>
            Tell((host, text) => nard_host_set_name(host, (int)side, text, Clock.Millis(nowMs), Error), name);

        /// <summary>Hands a seat to the bot of this name, or with null gives it back.</summary>
        public Message[] HandOver(Side side, string bot, long nowMs) =>
            Tell((host, text) => nard_host_hand_over(host, (int)side, text, Clock.Millis(nowMs), Error), bot);

        /// <summary>Does what a bot has decided for the side that <see cref="WantsBot"/> names.</summary>
        public Message[] ActFor(Side side, GameAction action, long nowMs) =>
            Tell((host, text) => nard_host_act_for(host, (int)side, text, Clock.Millis(nowMs), Error), action.ToString());

        /// <summary>Makes a change that was stored, and returns the update for this host's connections.</summary>
        public Message[] Follow(string change, long nowMs) => Tell((host, _) =>
        {
            byte[] bytes = Encode(change, nameof(change), NARD_MAX_SAVE_BYTES);
            fixed (byte* start = bytes) return nard_host_follow(host, start, (nuint)bytes.Length, Clock.Millis(nowMs), Error);
        });

        /// <summary>Takes back the last change, such as when it could not be stored.</summary>
        public void Revert() => Tell((host, _) => nard_host_revert(host, Error));

        /// <summary>The whole table as JSON. It holds the secret of the dice, so no client may see it.</summary>
        public string Save() => handle.Text(nard_host_save);

        /// <summary>Opens a save. Nobody is charged for the time since its last change: see <see cref="ResumeAfter"/>.</summary>
        public static Host Load(string save)
        {
            nard_host* host;
            byte[] bytes = Encode(save, nameof(save), NARD_MAX_SAVE_BYTES);
            fixed (byte* start = bytes) Check(nard_host_load(start, (nuint)bytes.Length, &host, Error));
            return new Host(host);
        }

        /// <summary>A separate copy.</summary>
        public Host Clone() => new Host(handle.Copy(nard_host_clone));

        /// <summary>Frees the native host now, rather than when it is collected.</summary>
        public void Dispose() => handle.Dispose();

        internal static int IndexOf(Side side) =>
            side is Side.White or Side.Black ? (int)side : throw BadArgument($"{(int)side} is not the code of a side");

        static nard_host* Begin(Terms terms, nard_dice_source dice)
        {
            nard_host* host;
            nard_clock clock = terms.Clock?.Raw ?? default;
            uint length = Natural(terms.Length, nameof(terms.Length));
            fixed (byte* rotation = Encode(terms.Rotation, nameof(terms.Rotation)))
                Check(nard_host_new(rotation, length, terms.Clock == null ? null : &clock, &dice, &host, Error));
            return host;
        }

        Message[] Tell(Change change, string text = null)
        {
            using var host = handle.Borrow();
            fixed (byte* start = text == null ? null : Encode(text, nameof(text))) Check(change(host, start));
            return Messages(host);
        }

        Message[] Messages(nard_host* host)
        {
            var messages = new Message[Inspect().message_count];
            int recipient;
            int* to = &recipient;
            for (uint index = 0; index < messages.Length; index++)
            {
                string text = Text(host, (it, buffer, room, needed, e) => nard_host_message(it, index, to, buffer, room, needed, e));
                messages[index] = new Message((Recipient)(*to), text);
            }
            return messages;
        }

        nard_host_info Inspect()
        {
            using var host = handle.Borrow();
            nard_host_info info;
            Check(nard_host_inspect(host, &info, Error));
            return info;
        }
    }
}
