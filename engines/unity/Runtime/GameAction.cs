using System.Runtime.InteropServices;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>Something that a side does, with a stable text such as <c>roll</c> or <c>play 24/13</c>.</summary>
    /// <remarks>It is the other bindings' Action, named so as not to clash with <see cref="System.Action"/>.</remarks>
    public readonly unsafe struct GameAction
    {
        internal readonly nard_action Raw;

        internal GameAction(nard_action raw) => Raw = raw;

        /// <summary>Reads an action, such as <c>roll</c>, <c>play 24/13</c> or <c>resign 2</c>.</summary>
        public static GameAction Parse(string text) => new GameAction(Parsed<nard_action>(text, nard_action_parse));

        /// <summary>What it does.</summary>
        public ActionKind Kind => (ActionKind)Raw.kind;

        /// <summary>The dice of an opening throw or a roll, if it names them.</summary>
        public Dice? Dice => Nard.Dice.Of(Raw.dice);

        /// <summary>The points of a resignation; otherwise 0.</summary>
        public int Points => (int)Raw.points;

        /// <summary>Its stable text.</summary>
        public override string ToString()
        {
            fixed (byte* text = Raw.text) return Decode(text);
        }
    }

    /// <summary>One line of a game's history, such as <c>white roll 65</c>: what a host sends to its clients.</summary>
    public readonly unsafe struct Entry
    {
        readonly nard_entry raw;

        internal Entry(nard_entry raw) => this.raw = raw;

        /// <summary>Reads a line of a history.</summary>
        public static Entry Parse(string text) => new Entry(Parsed<nard_entry>(text, nard_entry_parse));

        /// <summary>Who acted. The opening throw counts as White's.</summary>
        public Side Side => (Side)raw.side;

        /// <summary>What was done.</summary>
        public GameAction Action => new GameAction(raw.action);

        /// <summary>Its stable text.</summary>
        public override string ToString() => $"{Side.Name()} {Action}";
    }

    /// <summary>Something that an action brought about, for a game to show.</summary>
    /// <remarks>It is the other bindings' Event, named so as not to clash with Unity's.</remarks>
    [StructLayout(LayoutKind.Sequential)]
    public readonly unsafe struct GameEvent
    {
        internal readonly nard_event Raw;

        /// <summary>What it tells of, and so which of the step, the entry and the outcome it has.</summary>
        public EventKind Kind => (EventKind)Raw.kind;

        /// <summary>Who stepped or acted; null for the end of the game.</summary>
        public Side? Side => SideOrNone(Raw.side);

        /// <summary>The step of a play.</summary>
        public Step? Step => Kind == EventKind.Stepped ? new Step(Raw.step) : (Step?)null;

        /// <summary>The new entry in the history.</summary>
        public Entry? Entry =>
            Kind == EventKind.Acted ? new Entry(new nard_entry { side = Raw.side, action = Raw.action }) : (Entry?)null;

        /// <summary>How the game ended.</summary>
        public Outcome? Outcome => Nard.Outcome.Of(Raw.outcome);

        /// <summary>Such as <c>white step 24/18</c>, <c>white play 24/13</c> or <c>over: white wins 2 points</c>.</summary>
        public override string ToString()
        {
            fixed (byte* text = Raw.text) return Decode(text);
        }
    }
}
