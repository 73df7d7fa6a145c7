using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A match as a <c>.mat</c> file has it: the players, the games, and any problems in reading it.</summary>
    public sealed unsafe class Record : IDisposable
    {
        readonly Handle<nard_record> handle;

        Record(nard_record* pointer) => handle = new Handle<nard_record>(pointer, nard_record_free, nameof(Record));

        /// <summary>Reads a match file. Faults in its games become problems; only what is no match file throws.</summary>
        /// <remarks>A byte-order mark decides the encoding, then a name such as <c>windows-1251</c>, then UTF-8.</remarks>
        public static Record Read(ReadOnlySpan<byte> file, string encoding = null)
        {
            nard_record* record;
            fixed (byte* bytes = &Start(file), label = encoding == null ? null : Encode(encoding, nameof(encoding)))
                Check(nard_record_read(bytes, (nuint)file.Length, label, &record, Error));
            return new Record(record);
        }

        /// <summary>Reads the text of a match file.</summary>
        public static Record Parse(string text) => Read(Encode(text, nameof(text), NARD_MAX_RECORD_BYTES));

        /// <summary>The record of a match, with the game in progress if there is one.</summary>
        public static Record FromMatch(Match match, Game inProgress = null)
        {
            using var series = Match.Borrow(match);
            using var game = inProgress == null ? default : Nard.Game.Borrow(inProgress);
            nard_record* record;
            Check(nard_record_from_match(series, game, &record, Error));
            return new Record(record);
        }

        /// <summary>The record of one game, finished or not, at the score that it began at.</summary>
        public static Record FromGame(Game game)
        {
            using var state = Nard.Game.Borrow(game);
            nard_record* record;
            Check(nard_record_from_game(state, &record, Error));
            return new Record(record);
        }

        /// <summary>The rules of the first game: backgammon, unless a tag says otherwise.</summary>
        public Rules Rules
        {
            get
            {
                using var record = handle.Borrow();
                nard_rules* rules;
                Check(nard_record_rules(record, &rules, Error));
                return new Rules(rules);
            }
        }

        /// <summary>The games that the match plays in turn, as the text that a new Match takes.</summary>
        public string Rotation => handle.Text(nard_record_rotation);

        /// <summary>The length of the match, and the score after the last game.</summary>
        public Score Score => new Score(Inspect().score);

        /// <summary>A player's name. Any control character in it is spelled out, so it is safe to print.</summary>
        public string Player(Side side) =>
            handle.Text((it, text, room, needed, e) => nard_record_player(it, (int)side, text, room, needed, e));

        /// <summary>Names a player.</summary>
        public void SetPlayer(Side side, string name)
        {
            using var record = handle.Borrow();
            fixed (byte* text = Encode(name, nameof(name))) Check(nard_record_set_player(record, (int)side, text, Error));
        }

        /// <summary>The other tags, such as Site and EventDate, in the file's order.</summary>
        public KeyValuePair<string, string>[] Tags()
        {
            var tags = new KeyValuePair<string, string>[Inspect().tag_count];
            for (uint i = 0; i < tags.Length; i++)
                tags[i] = KeyValuePair.Create(
                    handle.Text((it, text, room, needed, e) => nard_record_tag_name(it, i, text, room, needed, e)),
                    handle.Text((it, text, room, needed, e) => nard_record_tag_value(it, i, text, room, needed, e)));
            return tags;
        }

        /// <summary>The result and the line of each game, in order.</summary>
        public RecordedGame[] Games() => handle.List<nard_recorded_game, RecordedGame>(nard_record_games);

        /// <summary>A copy of a game, counted from 0, up to its first fault if it has one.</summary>
        public Game Game(int index)
        {
            using var record = handle.Borrow();
            nard_game* game;
            Check(nard_record_game(record, Natural(index, nameof(index)), &game, Error));
            return new Game(game);
        }

        /// <summary>The faults that reading found, in order of line.</summary>
        public Problem[] Problems()
        {
            nard_problem[] faults = handle.List<nard_problem, nard_problem>(nard_record_problems);
            var problems = new Problem[faults.Length];
            for (uint i = 0; i < faults.Length; i++)
                problems[i] = new Problem(faults[i],
                    handle.Text((it, text, room, needed, e) => nard_record_problem_message(it, i, text, room, needed, e)));
            return problems;
        }

        /// <summary>The text of a match file, which reads back as the same match. One too long to be read is refused.</summary>
        public string ToMat() => handle.Text(nard_record_to_mat);

        /// <summary>The match, to play on or to save. Refused unless every game was played as the rules allow.</summary>
        public Match ToMatch()
        {
            using var record = handle.Borrow();
            nard_match* match;
            Check(nard_record_to_match(record, &match, Error));
            return new Match(match);
        }

        /// <summary>A separate copy.</summary>
        public Record Clone() => new Record(handle.Copy(nard_record_clone));

        /// <summary>Frees the native record now, rather than when it is collected.</summary>
        public void Dispose() => handle.Dispose();

        nard_record_info Inspect()
        {
            using var record = handle.Borrow();
            nard_record_info info;
            Check(nard_record_inspect(record, &info, Error));
            return info;
        }
    }

    /// <summary>What a record says of one of its games.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RecordedGame
    {
        internal readonly nard_recorded_game Raw;

        /// <summary>The result. Prefer it to the game's own, which has none after a fault.</summary>
        public Outcome? Outcome => Nard.Outcome.Of(Raw.outcome);

        /// <summary>The line of the file at which the game begins, from 1; 0 if it came from no file.</summary>
        public int Line => (int)Raw.line;

        /// <summary>Whether every move was read: false if a fault broke the game off.</summary>
        public bool IsWhole => Raw.is_whole != 0;
    }

    /// <summary>A fault in a match file, which did not stop the rest being read.</summary>
    public sealed class Problem
    {
        internal Problem(nard_problem raw, string message) =>
            (Line, Reason, Message) = ((int)raw.line, (Reason)raw.reason, message);

        /// <summary>The line of the file, from 1.</summary>
        public int Line { get; }

        /// <summary>The rule that was broken, or <see cref="Reason.BadRecord"/> for a fault of the file itself.</summary>
        public Reason Reason { get; }

        /// <summary>What is wrong, and what was done about it.</summary>
        public string Message { get; }

        /// <summary>The line and the message.</summary>
        public override string ToString() => $"line {Line}: {Message}";
    }
}
