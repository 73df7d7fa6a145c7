using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>The stable names of enum values, as text forms spell them in every language.</summary>
    public static unsafe class Names
    {
        delegate byte* Namer(int code);

        /// <summary>Such as <c>white</c>.</summary>
        public static string Name(this Side side) => Of((int)side, nard_side_name, nameof(side));

        /// <summary>Such as <c>long-nardy</c>.</summary>
        public static string Name(this Preset preset) => Of((int)preset, nard_preset_name, nameof(preset));

        /// <summary>Such as <c>pin</c>.</summary>
        public static string Name(this Contact contact) => Of((int)contact, nard_contact_name, nameof(contact));

        /// <summary>Such as <c>double-offered</c>.</summary>
        public static string Name(this Phase phase) => Of((int)phase, nard_phase_name, nameof(phase));

        /// <summary>Such as <c>borne-off</c>.</summary>
        public static string Name(this Ending ending) => Of((int)ending, nard_ending_name, nameof(ending));

        /// <summary>Such as <c>head-rule</c>.</summary>
        public static string Name(this Reason reason) => Of((int)reason, nard_reason_name, nameof(reason));

        /// <summary>Such as <c>expert</c>.</summary>
        public static string Name(this Level level) => Of((int)level, nard_level_name, nameof(level));

        /// <summary>The level that has this name.</summary>
        public static Level ParseLevel(string text) => (Level)Parsed<int>(text, nard_level_parse);

        static string Of(int code, Namer namer, string noun)
        {
            RequireLibrary();
            return Decode(namer(code)) ?? throw BadArgument($"{code} is not the code of any {noun}");
        }
    }
}
