using System;
using Nard.Native;

namespace Nard
{
    /// <summary>A refusal by the library. The refused call changed nothing.</summary>
    public class NardException : Exception
    {
        /// <summary>As the library gave it, with its facts; all zero if this assembly refused the call itself.</summary>
        internal nard_error Raw;

        internal NardException(Reason reason, string message, Exception cause = null) : base(message, cause) =>
            Reason = reason;

        /// <summary>The cause, to test or translate. The wording of the message may change between releases.</summary>
        public Reason Reason { get; }

        /// <summary>One thing that it is about, such as its "point", "die" or "side"; null if it has none.</summary>
        public unsafe string Fact(string name)
        {
            if (Raw.reason == 0) return null;
            string fact = Calls.TextOf(Raw, (raw, text, room, needed, e) =>
            {
                fixed (byte* key = Calls.Encode(name, nameof(name)))
                    return NativeMethods.nard_error_fact(raw, key, text, room, needed, e);
            });
            return fact == "" ? null : fact;
        }
    }

    /// <summary>A text, a file or an argument makes no sense.</summary>
    public sealed class MalformedException : NardException
    {
        internal MalformedException(Reason reason, string message) : base(reason, message) { }
    }

    /// <summary>The rules forbid the step, the play or the offer.</summary>
    public sealed class IllegalException : NardException
    {
        internal IllegalException(Reason reason, string message) : base(reason, message) { }
    }

    /// <summary>The call came in the wrong phase, or from the wrong side.</summary>
    public sealed class PhaseException : NardException
    {
        internal PhaseException(Reason reason, string message) : base(reason, message) { }
    }
}
