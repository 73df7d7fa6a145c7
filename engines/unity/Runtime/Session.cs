using System;
using System.Threading;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>One device's part in a match: a board sends it commands, draws its view, and decides nothing.</summary>
    /// <remarks>docs/session.md lists the set-up, the commands, the events and the view.</remarks>
    public sealed unsafe class Session : IDisposable
    {
        delegate int Maker(byte* text, nuint length, nard_session** session, nard_error* error);

        delegate int Getter<T>(nard_session* session, T** result, nard_error* error) where T : unmanaged;

        readonly Handle<nard_session> handle;

        /// <summary>Begins from a JSON object, such as <c>{"rules": "tavli", "black": "casual"}</c>.</summary>
        public Session(string setup) : this(Make(setup, nameof(setup), nard_session_new)) { }

        Session(nard_session* pointer) => handle = new Handle<nard_session>(pointer, nard_session_free, nameof(Session));

        /// <summary>What to draw now. Read it after each command, and not in each frame.</summary>
        public Json View => new Json(Get<nard_json>(nard_session_view));

        /// <summary>Where the points lie in the box that the command <c>resize</c> gave.</summary>
        public Json Layout => new Json(Get<nard_json>(nard_session_layout));

        /// <summary>What the session asks of a bot now, for <see cref="Respond"/>; null if nothing.</summary>
        public string Question => handle.Text(nard_session_question) is { Length: > 0 } question ? question : null;

        /// <summary>A copy of the game on the board.</summary>
        public Game Game => new Game(Get<nard_game>(nard_session_game));

        /// <summary>A copy of the match with its game in progress, or null for a single game or a replay.</summary>
        public Match Match
        {
            get
            {
                nard_match* match = Get<nard_match>(nard_session_match);
                return match == null ? null : new Match(match);
            }
        }

        /// <summary>A copy of the words in which the session speaks. Set it to change the language.</summary>
        public Words Words
        {
            get => new Words(Get<nard_words>(nard_session_words));
            set
            {
                using var words = Words.Borrow(value);
                using var session = handle.Borrow();
                Check(nard_session_set_words(session, words, Error));
            }
        }

        /// <summary>Obeys a command, such as <c>tap 13</c> or <c>press done</c>, and gives the list of events.</summary>
        public Json Send(string command)
        {
            byte[] bytes = Encode(command, nameof(command), 2 * NARD_MAX_UPDATE_BYTES);
            using var session = handle.Borrow();
            nard_json* events;
            fixed (byte* start = bytes) Check(nard_session_send(session, start, (nuint)bytes.Length, &events, Error));
            return new Json(events);
        }

        /// <summary>Answers for the built-in bots on this thread, and skips the pauses, until something else is wanted.</summary>
        public Json Settle(CancellationToken cancellation = default)
        {
            using var cancel = new CancelFlag(cancellation);
            using var session = handle.Borrow();
            nard_json* events;
            Check(nard_session_settle(session, cancel.Pointer, &events, Error));
            return new Json(events);
        }

        /// <summary>The command that answers a question, from your own bot or else the built-in one. Any thread may call it.</summary>
        public static string Respond(string question, Bot bot = null, CancellationToken cancellation = default)
        {
            byte[] bytes = Encode(question, nameof(question), 2 * NARD_MAX_SAVE_BYTES);
            using var cancel = new CancelFlag(cancellation);
            using var own = Bot.Borrow(bot);
            nard_json* answer;
            fixed (byte* start = bytes)
                Check(nard_bot_respond(own, start, (nuint)bytes.Length, cancel.Pointer, &answer, Error));
            return new Json(answer).Text;
        }

        /// <summary>The whole session as JSON, with the secret of its dice. <see cref="Match.Load(string)"/> opens it too.</summary>
        public string Save() => handle.Text(nard_session_save);

        /// <summary>Opens the save of a session as it was, or that of a game, a match or a client.</summary>
        public static Session Load(string save) => new Session(Make(save, nameof(save), nard_session_load));

        /// <summary>A copy, which rolls the same dice.</summary>
        public Session Clone() => new Session(handle.Copy(nard_session_clone));

        /// <summary>Frees the native session now, rather than when it is collected.</summary>
        public void Dispose() => handle.Dispose();

        T* Get<T>(Getter<T> get) where T : unmanaged
        {
            using var session = handle.Borrow();
            T* result;
            Check(get(session, &result, Error));
            return result;
        }

        static nard_session* Make(string text, string name, Maker make)
        {
            byte[] bytes = Encode(text, name, 2 * NARD_MAX_SAVE_BYTES);
            nard_session* session;
            fixed (byte* start = bytes) Check(make(start, (nuint)bytes.Length, &session, Error));
            return session;
        }
    }
}
