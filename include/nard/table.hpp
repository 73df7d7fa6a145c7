// The two ends of an online table. Times are milliseconds on any one clock of the caller's.
#ifndef NARD_TABLE_HPP
#define NARD_TABLE_HPP

#include "match.hpp"

namespace nard {

/// One side's time: a delay that each turn may take for free, and a reserve for the whole match.
using Clock = nard_clock;

/// The result of a whole table.
using TableResult = nard_table_result;

/// What a client knows of one side's player.
using PlayerInfo = nard_player_info;

/// What a table plays. Host::from_terms takes more.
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

    /// A table with the terms in a JSON text, such as {"rules": "tavli", "length": 5}.
    static Host from_terms(std::string_view terms, const DiceSource &dice = DiceSource::random()) {
        return Host(
            detail::get<nard_host *>(nard_host_from_terms, detail::terminated(terms).c_str(), dice.raw()));
    }
    /// Opens a save. Nobody is charged for the time since its last change: see resume_after().
    static Host load(std::string_view save) {
        return Host(detail::get<nard_host *>(nard_host_load, save.data(), save.size()));
    }
    /// The whole table as JSON. It holds the secret of the dice, so no client may see it.
    std::string save() const { return detail::text(nard_host_save, raw()); }

    /// Takes a text from the connection that holds `seat`, or from a spectator. A bad text gets a refusal.
    std::vector<Message> receive(std::optional<Side> seat, std::string_view text, std::uint64_t now_ms) {
        const std::int32_t code = seat ? detail::code(*seat) : NARD_SIDE_NONE;
        return tell(nard_host_receive, code, detail::bytes(text), text.size(), now_ms);
    }
    /// Does what has fallen due, such as ending the match on time.
    std::vector<Message> tick(std::uint64_t now_ms) { return tell(nard_host_tick, now_ms); }
    /// Ends the match as left by `side`.
    std::vector<Message> abandon(Side side, std::uint64_t now_ms) {
        return tell(nard_host_abandon, detail::code(side), now_ms);
    }
    /// Charges nobody for the time between the last change and `now_ms`.
    std::vector<Message> resume(std::uint64_t now_ms) { return tell(nard_host_resume, now_ms); }
    /// Says that from `stopped_ms` until now `seat`, or else either seat, could not be heard.
    std::vector<Message> resume_after(std::uint64_t stopped_ms, std::optional<Side> seat,
                                      std::uint64_t now_ms) {
        return tell(nard_host_resume_after, stopped_ms, seat ? detail::code(*seat) : NARD_SIDE_NONE, now_ms);
    }
    /// Says that the player of `side` has no connection. His next text says that he is back.
    std::vector<Message> disconnect(Side side, std::uint64_t now_ms) {
        return tell(nard_host_disconnect, detail::code(side), now_ms);
    }
    /// Gives the player of `side` a name for everyone to see.
    std::vector<Message> set_name(Side side, std::string_view name, std::uint64_t now_ms) {
        return tell(nard_host_set_name, detail::code(side), detail::terminated(name).c_str(), now_ms);
    }

    /// Hands the seat of `side` to the bot of this name, or with none gives it back.
    std::vector<Message> hand_over(Side side, std::optional<std::string_view> bot, std::uint64_t now_ms) {
        const auto name = detail::terminated(bot.value_or(""));
        return tell(nard_host_hand_over, detail::code(side), bot ? name.c_str() : nullptr, now_ms);
    }
    /// The side for which a bot must now decide in game(). Look after every change.
    std::optional<Side> wants_bot() const { return detail::side_or_none(inspect().wants_bot); }
    /// Does what the bot has decided.
    std::vector<Message> act_for(Side side, const Action &action, std::uint64_t now_ms) {
        return tell(nard_host_act_for, detail::code(side), action.text().c_str(), now_ms);
    }

    /// The number of changes so far.
    std::uint64_t number() const { return inspect().number; }
    /// The last change as one line of JSON, to store under number(). No client may see it.
    std::string last_change() const { return detail::text(nard_host_last_change, raw()); }
    /// Makes a stored change, and returns the update for this host's connections.
    std::vector<Message> follow(std::string_view change, std::uint64_t now_ms) {
        return tell(nard_host_follow, change.data(), change.size(), now_ms);
    }
    /// Takes back the last change, such as when it could not be stored.
    void revert() { detail::call(nard_host_revert, raw()); }

    /// When a side's time runs out or a bot stands in for it. Call tick() then.
    std::optional<std::uint64_t> deadline() const {
        const std::uint64_t time = inspect().deadline;
        return time == 0 ? std::nullopt : std::optional(time);
    }

    Terms terms() const { return detail::terms_of(series(), inspect().clock); }
    /// A copy of the game in hand, or of the last one once play is over.
    Game game() const { return Game(detail::get<nard_game *>(nard_host_game, raw())); }
    /// A copy of the match: the score, the finished games and the game in hand.
    Match series() const { return Match(detail::get<nard_match *>(nard_host_series, raw())); }
    /// Once play is over, the last game's outcome, which says who won and how.
    std::optional<Outcome> outcome() const { return detail::outcome_or_none(inspect().outcome); }
    bool is_waiting_for(Side side) const { return detail::of_side(inspect().is_waiting_for, side); }
    bool has_joined(Side side) const { return detail::of_side(inspect().has_joined, side); }
    bool is_present(Side side) const { return detail::of_side(inspect().is_present, side); }
    /// The terms as the text that from_terms() reads.
    std::string terms_json() const { return detail::text(nard_host_terms, raw()); }
    /// Once play is over, who won the table, by how much, and how much of each seat a bot played.
    std::optional<TableResult> result() const {
        if (!outcome()) return std::nullopt;
        return detail::get<TableResult>(nard_host_result, raw());
    }
    /// Whether both players have asked for a rematch.
    bool wants_rematch() const { return inspect().wants_rematch != 0; }

  private:
    nard_host_info inspect() const { return detail::get<nard_host_info>(nard_host_inspect, raw()); }

    template <class Call, class... Arguments>
    std::vector<Message> tell(Call call, Arguments... arguments) {
        detail::call(call, raw(), arguments...);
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

    /// Asks the host for a sign of life. Its answer also makes up for any message that was lost.
    void ping() { detail::call(nard_client_ask, raw(), "ping"); }
    /// Claims the match from an opponent who has stayed away.
    void claim() { detail::call(nard_client_ask, raw(), "claim"); }
    /// Ends endless play for money after the game in hand.
    void stop() { detail::call(nard_client_ask, raw(), "stop"); }
    /// Asks for a rematch, once play is over.
    void rematch() { detail::call(nard_client_ask, raw(), "rematch"); }
    /// Whether the host has lost some of what it told this client, which then waits for rewind().
    bool is_ahead() const { return inspect().is_ahead != 0; }
    /// Goes on from what a restored host has.
    void rewind() { detail::call(nard_client_ask, raw(), "rewind"); }
    /// Who is in the seat of `side`. `now_ms` is on the clock that receive() was given.
    PlayerInfo player(Side side, std::uint64_t now_ms = 0) const {
        return detail::get<PlayerInfo>(nard_client_player, raw(), detail::code(side), now_ms);
    }
    /// All of the terms as JSON, or an empty text before the host has answered.
    std::string terms_json() const { return detail::text(nard_client_terms, raw()); }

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
