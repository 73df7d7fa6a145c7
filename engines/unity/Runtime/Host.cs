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

        /// <summary>Ends the match if a side has run out of time, and returns what to send.</summary>
        public Message[] Tick(long nowMs)
        {
            using var host = handle.Borrow();
            Check(nard_host_tick(host, Clock.Millis(nowMs), Error));
            return Messages(host);
        }

        /// <summary>Ends the match as left by a side, and returns what to send.</summary>
        public Message[] Abandon(Side side, long nowMs)
        {
            using var host = handle.Borrow();
            Check(nard_host_abandon(host, (int)side, Clock.Millis(nowMs), Error));
            return Messages(host);
        }

        /// <summary>Charges nobody for the time since the last change, such as when the server was down.</summary>
        public void Resume(long nowMs)
        {
            using var host = handle.Borrow();
            Check(nard_host_resume(host, Clock.Millis(nowMs), Error));
        }

        /// <summary>The whole table as JSON. It holds the secret of the dice, so no client may see it.</summary>
        public string Save() => handle.Text(nard_host_save);

        /// <summary>Opens a save. Its clocks have run on meanwhile, unless you <see cref="Resume"/> it.</summary>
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
