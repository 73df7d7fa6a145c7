// Plays the corpus of sessions in the files that are named, and answers a session's questions on another
// thread.
#include <fstream>
#include <future>
#include <iostream>
#include <nard.hpp>
#include <sstream>

namespace {

std::string joined(const std::vector<std::string> &texts) {
    std::string all;
    for (const std::string &text : texts) all += text.empty() ? "" : (all.empty() ? "" : ", ") + text;
    return all.empty() ? "none" : all;
}

std::string field_of_each(const nard::Json &list, const char *field) {
    std::vector<std::string> texts;
    for (const nard::Json &item : list.items()) texts.push_back((field ? item[field] : item).text());
    return joined(texts);
}

std::string run(nard::Session &session, const std::string &command, const std::string &argument) {
    if (command == "send") return field_of_each(session.send(argument), "type");
    if (command == "hear") return field_of_each(session.send(argument), "text");
    if (command == "view") {
        const nard::Json part = session.view()[argument.substr(1)];
        return part.text().rfind('[', 0) == 0 ? field_of_each(part, nullptr) : joined({part.text()});
    }
    if (command == "new") session = nard::Session(argument);
    if (command == "reload") session = nard::Session::load(session.save());
    if (command == "language") session.set_words(nard::Words(argument));
    if (command == "settle") session.settle();
    return "ok";
}

bool plays_with_bots_on_threads() {
    nard::Session session(
        R"({"rules": "hypergammon", "white": "bot", "black": "random", "white_name": "Ann"})");
    const nard::Bot own(nard::Level::Novice);
    while (!session.view()["result"]) {
        const std::string question = session.question();
        const nard::Bot *bot = session.view()["players"][0]["active"] ? &own : nullptr;
        const auto think = [&] { return nard::Session::respond(question, bot); };
        session.send(question.empty() ? "resume" : std::async(std::launch::async, think).get());
    }
    return session.match()->winner() == session.game().outcome()->winner &&
           session.words().text("did-take", {{"side", "white"}}) == "Ann takes" &&
           session.layout()["points"]["white"].size() == 26 && session.view()["men"][0]["x"].number() > 0;
}

}  // namespace

int main(int count, char **paths) {
    nard::Session session("{}");
    int lines = 0, wrong = plays_with_bots_on_threads() ? 0 : 1;
    for (int index = 1; index < count; ++index) {
        std::ifstream file(paths[index]);
        for (std::string line, command, argument, expected, got; std::getline(file, line);) {
            std::istringstream columns(line);
            std::getline(std::getline(columns, command, '\t'), argument, '\t');
            if (!std::getline(columns, expected)) continue;
            try {
                got = run(session, command, argument);
            } catch (const nard::Error &error) {
                got = "refused " + std::string(nard::name(error.reason()));
            }
            ++lines;
            if (got != expected) std::cerr << line << "\ngot " << got << '\n', ++wrong;
        }
    }
    std::cout << lines << " lines of sessions, " << wrong << " wrong\n";
    return wrong > 0 || lines < 100;
}
