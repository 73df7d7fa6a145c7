// The two ends of an online table. Times are milliseconds on any one clock of the caller's.
#ifndef NARD_TABLE_HPP
#define NARD_TABLE_HPP

#include "match.hpp"

namespace nard {

/// One side's time: a delay that each turn may take for free, and a reserve for the whole match.
using Clock = nard_clock;

/// What a table plays.
struct Terms {
    /// The text of rules, or of games played in turn, such as "tavli".
    std::string rotation;
    /// The points that win the match, or 0 for one game for money.
    std::uint32_t length = 0;
    std::optional<Clock> clock = std::nullopt;
};

/// A text for a host's owner to send.
struct Message {
    Recipient to;
    std::string text;

    /// A refusal of the server's own, such as of an unknown link, in the form that clients read.
    static Message refusal(Reason reason, std::string_view text) {
        const auto code = static_cast<std::int32_t>(reason);
        return {Recipient::Sender, detail::text(nard_host_refusal, code, detail::terminated(text).c_str())};
    }
};

/// Something that a client has learned. Its kind says which of the other fields it has.
struct Notice {
    NoticeKind kind;
    std::optional<Side> side;
    std::optional<Step> step;
    std::optional<Entry> entry;
    std::optional<Outcome> outcome;
    std::optional<Error> error;
    /// A line for a log, such as "white step 24/18".
    std::string text;

    Notice(const nard_notice &raw)
        : kind(static_cast<NoticeKind>(raw.kind)),
          side(detail::side_or_none(raw.side)),
          outcome(detail::outcome_or_none(raw.outcome)),
          text(raw.text) {
        if (kind == NoticeKind::Stepped || kind == NoticeKind::Undone) step = raw.step;
        if (kind == NoticeKind::Acted) entry = nard_entry{raw.side, raw.action};
        if (raw.error.status != NARD_OK) error = Error(raw.error);
    }
};

namespace detail {

inline Terms terms_of(const Match &series, Clock clock) {
    const bool has_clock = clock.delay_ms != 0 || clock.reserve_ms != 0;
    return {series.rotation(), series.score().length, has_clock ? std::optional(clock) : std::nullopt};
}

inline bool of_side(const std::int32_t (&flags)[2], Side side) {
    if (side != Side::White && side != Side::Black) {
        throw MalformedError({NARD_MALFORMED, NARD_REASON_BAD_ARGUMENT, "this is not the code of a side"});
    }
    return flags[code(side)] != 0;
}

}  // namespace detail

/// A table with two seats and any number of spectators. Texts and the time go in, and texts to send come out.
class Host : public detail::Handle<nard_host, nard_host_clone, nard_host_free> {
  public:
    explicit Host(nard_host *raw) noexcept : Handle(raw) {}
    explicit Host(const Terms &terms, const DiceSource &dice = DiceSource::random())
        : Handle(detail::get<nard_host *>(nard_host_new, detail::terminated(terms.rotation).c_str(),
                                          terms.length, terms.clock ? &*terms.clock : nullptr, dice.raw())) {}

    /// Opens a save. Its clocks have run on meanwhile, unless you resume() it.
    static Host load(std::string_view save) {
        return Host(detail::get<nard_host *>(nard_host_load, save.data(), save.size()));
    }
    /// The whole table as JSON. It holds the secret of the dice, so no client may see it.
    std::string save() const { return detail::text(nard_host_save, raw()); }

    /// Takes a text from the connection that holds `seat`, or from a spectator. A bad text gets a refusal.
    std::vector<Message> receive(std::optional<Side> seat, std::string_view text, std::uint64_t now_ms) {
        const std::int32_t code = seat ? detail::code(*seat) : NARD_SIDE_NONE;
        detail::call(nard_host_receive, raw(), code, detail::bytes(text), text.size(), now_ms);
        return messages();
    }
    /// Ends the match if a side has run out of time.
    std::vector<Message> tick(std::uint64_t now_ms) {
        detail::call(nard_host_tick, raw(), now_ms);
        return messages();
    }
    /// Ends the match as left by `side`.
    std::vector<Message> abandon(Side side, std::uint64_t now_ms) {
        detail::call(nard_host_abandon, raw(), detail::code(side), now_ms);
        return messages();
    }
    /// Charges nobody for the time between the last change and `now_ms`.
    void resume(std::uint64_t now_ms) { detail::call(nard_host_resume, raw(), now_ms); }
    /// When a side will run out of time unless it acts. Call tick() then.
    std::optional<std::uint64_t> deadline() const {
        const std::uint64_t time = inspect().deadline;
        return time == 0 ? std::nullopt : std::optional(time);
    }

    Terms terms() const { return detail::terms_of(series(), inspect().clock); }
    /// A copy of the game in hand, or of the last one once play is over.
    Game game() const { return Game(detail::get<nard_game *>(nard_host_game, raw())); }
    /// A copy of the match: the score and the finished games.
    Match series() const { return Match(detail::get<nard_match *>(nard_host_series, raw())); }
    /// Once play is over, the last game's outcome, which says who won and how.
    std::optional<Outcome> outcome() const { return detail::outcome_or_none(inspect().outcome); }
    bool is_waiting_for(Side side) const { return detail::of_side(inspect().is_waiting_for, side); }

