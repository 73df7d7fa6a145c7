using System;
using System.Collections.Generic;
using System.Linq;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>An option that a rules text can override, for a menu of house rules.</summary>
    public sealed unsafe class RuleOption
    {
        readonly nuint index;

        RuleOption(int index) => this.index = (nuint)index;

        /// <summary>Every option.</summary>
        public static IReadOnlyList<RuleOption> All
        {
            get
            {
                RequireLibrary();
                return Enumerable.Range(0, (int)nard_option_count()).Select(index => new RuleOption(index)).ToArray();
            }
        }

        /// <summary>Its name in a rules text.</summary>
        public string Name => TextOf(index, (i, text, room, needed, e) => nard_option_name(*i, text, room, needed, e));

        /// <summary>One line on what it decides.</summary>
        public string Summary =>
            TextOf(index, (i, text, room, needed, e) => nard_option_summary(*i, text, room, needed, e));

        /// <summary>The values that it takes; none for <c>start</c>, which takes one side of a position.</summary>
        public IReadOnlyList<string> Values =>
            TextOf(index, (i, text, room, needed, e) => nard_option_values(*i, text, room, needed, e))
                .Split(' ', StringSplitOptions.RemoveEmptyEntries);

        /// <summary>Whether the preset has this option.</summary>
        public bool AppliesTo(Preset preset)
        {
            int applies;
            Check(nard_option_applies_to(index, (int)preset, &applies, Error));
            return applies != 0;
        }

        /// <summary>Its name.</summary>
        public override string ToString() => Name;
    }
}
