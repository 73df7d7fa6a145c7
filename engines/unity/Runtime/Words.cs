using System;
using System.Collections.Generic;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A value to fill a line with: a number, or a text that is never interpreted.</summary>
    public readonly struct Fact
    {
        internal readonly string Text;
        internal readonly long Number;

        Fact(string text, long number) => (Text, Number) = (text, number);

        /// <summary>A number, which chooses a plural form.</summary>
        public static implicit operator Fact(long number) => new Fact(null, number);

        /// <summary>A side, for the facts <c>side</c> and <c>winner</c>.</summary>
        public static implicit operator Fact(Side side) => side.Name();

        /// <summary>A text, such as a player's name.</summary>
        public static implicit operator Fact(string text) => new Fact(text ?? "", 0);
    }

    /// <summary>The lines of one language, each under a key such as <c>action-roll</c> or <c>title-fevga</c>.</summary>
    public sealed unsafe class Words : IDisposable
    {
        readonly Handle<nard_words> handle;

        /// <summary>The words for a code or a locale, such as <c>fa</c> or <c>tr-TR</c>. An unknown one gives English.</summary>
        public Words(string language) : this(Make(language)) { }

        internal Words(nard_words* pointer) => handle = new Handle<nard_words>(pointer, nard_words_free, nameof(Words));

        /// <summary>The code of each built-in language, with its name in that language.</summary>
        public static IReadOnlyList<(string Code, string Name)> Languages
        {
            get
            {
                RequireLibrary();
                var all = new (string, string)[nard_language_count()];
                for (nuint i = 0; i < (nuint)all.Length; i++)
                    all[i] = (TextOf(i, (index, text, room, needed, e) => nard_language_code(*index, text, room, needed, e)),
                        TextOf(i, (index, text, room, needed, e) => nard_language_name(*index, text, room, needed, e)));
                return all;
            }
        }

        /// <summary>The code of the language spoken: <c>en</c> if the one asked for has no lines.</summary>
        public string Language => handle.Text(nard_words_language);

        /// <summary>Whether that language is written from right to left.</summary>
        public bool IsRightToLeft
        {
            get
            {
                using var words = handle.Borrow();
                int answer;
                Check(nard_words_is_right_to_left(words, &answer, Error));
                return answer != 0;
            }
        }

        /// <summary>Adds the lines of a Fluent catalogue, in place of any with the same keys.</summary>
        /// <exception cref="MalformedException">It is damaged, and nothing was added.</exception>
        public void Add(string catalogue)
        {
            byte[] bytes = Encode(catalogue, nameof(catalogue), NARD_MAX_CATALOGUE_BYTES);
            using var words = handle.Borrow();
            fixed (byte* start = bytes) Check(nard_words_add(words, start, (nuint)bytes.Length, Error));
        }

        /// <summary>Calls a side by its player's name in every sentence, or by its colour again if the name is empty.</summary>
        public void SetName(Side side, string name)
        {
            using var words = handle.Borrow();
            fixed (byte* start = Encode(name, nameof(name))) Check(nard_words_set_name(words, (int)side, start, Error));
        }

        /// <summary>The line under a key, filled with facts: <c>Text("points", ("points", 2))</c>.</summary>
        public string Text(string key, params (string Name, Fact Value)[] facts)
        {
            // Every text goes into one array, so that a single pin holds them all.
            var texts = new List<byte>(Encode(key, nameof(key)));
            int Store(string text)
            {
                int start = texts.Count;
                texts.AddRange(Encode(text, nameof(facts)));
                return start;
            }
            var places = Array.ConvertAll(
                facts, fact => (Name: Store(fact.Name), Text: fact.Value.Text == null ? 0 : Store(fact.Value.Text)));
            return handle.Text((words, text, room, needed, e) =>
            {
                fixed (byte* start = texts.ToArray())
                fixed (nard_fact* raw = new nard_fact[facts.Length])
                {
                    for (int i = 0; i < facts.Length; i++)
                    {
                        raw[i].name = start + places[i].Name;
                        raw[i].text = facts[i].Value.Text == null ? null : start + places[i].Text;
                        raw[i].number = facts[i].Value.Number;
                    }
                    return nard_words_text(words, start, raw, (nuint)facts.Length, text, room, needed, e);
                }
            });
        }

        /// <summary>An entry of a game's history as a sentence, such as "White rolls 6-5".</summary>
        public string Entry(Entry entry) => handle.Text((words, text, room, needed, e) =>
        {
            fixed (byte* action = Encode(entry.Action.ToString(), nameof(entry)))
                return nard_words_entry(words, (int)entry.Side, action, text, room, needed, e);
        });

        /// <summary>Why a call was refused, as a sentence for a player.</summary>
        public string Refusal(NardException refusal)
        {
            if (refusal == null) throw new ArgumentNullException(nameof(refusal));
            if (refusal.Raw.reason == 0) return refusal.Message;
            return handle.Text((words, text, room, needed, e) =>
            {
                fixed (nard_error* raw = &refusal.Raw) return nard_words_refusal(words, raw, text, room, needed, e);
            });
        }

        /// <summary>How the game ended, or null until it has. A viewer is told "You win" or "You lose".</summary>
        public string Result(Game game, Side? viewer = null)
        {
            string result = handle.Text((words, text, room, needed, e) =>
            {
                using var loan = Game.Borrow(game);
                return nard_words_result(words, loan, (int?)viewer ?? NoSide, text, room, needed, e);
            });
            return result == "" ? null : result;
        }

        /// <summary>How to play under these rules: a few short paragraphs, one to a line.</summary>
        public string HowToPlay(Rules rules) => handle.Text((words, text, room, needed, e) =>
        {
            using var loan = Rules.Borrow(rules);
            return nard_words_how_to_play(words, loan, text, room, needed, e);
        });

        /// <summary>A copy, to which lines can be added without changing these.</summary>
        public Words Clone() => new Words(handle.Copy(nard_words_clone));

        /// <summary>Frees the native words now, rather than when they are collected.</summary>
        public void Dispose() => handle.Dispose();

        internal static Handle<nard_words>.Loan Borrow(Words words) =>
            (words ?? throw new ArgumentNullException(nameof(words))).handle.Borrow();

        static nard_words* Make(string language)
        {
            nard_words* words;
            fixed (byte* code = Encode(language, nameof(language))) Check(nard_words_new(code, &words, Error));
            return words;
        }
    }
}
