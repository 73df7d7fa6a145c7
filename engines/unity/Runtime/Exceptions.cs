using System;

namespace Nard
{
    /// <summary>A refusal by the library. The refused call changed nothing.</summary>
    public class NardException : Exception
    {
        internal NardException(Reason reason, string message, Exception cause = null) : base(message, cause) =>
            Reason = reason;

        /// <summary>The cause, to test or translate. The wording of the message may change between releases.</summary>
        public Reason Reason { get; }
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