  private:
    nard_host_info inspect() const { return detail::get<nard_host_info>(nard_host_inspect, raw()); }

    std::vector<Message> messages() const {
        std::vector<Message> all;
        for (std::size_t index = 0, count = inspect().message_count; index < count; ++index) {
            std::int32_t to = 0;
            std::string text = detail::text(nard_host_message, raw(), index, &to);
            all.push_back({static_cast<Recipient>(to), std::move(text)});
        }
        return all;
    }
};

/// A player's or a spectator's copy of a table, which checks all that the host says.
///
/// Call connect() on each new connection, and receive() for each text. After any call, send what is
/// outgoing().
class Client : public detail::Handle<nard_client, nard_client_clone, nard_client_free> {
  public:
    explicit Client(nard_client *raw) noexcept : Handle(raw) {}
    /// Its entropy comes from `key`, which the host must not be able to guess.
    explicit Client(const Secret &key = Secret::random())
        : Handle(detail::get<nard_client *>(nard_client_new, &key.raw)) {}

    /// Opens a save. connect() then brings it up to date.
    static Client load(std::string_view save) {
        return Client(detail::get<nard_client *>(nard_client_load, save.data(), save.size()));
    }
    /// The whole client as JSON. It holds the key, so the host must not see it.
    std::string save() const { return detail::text(nard_client_save, raw()); }

    /// Asks the host for all that this client has missed.
    void connect() { detail::call(nard_client_connect, raw()); }
    /// The texts to send to the host, in order. Each is returned once.
    std::vector<std::string> outgoing() {
        std::vector<std::string> texts;
        for (std::string text; !(text = detail::text(nard_client_outgoing, raw())).empty();)
            texts.push_back(text);
        return texts;
    }
    /// Takes a text from the host. Throws with Reason::DiceMismatch or Reason::FalseHost if it is caught
    /// cheating.
    std::vector<Notice> receive(std::string_view text, std::uint64_t now_ms = 0) {
        detail::call(nard_client_receive, raw(), detail::bytes(text), text.size(), now_ms);
        return detail::list<Notice, nard_notice>(nard_client_notices, raw());
    }

    /// Asks for an action, such as "roll", "play 24/13" or "abandon". It happens when the host says so.
    void act(std::string_view action) {
        detail::call(nard_client_act, raw(), detail::terminated(action).c_str());
    }
    void act(const Action &action) { act(action.text()); }
    /// These three are as a Game's, and everyone else sees them too.
    Step step(int origin, int die) { return detail::get<nard_step>(nard_client_step, raw(), origin, die); }
    Route move_man(int origin, int target) {
        return detail::get<nard_route>(nard_client_move_man, raw(), origin, target);
    }
    Step undo() { return detail::get<nard_step>(nard_client_undo, raw()); }
    /// Asks to end the turn with the steps made, and returns their play.
    Play end_turn() { return detail::get<nard_play>(nard_client_end_turn, raw()); }

    /// Nobody for a spectator, and before the host has answered.
    std::optional<Side> seat() const { return detail::side_or_none(inspect().seat); }
    /// These three have no value until the host has answered.
    std::optional<Terms> terms() const {
        if (!inspect().is_welcomed) return std::nullopt;
        return detail::terms_of(*series(), inspect().clock);
    }
    std::optional<Game> game() const {
        if (!inspect().is_welcomed) return std::nullopt;
        return Game(detail::get<nard_game *>(nard_client_game, raw()));
    }
    std::optional<Match> series() const {
        if (!inspect().is_welcomed) return std::nullopt;
        return Match(detail::get<nard_match *>(nard_client_series, raw()));
    }
    /// Once play is over, the last game's outcome, which says who won and how.
    std::optional<Outcome> outcome() const { return detail::outcome_or_none(inspect().outcome); }
    /// Whether it is this player's turn to act, with no action of his still on its way.
    bool can_act() const { return inspect().can_act != 0; }
    bool has_joined(Side side) const { return detail::of_side(inspect().has_joined, side); }
    bool is_waiting_for(Side side) const { return detail::of_side(inspect().is_waiting_for, side); }
    /// The time that `side` has left, if there is a clock. `now_ms` is on the clock that receive() was given.
    std::optional<Clock> time_left(Side side, std::uint64_t now_ms) const {
        const Clock full = inspect().clock;
        if (full.delay_ms == 0 && full.reserve_ms == 0) return std::nullopt;
        return detail::get<Clock>(nard_client_time_left, raw(), detail::code(side), now_ms);
    }
    /// What the host was caught at, if anything. The client then refuses to go on.
    std::optional<Error> fault() const {
        nard_error error;
        if (detail::attempt(error, nard_client_fault, required()) == NARD_OK) return std::nullopt;
        return Error(error);
    }

  private:
    nard_client_info inspect() const { return detail::get<nard_client_info>(nard_client_inspect, raw()); }
};

}  // namespace nard

#endif
