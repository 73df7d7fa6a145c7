#include <iostream>
#include <nard.hpp>

int main() {
    const nard::Words words("ru");
    const nard::Bot bot(nard::Level::Casual);
    nard::Match match("tavli", 5);
    nard::Game game = match.next_game();
    game.roll();

    match = nard::Match::load(match.save());  // the save holds the game in progress
    while (!match.winner()) {
        game = match.next_game();             // first the one that was in progress
        while (game.to_act()) bot.act(game);  // your player's turns go here
        for (const nard::Entry &entry : game.history()) std::cout << words.entry(entry) << '\n';
        match.record(game);
    }
    std::cout << words.text("result-match", {{"winner", *match.winner()}}) << '\n';
}
