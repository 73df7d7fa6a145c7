using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>The native library's version and limits.</summary>
    public static unsafe class Library
    {
        /// <summary>The version of the C interface that this assembly needs. Any other is refused.</summary>
        public static int AbiVersion => (int)NARD_ABI_VERSION;

        /// <summary>The most bytes in the text of rules, a position, dice, a play or an action.</summary>
        public const int MaxTextBytes = (int)NARD_MAX_TEXT_BYTES;

        /// <summary>The most bytes in the save of a game or a match.</summary>
        public const int MaxSaveBytes = (int)NARD_MAX_SAVE_BYTES;

        /// <summary>The most bytes in a match file.</summary>
        public const int MaxRecordBytes = (int)NARD_MAX_RECORD_BYTES;

        /// <summary>The most bytes of entropy that one side can add.</summary>
        public const int MaxEntropyBytes = (int)NARD_MAX_ENTROPY_BYTES;

        /// <summary>The longest match.</summary>
        public const int MaxMatchLength = (int)NARD_MAX_MATCH_LENGTH;

        /// <summary>The most actions in a game, after which it can only be given up.</summary>
        public const int MaxActions = (int)NARD_MAX_ACTIONS;

        /// <summary>The most games in a match's rotation.</summary>
        public const int MaxRotationGames = (int)NARD_MAX_ROTATION_GAMES;

        /// <summary>The greatest depth of a perft.</summary>
        public const int MaxPerftDepth = (int)NARD_MAX_PERFT_DEPTH;

        /// <summary>The native library's release, such as <c>0.2.0</c>. Reading it loads and checks the library.</summary>
        public static string Version
        {
            get
            {
                RequireLibrary();
                return Decode(nard_version());
            }
        }

        /// <summary>Whether the native library was built with the bot.</summary>
        public static bool HasBot
        {
            get
            {
                RequireLibrary();
                return nard_has_bot() != 0;
            }
        }
    }
}
