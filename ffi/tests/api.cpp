// What the corpus does not reach, through nard.hpp and so through nard.h. The argument is the backgammon
// net's file.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <nard.hpp>
#include <unordered_set>

using namespace nard;
using namespace std::literals;

namespace {

int failures = 0;

void check(bool holds, const char *what, int line) {
    if (!holds) std::cerr << __FILE__ << ':' << line << ": failed: " << what << '\n';
    failures += !holds;
}

template <class Thrown, class Call>
bool throws(Reason reason, Call call) {
    try {
        call();
    } catch (const Thrown &error) {
        return error.reason() == reason;
    }
    return false;
}

#define CHECK(...) check(bool(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define THROWS(Thrown, reason, ...) CHECK(throws<Thrown>(Reason::reason, [&] { __VA_ARGS__; }))

bool has(const std::string &text, std::string_view part) { return text.find(part) != text.npos; }

void rules() {
    const Rules rules = "Backgammon  jacoby=on max-cube=64";
    CHECK(rules.text() == "backgammon max-cube=64 jacoby=on" && rules == rules.text() && rules != "nard");
    CHECK(rules.preset() == Preset::Backgammon && name(rules.contact()) == "hit");
    const nard_rules_info info = rules.inspect();
    CHECK(info.cube && info.jacoby && !info.beavers && info.max_cube == 64 && info.doubles == 4);
    CHECK(info.opening == NARD_OPENING_PLAY && info.dice == NARD_DICE_RULE_HIGHER);
    CHECK(info.scoring == NARD_SCORING_BACKGAMMON && info.most_points == 3);
    const nard_rules_info nardy = Rules("long-nardy head=free first-turn=blocked").inspect();
    CHECK(nardy.head == NARD_HEAD_FREE && nardy.first_turn == NARD_FIRST_TURN_BLOCKED);
    CHECK(nardy.block == NARD_BLOCK_RULE_EVERY_STEP);
    const auto pairs = rules.options();
    const std::map<std::string, std::string> values(pairs.begin(), pairs.end());
    CHECK(values.at("doubles") == "4" && values.at("beavers") == "off" && values.count("head") == 0);

    // The list holds every preset that has a name, and no more.
    const std::vector<Preset> all = presets();
    for (const Preset preset : all) CHECK(Rules(std::string(name(preset))).preset() == preset);
    CHECK(name(static_cast<Preset>(all.size())).empty());
    const std::vector<Preset> ordered = menu();
    CHECK(std::is_permutation(all.begin(), all.end(), ordered.begin(), ordered.end()));
    CHECK(ordered.back() == Preset::TodasTablas);
    const nard_rules_info plakoto = Rules("plakoto").inspect(), few = Rules("takhteh start=24:2").inspect();
    CHECK(plakoto.mother == NARD_MOTHER_ON && plakoto.closed == NARD_CLOSED_TWO_OR_MORE);
    CHECK(plakoto.lead == NARD_LEAD_WINNER && plakoto.bear_off == NARD_BEAR_OFF_UNPINNED);
    CHECK(few.men == 2 && !few.hit_and_run && !few.waste && !few.runner);
    CHECK(title(Preset::LongNardy) == "Long Nardy" && !summary(Preset::Nard).empty());
    std::map<std::string, RuleOption> options;
    for (const RuleOption &option : RuleOption::all()) options.emplace(option.name(), option);
    const RuleOption head = options.at("head");
    CHECK(head.values() == std::vector{"1"s, "free"s} && has(head.summary(), "head"));
    CHECK(head.applies_to(Preset::LongNardy) && !head.applies_to(Preset::Nard));
    CHECK(has(std::string(version()), "."));

    THROWS(MalformedError, BadArgument, Rules("nard\0 cube=on"sv));
    THROWS(MalformedError, BadArgument, Rules(static_cast<const char *>(nullptr)).text());
    THROWS(MalformedError, TooLong, Rules(std::string(1 << 20, ' ')));
}

void positions() {
    const Position start = Rules("backgammon").start();
    CHECK(start.to_move() == Side::White && start.pips(Side::Black) == 167 && !start.outcome());
    CHECK(start.preset() == Preset::Backgammon && start.rules() == "backgammon" && start.perft(1) == 447);
    CHECK(start.with_to_move(Side::Black) != start && start.with_rules("nard").preset() == Preset::Nard);
    CHECK(start.legal_steps(Dice::parse("6-5")).size() == 5 && has(start.diagram(), "O"));
    CHECK(start.diagram(Side::Black) != start.diagram());

    // More plays than the header's first buffer holds.
    const Position spread("24:1,22:1,20:1,18:1,16:1,14:1,12:1,10:1/1:15/w", "long-nardy");
    std::vector<Play> plays = start.legal_plays({1, 1});
    CHECK(plays.size() == 42);
    spread.legal_plays_into({1, 1}, plays);
    std::unordered_set<Position> results;
    for (const Play &play : plays) results.insert(play.result());
    CHECK(plays.size() > 100 && results.size() == plays.size());

    const Play point = start.read_play({3, 1}, "6/5 8/5");
    CHECK(point.text() == "8/5 6/5" && point.steps().size() == 2 && !point.is_pass());
    CHECK(point.result().men(Side::White).counts[5] == 2 && point.result().to_move() == Side::Black);
    THROWS(IllegalError, PointClosed, start.read_play({5, 1}, "24/19 6/5"));

    const Position pin = Position("13:1,6:14/17:1,6:14/w", "nard").read_play({5, 1}, "13/8 6/5").result();
    const Cell shared = pin.cells().at(static_cast<std::size_t>(cell(Preset::Nard, Side::White, 8) - 1));
    CHECK(shared.white == 1 && shared.black == 1 && shared.pinned == Side::Black);
    CHECK(point.steps().at(0) != point.steps().at(1));
    CHECK(nard::point(Preset::Nard, Side::Black, cell(Preset::Nard, Side::White, 8)) == 17);
    CHECK(pin.men(Side::Black).pinned == 1u << 17);
    CHECK(Position("nard", pin.men(Side::White), pin.men(Side::Black), Side::Black) == pin);

    const auto outcome = Position("-/6:15/b", "backgammon").outcome().value();
    CHECK(outcome.winner == Side::White && outcome.points == 2 && name(outcome.ending) == "borne-off");
}

void turns() {
    const Position start = Rules("long-nardy").start();
    Turn turn(start, {5, 6});
    CHECK(turn.dice() == Dice(5, 6) && turn.dice_left() == std::vector{6, 5} &&
          turn.legal_steps().size() == 2);
    CHECK(turn.routes(24).back().target == 13 && turn.step(24, 6).text() == "24/18");
    const Turn copy = turn;
    THROWS(IllegalError, MustUseBothDice, turn.finish());
    CHECK(turn.undo().target() == 18 && turn.steps().empty() && copy.steps().size() == 1);
    CHECK(turn.move_man(24, 13).steps.size() == 2 && turn.is_complete() && turn.position() == start);
    CHECK(turn.finish().result() == turn.board().with_to_move(Side::Black));
}

void games() {
    Game game("backgammon beavers=on", Position("1:1/6:15/w", "backgammon"), DiceSource::supplied());
    CHECK(game.setup() == game.position() && !game.commitment() && !game.secret() && !game.can_double());
    THROWS(PhaseError, NoSecret, game.roll());
    CHECK(game.apply(Side::White, "roll 21").at(0).action->dice() == Dice(2, 1));
    const Action resign = game.apply(Side::White, "resign 2").at(0).action.value();
    CHECK(resign.kind() == ActionKind::Resign && resign.points() == 2 && game.resignation() == 2u);
    game.decline();
    CHECK(game.step(1, 2).bears_off() && game.steps().size() == 1 && game.dice_left() == std::vector{1});
    CHECK(game.can_end_turn() && !game.can_beaver() && !game.resignation());
    const auto events = game.apply(Side::White, "play 1/off");
    CHECK(events.size() == 3 && events[0].step->origin() == 1 && events[1].text == "white play 1/off");
    CHECK(events[2].kind == EventKind::Ended && events[2].outcome->points == 2 && !events[2].side);
    CHECK(game.replay(1).phase() == Phase::Move && game.history().back().action == Action("play 1/0"));

    Game copy = game, moved = std::move(game);
    copy.take_back();
    CHECK(moved.outcome() && !copy.outcome());
    THROWS(MalformedError, BadArgument, game.phase());
    THROWS(MalformedError, BadArgument, Match("nard", 1).save(game));

    const Secret secret = Secret::random();
    Game host("nard", DiceSource::secret(secret));
    host.add_entropy(Side::Black, "a\0b"sv);
    CHECK(host.entropy(Side::Black) == "a\0b"sv && host.entropy(Side::White).empty() && !host.setup());
    CHECK(host.secret() == secret && !host.view().secret() &&
          host.view().commitment() == secret.commitment());
    CHECK(Commitment::parse(secret.commitment().text()) == secret.commitment());
    CHECK(Game("nard", DiceSource::seed(3)).secret() == Secret::from_seed(3));
    CHECK(Game("nard").secret() != Game("nard").secret());
}

void matches_and_records() {
    Match match("backgammon", 3, DiceSource::seed(2));
    const Bot bot(Level::Beginner, 1);
    while (!match.winner()) {
        Game game = match.next_game();
        CHECK(game.score().length == 3);
        while (game.to_act()) CHECK(!bot.act(game).empty());
        match.record(game);
    }
    CHECK(Match::load(match.save()).winner() == match.winner() && !match.view().games().at(0).secret());

    Record written = Record::from_match(match);
    written.set_player(Side::Black, "Борис");
    const Record record = Record::read("; [Site \"Club\"]\n" + written.to_mat());
    CHECK(record.problems().empty() && record.player(Side::Black) == "Борис" && record.length() == 3);
    CHECK(record.tags().at(0) == std::pair("Site"s, "Club"s) && record.rules() == match.rules());
    CHECK(record.to_match().winner() == match.winner() && record.games().size() == match.games().size());
    const RecordedGame first = record.games().at(0);
    CHECK(first.is_whole && first.line > 1 && first.outcome->points == match.games()[0].outcome()->points);
    CHECK(Record::from_game(first.game).games().at(0).game.position() == match.games()[0].position());

    const Record faulty = Record::read(
        " 1 point match\n\n Game 1\n \xc0\xed\xff : 0      B : 0\n  1) 51: 24/19 6/5\n", "windows-1251");
    const Problem problem = faulty.problems().at(0);
    CHECK(faulty.player(Side::White) == "Аня" && !faulty.games().at(0).is_whole);
    CHECK(problem.line == 5 && problem.reason == Reason::PointClosed && has(problem.message, "19"));
}

void a_match_keeps_its_game() {
    Match match("backgammon", 5, DiceSource::seed(1));
    std::uint64_t hash = 0;
    {
        Game game = match.next_game();
        game.roll();
        hash = game.state_hash();
        Game copy = game;
        copy.forfeit(Side::White);
    }
    for (const Match &kept : {match, match.view(), match.branch(), Match::load(match.save())}) {
        CHECK(kept.next_game().state_hash() == hash);
    }
    Game stale = match.next_game();
    match.abandon(Side::White);
    stale.forfeit(Side::Black);
    CHECK(Match::load(match.save()).games().at(0).history().size() > 1);
}

void situations() {
    const std::string xgid = "XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10";
    const Situation read = Situation::parse(xgid);
    CHECK(read.cube.value == 2 && read.cube.owner == Side::Black && read.score.black == 6 &&
          read.dice == Dice(2, 1));
    CHECK(read.xgid() == xgid && read.gnubg_id() == read.position.gnubg_id() + ':' + read.match_id());
    CHECK(Position::from_gnubg_id("4HPwATDgc/ABMA") == Rules("backgammon").start());
    CHECK(Situation::parse("4HPwATDgc/ABMA", "nardshir").rules == "nardshir");

    const Game game("backgammon");
    Situation start = game.situation();
    start.dice = Dice(3, 1);
    SvgOptions options;
    options.white = "<script>";
    const std::string named = start.svg(options);
    CHECK(has(named, "&lt;script") && !has(named, "<script"));
    options.play = start.position.read_play({3, 1}, "8/5 6/5");
    CHECK(start.svg(options).size() > named.size() && has(game.svg(), "<svg") &&
          has(start.position.svg(), "<svg"));
    start.dice = Dice(7, 1);
    THROWS(MalformedError, BadDie, start.xgid());
}

void bots(const char *net_path) {
    const Position start = Rules("backgammon").start();
    const Bot bot(parse_level("Expert"));
    CHECK(has_bot() && name(Level::Master) == "master");
    const auto ranked = bot.rank(start, {3, 1});
    CHECK(ranked.size() == 16 && ranked[0].play == bot.choose(start, {3, 1}) && ranked[0].plies == 1);
    CHECK(ranked[0].win == ranked[0].chances.win &&
          std::abs(ranked[0].equity - ranked[0].chances.equity) < 1e-4f);
    const Chances lost = bot.evaluate(Position("-/6:15/b", "backgammon"));
    CHECK(lost.lose == 1 && lost.lose_gammon == 1 && lost.lose_backgammon == 0 && lost.win == 0 &&
          lost.equity == -2);
    CHECK(bot.match_equity("backgammon", {7, 5, 0, 0}) > 0.6f);

    // Black is sure to win, and cannot win a gammon.
    Game game("backgammon", Position("6:14/1:1/w", "backgammon"), DiceSource::seed(1));
    THROWS(PhaseError, WrongPhase, bot.hint(game));
    game.roll();
    game.play(bot.hint(game).at(0).play);
    const CubeAdvice advice = bot.cube_advice(game);
    CHECK(advice.should_double && !advice.should_take && advice.double_drop == 1 &&
          advice.chances.win > 0.99f);
    CHECK(game.can_double() && bot.decide(game).kind() == ActionKind::Double);
    Situation asked = game.situation();
    CHECK(bot.cube_advice_at(asked).double_take == advice.double_take);
    asked.dice = Dice(2, 1);
    CHECK(bot.rank_at(asked).at(0).play.text() == "1/off");
    THROWS(PhaseError, WrongPhase, bot.cube_advice_at(asked));
    game.forfeit(Side::White);
    THROWS(PhaseError, GameOver, bot.act(game));

    const Bot between = bot.with_skill(0.3).with_resigning();
    CHECK(between.skill() == 0.3 && between.level() == Level::Casual && Bot(Level::Novice).skill() == 0.1);
    THROWS(MalformedError, BadArgument, bot.with_skill(1.5));
    CHECK(ranked[0].cubeful == ranked[0].equity && ranked[1].loss > 0.1f);

    BotOptions options;
    options.budget = 0;
    CHECK(Bot(Level::Master, 0, options).rank(start, {3, 1}).at(0).plies == 0);
    options.budget = UINT64_MAX;
    const Bot unbounded(Level::Master, 0, options);
    const Cancel cancel, same = cancel;
    auto search = std::async(std::launch::async, [&] { return unbounded.rank(start, {1, 1}, cancel); });
    same.cancel();
    CHECK(search.get().size() == 42 && cancel.is_cancelled() &&
          unbounded.rank(start, {3, 1}, cancel).at(0).plies == 0);
    cancel.reset();
    CHECK(bot.rank(start, {3, 1}, cancel).at(0).plies == 1 && start.perft(1, cancel) == 447);
    options.deadline = 0s;
    CHECK(Bot(Level::Master, 0, options).rank(start, {3, 1}).at(0).plies < 2);

    std::ifstream file(net_path, std::ios::binary);
    const Net net = Net::from_bytes(std::string(std::istreambuf_iterator<char>(file), {}));
    const Bot own(Level::Expert, 0, {{}, {}, net});
    CHECK(net.rules().preset() == Preset::Backgammon && net.games() > 0 &&
          own.rank(start, {3, 1})[0].equity == ranked[0].equity);
    THROWS(MalformedError, BadNet, own.choose(Rules("long-nardy").start(), {3, 1}));
}

void words_and_taps() {
    const Rules rules = "long-nardy";
    Game game(rules, Position("24:14,18:1/24:15/w", rules), DiceSource::supplied());
    game.roll_with({6, 1});
    Words words("ru_RU.UTF-8");
    CHECK(languages().at(1).code == words.language() && Words("fa").is_right_to_left());
    try {
        game.tap_route(12);
        CHECK(false);
    } catch (const Error &error) {
        CHECK(error.fact("point") == "18" && error.fact("side") == "white" && error.fact("limit").empty());
        CHECK(words.refusal(error) == "Пункт 12 закрыт" && !has(error.what(), "="));
    }
    CHECK(game.tap_route(24).target == 18 && !game.is_forced() && game.race_steps().empty());
    const Turn race(Position("6:1,5:1/1:1/w", rules), {6, 5});
    CHECK(race.position().is_race() && race.race_steps().size() == 2 && race.forced_steps().empty());

    words.add("greeting = { $name }: { points }");
    CHECK(words.text("greeting", {{"name", "007"}, {"points", 2}}) == "007: 2 очка");
    CHECK(words.text("points", {{"points", std::size_t{5}}}) == "5 очков");
    CHECK(words.text("result-match", {{"winner", Side::White}}) == "Белые выиграли матч");
    CHECK(words.entry(Entry("black roll 35")) == "Чёрные бросают 5-3");
    THROWS(MalformedError, BadArgument, words.add("greeting = {"));
    CHECK(words.result(game).empty() && has(words.how_to_play(rules), "головы"));
    game.forfeit(Side::Black);
    CHECK(has(words.result(game, Side::White), "Вы выиграли"));
}

}  // namespace

int main(int, char **argv) {
    rules();
    positions();
    turns();
    games();
    matches_and_records();
    a_match_keeps_its_game();
    situations();
    words_and_taps();
    bots(argv[1]);
    std::cout << "C++ interface: " << failures << " failures\n";
    return failures != 0;
}
