using System;
using System.Runtime.InteropServices;
using System.Text;
using static Nard.Native.NativeMethods;

namespace Nard.Native
{
    /// <summary>A call that writes a list or a text into the caller's buffer.</summary>
    unsafe delegate int Fill<TSource, TItem>(
        TSource* source, TItem* buffer, nuint capacity, nuint* needed, nard_error* error)
        where TSource : unmanaged where TItem : unmanaged;

    /// <summary>A call that reads a value from its text.</summary>
    unsafe delegate int Parser<T>(byte* text, T* value, nard_error* error) where T : unmanaged;

    /// <summary>The conventions of the C interface: errors, buffers and text.</summary>
    static unsafe class Calls
    {
        /// <summary>NARD_SIDE_NONE, which csbindgen passes over for being negative.</summary>
        public const int NoSide = -1;

        [ThreadStatic] static ErrorSlot slot;

        /// <summary>The last argument of every call that can fail, so no call precedes the check of the ABI.</summary>
        public static nard_error* Error => (slot ??= new ErrorSlot()).Pointer;

        /// <summary>Checks the ABI before a call that takes no <see cref="Error"/>.</summary>
        public static void RequireLibrary() => _ = Error;

        public static void Check(int status)
        {
            if (status != NARD_OK) throw Failure(status, Error);
        }

        public static Exception Failure(int status, nard_error* error)
        {
            var reason = (Reason)error->reason;
            string message = Decode(error->message);
            return status switch
            {
                NARD_MALFORMED or NARD_SHORT_BUFFER => new MalformedException(reason, message) { Raw = *error },
                NARD_ILLEGAL => new IllegalException(reason, message) { Raw = *error },
                NARD_WRONG_PHASE => new PhaseException(reason, message) { Raw = *error },
                NARD_CANCELLED => new OperationCanceledException(message),
                _ => new NardException(reason, message) { Raw = *error },
            };
        }

        public static MalformedException BadArgument(string message) =>
            new MalformedException(Reason.BadArgument, message);

        public static uint Natural(int number, string name) =>
            number >= 0 ? (uint)number : throw BadArgument($"{name} cannot be negative, but is {number}");

        public static Side? SideOrNone(int code) => code == NoSide ? null : (Side?)code;

        public static string Decode(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        /// <summary>A file's text as UTF-8: no more of it than the library needs to see that it is too long.</summary>
        public static byte[] Encode(string text, string name, nuint limit)
        {
            if (text == null) throw new ArgumentNullException(name);
            return Encoding.UTF8.GetBytes(text.Substring(0, Math.Min(text.Length, (int)limit + 1)));
        }

        /// <summary>A short text as UTF-8 with its closing NUL.</summary>
        public static byte[] Encode(string text, string name)
        {
            byte[] bytes = Encode(text, name, NARD_MAX_TEXT_BYTES);
            if (Array.IndexOf(bytes, (byte)0) >= 0) throw BadArgument($"{name} holds a NUL character");
            Array.Resize(ref bytes, bytes.Length + 1);
            return bytes;
        }

        public static T Parsed<T>(string text, Parser<T> parse) where T : unmanaged
        {
            T value;
            fixed (byte* bytes = Encode(text, nameof(text))) Check(parse(bytes, &value, Error));
            return value;
        }

        /// <summary>The items, as a public struct whose one field is the native struct.</summary>
        public static TPublic[] List<TSource, TItem, TPublic>(TSource* source, Fill<TSource, TItem> fill)
            where TSource : unmanaged where TItem : unmanaged where TPublic : unmanaged
        {
            const int firstTryBytes = 4096;
            nuint needed;
            int capacity = firstTryBytes / sizeof(TItem);
            ulong* scratch = stackalloc ulong[firstTryBytes / sizeof(ulong)];
            int status = fill(source, (TItem*)scratch, (nuint)capacity, &needed, Error);
            if (status != NARD_SHORT_BUFFER)
            {
                Check(status);
                return new ReadOnlySpan<TPublic>(scratch, (int)needed).ToArray();
            }
            var items = new TPublic[needed];
            fixed (TPublic* start = items) Check(fill(source, (TItem*)start, needed, null, Error));
            return items;
        }

        public static string Text<T>(T* source, Fill<T, byte> fill) where T : unmanaged
        {
            byte[] bytes = List<T, byte, byte>(source, fill);
            return Encoding.UTF8.GetString(bytes, 0, bytes.Length - 1);
        }

        public static string TextOf<T>(T value, Fill<T, byte> fill) where T : unmanaged => Text(&value, fill);

        /// <summary>For pinning: Debian's Mono cannot pin or index a ReadOnlySpan itself.</summary>
        public static ref byte Start(ReadOnlySpan<byte> bytes) => ref MemoryMarshal.GetReference(bytes);

        public static ReadOnlySpan<byte> Bytes<T>(T* value) where T : unmanaged =>
            new ReadOnlySpan<byte>(value, sizeof(T));

        public static bool SameBytes<T>(T left, T right) where T : unmanaged =>
            Bytes(&left).SequenceEqual(Bytes(&right));

        public static int HashBytes<T>(T value) where T : unmanaged
        {
            var hash = new HashCode();
            for (int word = 0; word < sizeof(T) / sizeof(int); word++) hash.Add(((int*)&value)[word]);
            return hash.ToHashCode();
        }

        sealed class ErrorSlot
        {
            public readonly nard_error* Pointer = (nard_error*)Marshal.AllocHGlobal(sizeof(nard_error));

            public ErrorSlot()
            {
                try
                {
                    int status = nard_abi_check(NARD_ABI_VERSION, Pointer);
                    if (status != NARD_OK) throw Failure(status, Pointer);
                }
                catch (Exception cause) when (
                    cause is DllNotFoundException or EntryPointNotFoundException or BadImageFormatException)
                {
                    const string message = "the native library nard is missing, or is not built for this platform: "
                        + "assemble the package with Tools~/package.py, which puts it under Plugins";
                    throw new NardException(Reason.Unsupported, message, cause);
                }
            }

            ~ErrorSlot() => Marshal.FreeHGlobal((IntPtr)Pointer);
        }
    }
}
