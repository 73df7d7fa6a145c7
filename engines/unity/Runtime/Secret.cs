using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>The 256 bits from which a game's dice come.</summary>
    public readonly unsafe struct Secret : IEquatable<Secret>
    {
        internal readonly nard_digest Raw;

        Secret(nard_digest raw) => Raw = raw;

        /// <summary>The secret that these 32 bytes are.</summary>
        public Secret(ReadOnlySpan<byte> bytes)
        {
            nard_digest raw;
            var room = new Span<byte>(&raw, sizeof(nard_digest));
            if (bytes.Length != room.Length) throw BadArgument($"a secret has {room.Length} bytes, not {bytes.Length}");
            bytes.CopyTo(room);
            Raw = raw;
        }

        /// <summary>Draws a secret from the operating system.</summary>
        public static Secret Random()
        {
            Secret secret;
            Check(nard_secret_random(&secret.Raw, Error));
            return secret;
        }

        /// <summary>The secret that a seed stands for. Anyone who guesses the seed knows the dice.</summary>
        public static Secret FromSeed(ulong seed)
        {
            Secret secret;
            Check(nard_secret_from_seed(seed, &secret.Raw, Error));
            return secret;
        }

        /// <summary>Reads 64 hexadecimal digits.</summary>
        public static Secret Parse(string text) => new Secret(Parsed<nard_digest>(text, nard_digest_parse));

        /// <summary>Its SHA-256, which a host publishes before the game.</summary>
        public Commitment Commitment
        {
            get
            {
                Commitment commitment;
                fixed (nard_digest* self = &Raw) Check(nard_secret_commitment(self, &commitment.Raw, Error));
                return commitment;
            }
        }

        /// <summary>Its 32 bytes.</summary>
        public byte[] ToBytes()
        {
            fixed (nard_digest* self = &Raw) return Bytes(self).ToArray();
        }

        /// <summary>Its 64 hexadecimal digits, which give away every roll.</summary>
        public override string ToString() => TextOf(Raw, nard_digest_text);

        /// <summary>Whether every bit is the same.</summary>
        public bool Equals(Secret other) => SameBytes(Raw, other.Raw);

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Secret same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => HashBytes(Raw);

        /// <summary>Whether they are equal.</summary>
        public static bool operator ==(Secret left, Secret right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Secret left, Secret right) => !left.Equals(right);
    }

    /// <summary>The SHA-256 of a <see cref="Secret"/>, which binds a host to its dice.</summary>
    public readonly unsafe struct Commitment : IEquatable<Commitment>
    {
        internal readonly nard_digest Raw;

        Commitment(nard_digest raw) => Raw = raw;

        /// <summary>Reads 64 hexadecimal digits.</summary>
        public static Commitment Parse(string text) => new Commitment(Parsed<nard_digest>(text, nard_digest_parse));

        /// <summary>Its 64 hexadecimal digits.</summary>
        public override string ToString() => TextOf(Raw, nard_digest_text);

        /// <summary>Whether every bit is the same.</summary>
        public bool Equals(Commitment other) => SameBytes(Raw, other.Raw);

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Commitment same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => HashBytes(Raw);

        /// <summary>Whether they are equal.</summary>
        public static bool operator ==(Commitment left, Commitment right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Commitment left, Commitment right) => !left.Equals(right);
    }
}
