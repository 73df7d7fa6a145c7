using System;
using System.Collections.Generic;
using System.Linq;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A preset and any overrides. Wherever rules are taken, so is their text or a preset.</summary>
    /// <remarks>Rules never change, and need no disposing.</remarks>
    public sealed unsafe class Rules : IEquatable<Rules>
    {
        readonly Handle<nard_rules> handle;
        readonly nard_rules_info info;
        readonly string text;

        /// <summary>Reads rules such as <c>backgammon</c> or <c>long-nardy first-turn=any</c>.</summary>
        public Rules(string text) : this(Read(text)) { }

        internal Rules(nard_rules* pointer)
        {
            handle = new Handle<nard_rules>(pointer, nard_rules_free, nameof(Rules), isImmutable: true);
            fixed (nard_rules_info* field = &info) Check(nard_rules_inspect(pointer, field, Error));
            text = handle.Text(nard_rules_text);
        }

        /// <summary>The rules that the text names.</summary>
        public static implicit operator Rules(string text) => text == null ? null : new Rules(text);

        /// <summary>The preset, with no overrides.</summary>
        public static implicit operator Rules(Preset preset) => new Rules(preset.Name());

        /// <summary>The game that these rules vary.</summary>
        public Preset Preset => (Preset)info.preset;

        /// <summary>How the men move and meet.</summary>
        public Contact Contact => (Contact)info.contact;

        /// <summary>What the side that wins the opening throw does.</summary>
        public Opening Opening => (Opening)info.opening;

        /// <summary>The number of steps that a double gives: 4 or 2.</summary>
        public int Doubles => info.doubles;

        /// <summary>How much of a roll must be played.</summary>
        public DiceRule Dice => (DiceRule)info.dice;

        /// <summary>What a win scores.</summary>
        public Scoring Scoring => (Scoring)info.scoring;

        /// <summary>The most that a win can score, before the cube.</summary>
        public int MostPoints => (int)info.most_points;

        /// <summary>Whether the doubling cube is used.</summary>
        public bool Cube => info.cube != 0;

        /// <summary>The highest value of the cube.</summary>
        public int MaxCube => (int)info.max_cube;

        /// <summary>Whether, for money, a win with the cube never turned scores 1.</summary>
        public bool Jacoby => info.jacoby != 0;

        /// <summary>Whether, for money, a doubled side may redouble at once and keep the cube.</summary>
        public bool Beavers => info.beavers != 0;

        /// <summary>How many men may leave the head in a turn of Long Nardy.</summary>
        public Head Head => (Head)info.head;

        /// <summary>When two men may leave a full head in Long Nardy.</summary>
        public FirstTurn FirstTurn => (FirstTurn)info.first_turn;

        /// <summary>Which rows of six points are forbidden in a block game, and when.</summary>
        public BlockRule Block => (BlockRule)info.block;

        /// <summary>The number of men that each side has: 15, or fewer if the start of a hit game has fewer.</summary>
        public int Men => info.men;

        /// <summary>Who leads the later games of a match.</summary>
        public Lead Lead => (Lead)info.lead;

        /// <summary>Whether a man who hits in his own home may move on in the same turn.</summary>
        public bool HitAndRun => info.hit_and_run != 0;

        /// <summary>Whether the rearmost man may be moved within his home by a roll that could bear him off.</summary>
        public bool Waste => info.waste != 0;

        /// <summary>How many enemy men close a point in a pin game.</summary>
        public Closed Closed => (Closed)info.closed;

        /// <summary>When a side may bear off in a pin game.</summary>
        public BearOff BearOff => (BearOff)info.bear_off;

        /// <summary>Whether pinning the last man on his starting point ends the game.</summary>
        public Mother Mother => (Mother)info.mother;

        /// <summary>Whether the first man must pass the enemy's head before a second may leave his own.</summary>
        public bool Runner => info.runner != 0;

        /// <summary>The value of every option that this game has, by name.</summary>
        public IReadOnlyDictionary<string, string> Options =>
            handle.Text(nard_rules_options).Split('\n', StringSplitOptions.RemoveEmptyEntries)
                .Select(line => line.Split('=')).ToDictionary(pair => pair[0], pair => pair[1]);

        /// <summary>The starting position, with White to move.</summary>
        public Position Start
        {
            get
            {
                using var rules = handle.Borrow();
                Position start;
                Check(nard_rules_start(rules, &start.Raw, Error));
                return start;
            }
        }

        /// <summary>The preset and its overrides, in the one way that they are written.</summary>
        public override string ToString() => text;

        /// <summary>Whether the preset and every option are the same.</summary>
        public bool Equals(Rules other) => text == other?.text;

        /// <inheritdoc/>
        public override bool Equals(object other) => Equals(other as Rules);

        /// <inheritdoc/>
        public override int GetHashCode() => text.GetHashCode();

        /// <summary>Whether the preset and every option are the same.</summary>
        public static bool operator ==(Rules left, Rules right) => left?.text == right?.text;

        /// <summary>Whether the preset or any option differs.</summary>
        public static bool operator !=(Rules left, Rules right) => !(left == right);

        internal static Handle<nard_rules>.Loan Borrow(Rules rules) =>
            (rules ?? throw new ArgumentNullException(nameof(rules))).handle.Borrow();

        static nard_rules* Read(string text)
        {
            nard_rules* rules;
            fixed (byte* bytes = Encode(text, nameof(text))) Check(nard_rules_new(bytes, &rules, Error));
            return rules;
        }
    }
}
