using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>Trained weights that judge the positions of one game, as for house rules. It never changes.</summary>
    public sealed unsafe class Net : IDisposable
    {
        readonly Handle<nard_net> handle;

        Net(nard_net* pointer) => handle = new Handle<nard_net>(pointer, nard_net_free, nameof(Net), isImmutable: true);

        /// <summary>Reads the bytes of a net file. One that is damaged is refused with the cause.</summary>
        public static Net FromBytes(ReadOnlySpan<byte> file)
        {
            nard_net* net;
            fixed (byte* bytes = &Start(file)) Check(nard_net_from_bytes(bytes, (nuint)file.Length, &net, Error));
            return new Net(net);
        }

        /// <summary>The rules that it was trained for.</summary>
        public Rules Rules
        {
            get
            {
                using var net = handle.Borrow();
                nard_rules* rules;
                Check(nard_net_rules(net, &rules, Error));
                return new Rules(rules);
            }
        }

        /// <summary>How many games it learned from.</summary>
        public ulong Games
        {
            get
            {
                using var net = handle.Borrow();
                ulong games;
                Check(nard_net_games(net, &games, Error));
                return games;
            }
        }

        /// <summary>Frees the native net. Bots that were given it keep their own.</summary>
        public void Dispose() => handle.Dispose();

        internal Handle<nard_net>.Loan Borrow() => handle.Borrow();
    }
}
