// An online table through nard.hpp, and so through every call of nard.h that it has.
#include <iostream>
#include <nard.hpp>

using namespace nard;

#define CHECK(condition) \
    if (!(condition)) throw std::runtime_error("line " + std::to_string(__LINE__) + ": " #condition)

struct Table {
    Host host{{"tavli", 2, Clock{10000, 60000}}, DiceSource::seed(1)};
    Client clients[2] = {Client(Secret::from_seed(2)), Client(Secret::from_seed(3))};
    std::vector<Notice> told[2];

    Table() {
        for (Client &client : clients) client.connect();
        settle();
    }

    Client &mover() { return clients[host.is_waiting_for(Side::Black)]; }

    void settle() {
        for (int round = 0; round < 8; ++round) {
            const int sender = round % 2;
            for (const std::string &text : clients[sender].outgoing()) {
                for (const Message &message : host.receive(static_cast<Side>(sender), text, 0)) {
                    for (int place : {0, 1}) {
                        if (place != sender && message.to != Recipient::Everyone) continue;
                        for (const Notice &notice : clients[place].receive(message.text))
                            told[place].push_back(notice);
                    }
                }
            }
        }
    }
};

void a_match_is_played_by_steps_across_a_restart() {
    Table table;
    CHECK(table.clients[1].seat() == Side::Black && table.clients[1].has_joined(Side::White));
    CHECK(table.clients[0].terms()->rotation == "tavli" && table.host.terms().clock->reserve_ms == 60000);
    for (int turn = 0; !table.host.outcome(); ++turn) {
        Client &client = table.mover();
        CHECK(client.can_act());
        if (turn == 9) table.host = Host::load(table.host.save()), client = Client::load(client.save());
        if (client.game()->dice()) {
            for (std::vector<Step> steps; !(steps = client.game()->legal_steps()).empty();) {
                CHECK(client.step(steps[0].origin(), steps[0].die()) == steps[0]);
            }
            client.end_turn();
        } else {
            client.act("roll");
        }
        table.settle();
    }
    CHECK(table.told[0].back().kind == NoticeKind::Over);
    CHECK(table.told[0].back().outcome->winner == table.host.series().winner());
    CHECK(table.clients[1].outcome() && table.clients[1].series()->save() == table.host.series().save());
}

void steps_and_time_are_seen() {
    Table table;
    if (!table.host.game().dice()) table.mover().act(Action("roll")), table.settle();
    const Side side = *table.mover().seat();
    const Step step = table.host.game().legal_steps()[0];
    table.mover().move_man(step.origin(), step.target());
    table.mover().undo();
    table.settle();
    const Notice seen = table.told[side == Side::White].back();
    CHECK(seen.kind == NoticeKind::Undone && seen.step == step && seen.side == side);
    CHECK(table.clients[0].time_left(side, 15000)->reserve_ms == 55000 &&
          table.clients[0].is_waiting_for(side));
    table.host.resume(1000);
    CHECK(table.host.deadline() == 71000u && table.host.tick(70999).empty());
    const std::vector<Notice> notices = table.clients[0].receive(table.host.tick(71000).at(0).text);
    CHECK(notices[0].entry->action.kind() == ActionKind::Timeout && !table.host.deadline());
}

void refusals_and_a_false_host_are_told() {
    Table table;
    Client fresh;
    CHECK(!fresh.game() && !fresh.terms() && !fresh.fault() && !fresh.time_left(Side::White, 0));
    const Message refusal = table.host.receive(std::nullopt, "\xff", 0).at(0);
    CHECK(fresh.receive(refusal.text).at(0).error->reason() == Reason::BadMessage);
    CHECK(fresh.receive(Message::refusal(Reason::NoTable, "gone").text).at(0).text == "refused: gone");
    std::string text = table.host.abandon(Side::White, 0).at(0).text;
    text.replace(text.find("\"secret\":\"") + 10, 8, "00000000");
    try {
        table.clients[1].receive(text);
    } catch (const IllegalError &) {
    }
    CHECK(table.clients[1].fault() && table.clients[1].fault()->reason() == Reason::DiceMismatch);
}

void a_game_and_a_match_can_be_left() {
    Match series("backgammon", 7);
    Game game = series.next_game(), late = game, left = game;
    game.resign(2, Side::Black);
    CHECK(game.to_act() == Side::White && game.history()[0].action.points() == 2);
    late.time_out(Side::Black);
    left.abandon(Side::Black);
    CHECK(late.outcome()->ending == Ending::TimedOut && left.outcome()->ending == Ending::Abandoned);
    Match between = series;
    between.abandon(Side::Black);
    series.abandon(Side::White, game);
    CHECK(series.winner() == Side::Black && between.winner() == Side::White);
}

void a_log_gives_the_table_back_with_its_bot_and_its_result() {
    Host host = Host::from_terms(R"({"rules": "hypergammon", "rematch": true})", DiceSource::seed(1)),
         copy = host;
    const auto store = [&](const std::vector<Message> &messages) {
        CHECK(copy.follow(host.last_change(), 0).at(0).text == messages.at(0).text);
    };
    store(host.set_name(Side::White, "Ani", 0));
    for (Side side : {Side::White, Side::Black}) store(host.hand_over(side, "casual", 0));
    while (const std::optional<Side> side = host.wants_bot()) {
        CHECK(!host.result());
        const Game game = host.game();
        store(host.act_for(*side, Action(game.dice() ? "play " + game.legal_plays()[0].text() : "roll"), 0));
    }
    const TableResult result = *copy.result();
    CHECK(result.points > 0 && result.actions[0] > 0 && result.bot_actions[0] == result.actions[0]);

    Client client;
    client.connect();
    client.receive(host.receive(Side::White, client.outgoing().at(0), 0).back().text);
    const PlayerInfo white = client.player(Side::White);
    CHECK(white.is_present && white.name == std::string("Ani") && white.bot == std::string("casual"));
    CHECK(client.terms_json() == host.terms_json() && host.has_joined(Side::Black));
    client.rematch();
    const std::uint64_t number = host.number();
    host.receive(Side::White, client.outgoing().at(0), 0);
    CHECK(host.wants_rematch() && host.number() == number + 1);
    host.revert();
    CHECK(!host.wants_rematch() && host.number() == number);
}

void an_outage_and_an_absence_are_told() {
    Table table;
    const std::string backup = table.host.save();
    CHECK(table.clients[0].receive(table.host.disconnect(Side::Black, 0).at(0).text).at(0).kind ==
          NoticeKind::Left);
    CHECK(!table.host.is_present(Side::Black) && table.host.is_present(Side::White));
    table.clients[0].act("forfeit");
    table.settle();
    table.host = Host::load(backup);
    CHECK(table.host.resume_after(60000, std::nullopt, 500000).size() == 1 &&
          table.host.deadline() == 540000u);
    table.clients[0].ping();
    table.settle();
    CHECK(table.clients[0].is_ahead());
    table.clients[0].rewind();
    table.settle();
    CHECK(table.clients[0].game()->state_hash() == table.host.game().state_hash());
}

int main() {
    a_log_gives_the_table_back_with_its_bot_and_its_result();
    an_outage_and_an_absence_are_told();
    a_match_is_played_by_steps_across_a_restart();
    steps_and_time_are_seen();
    refusals_and_a_false_host_are_told();
    a_game_and_a_match_can_be_left();
    std::cout << "table: passed\n";
}
