// Runs the scripts named on the command line; corpus/README.md defines their commands.
#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <nard.hpp>

using namespace nard;
using std::string;

namespace {

template <class... Parts>
string words(const Parts &...parts) {
    std::ostringstream out;
    ((out << ' ' << parts), ...);
    return out.str().substr(1);
}

template <class Items, class Text>
string list(const Items &items, Text text) {
    string joined;
    for (const auto &item : items) joined += ", " + words(std::invoke(text, item));
    return joined.empty() ? "none" : joined.substr(2);
}

string step_text(Step step) {
    return words(step.origin(), step.die(), step.target()) + (step.hits() ? " hits" : "") +
           (step.pins() ? " pins" : "") + (step.frees() ? " frees" : "");
}

Side side_named(const string &text) { return Entry(text + " roll").side; }

std::string_view name_or(std::optional<Side> side, const char *nobody) { return side ? name(*side) : nobody; }

struct Runner {
    Game game{"long-nardy"};
    Match match{"long-nardy", 1};

    string ask(const string &command, const string &a, const string &b) {
        if (command == "new") return (game = Game(a, DiceSource::seed(std::stoull(b)))).rules().text();
        if (command == "setup")
            return (game = Game(a, Position(b, a), DiceSource::seed(1))).position().text();
        if (command == "roll" && a == "-") return words(game.roll());
        if (command == "roll") {
            game.roll_with({std::stoi(a), std::stoi(b)});
            return words(game.dice().value());
        }
        if (command == "plays") {
            auto plays = game.legal_plays();
            std::sort(plays.begin(), plays.end(), [](auto &x, auto &y) { return x.text() < y.text(); });
            return list(plays, &Play::text);
        }
        if (command == "steps") return list(game.legal_steps(), step_text);
        if (command == "step") return step_text(game.step(std::stoi(a), std::stoi(b)));
        if (command == "routes") return list(game.routes(std::stoi(a)), &Route::target);
        if (command == "move") return list(game.move_man(std::stoi(a), std::stoi(b)).steps, step_text);
        if (command == "apply") return words(game.apply(side_named(a), Action(b)).size());
        if (command == "state") {
            return words(name(game.phase()), name_or(game.to_act(), "none"), game.board(), game.cube().value,
                         name_or(game.cube().owner, "none"));
        }
        if (command == "outcome") {
            const auto outcome = game.outcome();
            return outcome ? words(name_or(outcome->winner, "draw"), outcome->points) : "none";
        }
        if (command == "pips") return words(game.board().pips(Side::White), game.board().pips(Side::Black));
        if (command == "history") return list(game.history(), &Entry::text);
        if (command == "since")
            return words(game.history_length(), list(game.history_since(std::stoul(a)), &Entry::text));
        if (command == "dead-cube") return words(game.is_cube_dead());
        if (command == "rotation")
            return match.rotation() + ", " + match.rules().text() + ", " +
                   Record::from_match(match).rotation();
        if (command == "hash") {
            std::ostringstream out;
            out << std::hex << std::setfill('0') << std::setw(16) << game.state_hash();
            return out.str();
        }
        if (command == "score") {
            const Score score = match.score();
            return words(score.length, score.white, score.black, score.crawford);
        }
        order(command, a, b);
        return "ok";
    }

    void order(const string &command, const string &a, const string &b) {
        // clang-format off
        if (command == "opening" && a == "-") game.throw_opening();
        else if (command == "opening") game.throw_opening_with({std::stoi(a), std::stoi(b)});
        else if (command == "play") game.play(a);
        else if (command == "undo") game.undo();
        else if (command == "end") game.end_turn();
        else if (command == "take-back") game.take_back();
        else if (command == "double") game.offer_double();
        else if (command == "take") game.take();
        else if (command == "drop") game.drop();
        else if (command == "beaver") game.beaver();
        else if (command == "accept") game.accept();
        else if (command == "decline") game.decline();
        else if (command == "resign") game.resign(std::stoi(a));
        else if (command == "forfeit") game.forfeit(side_named(a));
        else if (command == "reload") game = Game::load(game.save());
        else if (command == "view") game = game.view();
        else if (command == "branch") game = game.branch(DiceSource::seed(std::stoull(a)));
        else if (command == "follows") game.verify_follows(Game(a, DiceSource::seed(std::stoull(b))));
        else if (command == "entropy") game.add_entropy(side_named(a), b);
        else if (command == "verify") game.verify_dice(Secret::parse(a));
        else if (command == "match") match = Match(a, static_cast<std::uint32_t>(std::stoul(b)), DiceSource::seed(1));
        else if (command == "next") game = match.next_game();
        else if (command == "record") match.record(game);
        else if (command == "branch-match") game = (match = match.branch(game, DiceSource::seed(std::stoull(a)))).next_game();
        else if (command == "reload-match") game = (match = Match::load(match.save(game))).next_game();
        else if (command == "resume-match") game = (match = Match::load(match.save())).next_game();
        else throw std::logic_error("unknown command " + command);
        // clang-format on
    }

    /// The line, with its real output in the last column.
    string run(const string &line) {
        std::istringstream columns(line);
        string command, a, b, output;
        for (string *column : {&command, &a, &b}) std::getline(columns, *column, '\t');
        const string before = game.save();
        try {
            output = ask(command, a, b);
        } catch (const Error &error) {
            output = words(game.save() == before ? "refused" : "changed by", name(error.reason()));
        }
        return command + '\t' + a + '\t' + b + '\t' + output;
    }
};

}  // namespace

int main(int argc, char **argv) {
    int total = 0;
    for (int i = 1; i < argc; ++i) {
        std::ifstream file(argv[i]);
        Runner runner;
        int number = 1;
        for (string line; std::getline(file, line); ++number) {
            if (line.empty() || line[0] == '#') continue;
            if (const string actual = runner.run(line); actual != line) {
                std::cerr << argv[i] << ':' << number << ": expected\n"
                          << line << "\nbut got\n"
                          << actual << '\n';
                return 1;
            }
            ++total;
        }
    }
    std::cout << "C++ corpus: " << total << " lines\n";
    return total == 0;
}
