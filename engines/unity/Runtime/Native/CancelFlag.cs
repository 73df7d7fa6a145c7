using System;
using System.Threading;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard.Native
{
    /// <summary>The native flag that follows a cancellation token for the length of one call.</summary>
    sealed unsafe class CancelFlag : IDisposable
    {
        public readonly nard_cancel* Pointer;
        readonly CancellationTokenRegistration registration;

        public CancelFlag(CancellationToken token)
        {
            if (!token.CanBeCanceled) return;
            nard_cancel* flag;
            Check(nard_cancel_new(&flag, Error));
            Pointer = flag;
            registration = token.Register(() => Check(nard_cancel_cancel(Pointer, Error)));
        }

        public void Dispose()
        {
            // This waits for a cancellation under way, so the flag is never set once freed.
            registration.Dispose();
            if (Pointer != null) nard_cancel_free(Pointer);
        }
    }
}
