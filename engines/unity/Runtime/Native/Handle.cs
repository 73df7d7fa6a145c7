using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Nard.Native
{
    /// <summary>Owns a native object, and lends it to one call at a time, or to any number if it never changes.</summary>
    sealed unsafe class Handle<T> : SafeHandle where T : unmanaged
    {
        public delegate void Free(T* pointer);

        public delegate int Copier(T* source, T** copy, nard_error* error);

        readonly Free free;
        readonly string owner;
        readonly bool isImmutable;
        volatile bool isDisposed;

        public Handle(T* pointer, Free free, string owner, bool isImmutable = false) : base(IntPtr.Zero, true)
        {
            (this.free, this.owner, this.isImmutable) = (free, owner, isImmutable);
            SetHandle((IntPtr)pointer);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Until the loan is disposed, no other thread can change the object or free it.</summary>
        public Loan Borrow()
        {
            if (isDisposed) throw new ObjectDisposedException(owner);
            bool isHeld = false;
            DangerousAddRef(ref isHeld);
            if (!isImmutable) Monitor.Enter(this);
            return new Loan(this);
        }

        public string Text(Fill<T, byte> fill)
        {
            using var loan = Borrow();
            return Calls.Text<T>(loan, fill);
        }

        public TPublic[] List<TItem, TPublic>(Fill<T, TItem> fill) where TItem : unmanaged where TPublic : unmanaged
        {
            using var loan = Borrow();
            return Calls.List<T, TItem, TPublic>(loan, fill);
        }

        public T* Copy(Copier copier)
        {
            using var loan = Borrow();
            T* copy;
            Calls.Check(copier(loan, &copy, Calls.Error));
            return copy;
        }

        protected override void Dispose(bool disposing)
        {
            isDisposed = true;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            free((T*)handle);
            return true;
        }

        /// <summary>The default loan is of nothing, and stands for NULL.</summary>
        public readonly ref struct Loan
        {
            readonly Handle<T> lender;

            public Loan(Handle<T> lender) => this.lender = lender;

            public static implicit operator T*(Loan loan) => loan.lender == null ? null : (T*)loan.lender.handle;

            public void Dispose()
            {
                if (lender == null) return;
                if (!lender.isImmutable) Monitor.Exit(lender);
                lender.DangerousRelease();
            }
        }
    }
}
