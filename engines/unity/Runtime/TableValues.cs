using System.Runtime.InteropServices;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>One side's time at a table: what it starts with, or what it has left.</summary>
    public readonly struct Clock
    {
        /// <summary>A delay for each turn and a reserve for the match, in milliseconds.</summary>
        public Clock(long delayMs, long reserveMs) => (DelayMs, ReserveMs) = (delayMs, reserveMs);

        internal Clock(nard_clock raw) : this((long)raw.delay_ms, (long)raw.reserve_ms) { }

        /// <summary>The time that a turn may take for free.</summary>
        public long DelayMs { get; }

        /// <summary>The time for the whole match, which runs once the delay is spent.</summary>
        public long ReserveMs { get; }

        internal nard_clock Raw => new nard_clock { delay_ms = Millis(DelayMs), reserve_ms = Millis(ReserveMs) };

        internal static Clock? OrNone(nard_clock raw) => (raw.delay_ms | raw.reserve_ms) == 0 ? null : (Clock?)new Clock(raw);

        internal static ulong Millis(long time) =>
            time >= 0 ? (ulong)time : throw BadArgument($"a time cannot be negative, but is {time}");
    }

    /// <summary>What a table plays.</summary>
    public readonly struct Terms
    {
        /// <summary>A match to so many points, or one game for money if that is 0.</summary>
        public Terms(string rotation, int length, Clock? clock = null) => (Rotation, Length, Clock) = (rotation, length, clock);

        /// <summary>The text of rules, or of games played in turn, such as <c>tavli</c>.</summary>
        public string Rotation { get; }

        /// <summary>The points that win the match, or 0 for one game for money.</summary>
        public int Length { get; }

        /// <summary>The time that each side starts with, if the table has a clock.</summary>
        public Clock? Clock { get; }

        internal static Terms Of(Match series, nard_clock clock)
        {
            using (series) return new Terms(series.Rotation, series.Score.Length, Nard.Clock.OrNone(clock));
        }
    }

    /// <summary>A text for a host's owner to send.</summary>
    public readonly unsafe struct Message
    {
        internal Message(Recipient to, string text) => (To, Text) = (to, text);

        /// <summary>Who is to get it.</summary>
        public Recipient To { get; }

        /// <summary>JSON, on one line.</summary>
        public string Text { get; }

        /// <summary>A refusal of the server's own, such as of an unknown link, in the form that clients read.</summary>
        public static Message Refusal(Reason reason, string text)
        {
            Fill<byte, byte> write = (it, buffer, room, needed, e) => nard_host_refusal((int)reason, it, buffer, room, needed, e);
            fixed (byte* bytes = Encode(text, nameof(text))) return new Message(Recipient.Sender, Calls.Text(bytes, write));
        }
    }

    /// <summary>Something that a client has learned, for a game to show.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly unsafe struct Notice
    {
        internal readonly nard_notice Raw;

        /// <summary>What it tells of, and so which of the other properties it has.</summary>
        public NoticeKind Kind => (NoticeKind)Raw.kind;

        /// <summary>Who joined, stepped, undid or acted.</summary>
        public Side? Side => SideOrNone(Raw.side);

        /// <summary>The step that was made or taken back.</summary>
        public Step? Step => Kind is NoticeKind.Stepped or NoticeKind.Undone ? new Step(Raw.step) : (Step?)null;

        /// <summary>The new entry in the history.</summary>
        public Entry? Entry =>
            Kind == NoticeKind.Acted ? new Entry(new nard_entry { side = Raw.side, action = Raw.action }) : (Entry?)null;

        /// <summary>The result of the game that ended.</summary>
        public Outcome? Outcome => Nard.Outcome.Of(Raw.outcome);

        /// <summary>The cause of a refusal or a warning, or null.</summary>
        public NardException Error
        {
            get
            {
                nard_error error = Raw.error;
                return error.status == NARD_OK ? null : (NardException)Failure(error.status, &error);
            }
        }

        /// <summary>A line for a log, such as <c>white step 24/18</c>.</summary>
        public override string ToString()
        {
            fixed (byte* text = Raw.text) return Decode(text);
        }
    }
}
