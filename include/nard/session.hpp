// A session: a whole game, for a board that only draws it and passes on input.
#ifndef NARD_SESSION_HPP
#define NARD_SESSION_HPP

#include "bot.hpp"
#include "match.hpp"
#include "words.hpp"

namespace nard {

/// A view, a list of events or a part of one, as in `view["line"]["text"].text()`. Reading a part that is not
/// there throws.
class Json {
  public:
    explicit Json(nard_json *raw) noexcept : whole_(raw) {}

    Json operator[](std::string_view key) const {
        Json part = *this;
        part.path_ += "/" + detail::terminated(key);
        return part;
    }
    Json operator[](const char *key) const { return (*this)[std::string_view(key)]; }
    Json operator[](int index) const { return (*this)[std::to_string(index)]; }

    /// A text as it is. A null is empty, and anything else is its JSON.
    std::string text() const { return detail::text(nard_json_text, whole_.raw(), path_.c_str()); }
    double number() const { return detail::get<double>(nard_json_number, whole_.raw(), path_.c_str()); }
    /// The items of a list.
    std::vector<Json> items() const {
        std::vector<Json> all;
        for (std::size_t index = 0, count = size(); index < count; ++index)
            all.push_back((*this)[std::to_string(index)]);
        return all;
    }
    std::size_t size() const {
        return detail::get<std::size_t>(nard_json_count, whole_.raw(), path_.c_str());
    }
    /// False for a null, for false and for an empty list.
    explicit operator bool() const { return size() > 0; }

  private:
    detail::Handle<nard_json, nard_json_clone, nard_json_free> whole_;
    std::string path_;
};

/// One device's part in a match. docs/session.md lists its set-up, its commands, its events and its view.
class Session : public detail::Handle<nard_session, nard_session_clone, nard_session_free> {
  public:
    /// From a JSON object, such as {"rules": "tavli", "black": "casual"}.
    explicit Session(std::string_view setup)
        : Handle(detail::get<nard_session *>(nard_session_new, setup.data(), setup.size())) {}

    /// Opens the save of a session as it was, or that of a game, a match or a client.
    static Session load(std::string_view save) {
        return Session(detail::get<nard_session *>(nard_session_load, save.data(), save.size()));
    }
    /// The whole session as JSON, with the secret of its dice.
    std::string save() const { return detail::text(nard_session_save, raw()); }

    /// Obeys a command, such as "tap 13" or "press done", and gives the list of events.
    Json send(std::string_view command) {
        return Json(detail::get<nard_json *>(nard_session_send, raw(), command.data(), command.size()));
    }
    /// Answers for the built-in bots and skips the pauses, until something else is wanted.
    Json settle(detail::MaybeCancel cancel = {}) {
        return Json(detail::get<nard_json *>(nard_session_settle, raw(), cancel.raw));
    }
    /// What to draw now.
    Json view() const { return Json(detail::get<nard_json *>(nard_session_view, raw())); }
    /// Where the points lie in the box that the command "resize" gave.
    Json layout() const { return Json(detail::get<nard_json *>(nard_session_layout, raw())); }

    /// What the session asks of a bot now, for respond(); empty if nothing.
    std::string question() const { return detail::text(nard_session_question, raw()); }
    /// The command that answers a question, from `bot` or else from the built-in one. Any thread may call
    /// this.
    static std::string respond(std::string_view question, const Bot *bot = nullptr,
                               detail::MaybeCancel cancel = {}) {
        const nard_bot *own = bot ? bot->required() : nullptr;
        return Json(detail::get<nard_json *>(nard_bot_respond, own, question.data(), question.size(),
                                             cancel.raw))
            .text();
    }

    /// A copy of the game on the board.
    Game game() const { return Game(detail::get<nard_game *>(nard_session_game, raw())); }
    /// A copy of the match, unless the session has a single game or a replay.
    std::optional<Match> match() const {
        nard_match *series = detail::get<nard_match *>(nard_session_match, raw());
        return series ? std::optional(Match(series)) : std::nullopt;
    }
    /// A copy of the words in which the session speaks.
    Words words() const { return Words(detail::get<nard_words *>(nard_session_words, raw())); }
    void set_words(const Words &words) { detail::call(nard_session_set_words, raw(), words.raw()); }

  private:
    explicit Session(nard_session *raw) noexcept : Handle(raw) {}
};

}  // namespace nard

#endif
