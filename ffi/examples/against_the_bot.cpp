#include <iostream>
#include <nard.hpp>

int main() {
    nard::Game game("long-nardy", nard::DiceSource::seed(7));
    game.throw_opening_with({6, 1});
    game.roll_with({6, 5});

    // A turn by clicks: show where a man can go, and say why a step is refused.
    for (const nard::Route &route : game.routes(24)) std::cout << "24 can reach " << route.target << '\n';
    game.step(24, 6);
    try {
        game.step(24, 5);
    } catch (const nard::IllegalError &error) {
        std::cout << name(error.reason()) << ": " << error.what() << '\n';
    }
    game.move_man(18, 13);
    game.end_turn();

    // Bots play the rest. The events are what a board would animate.
    const nard::Bot white(nard::Level::Advanced), black(nard::Level::Beginner);
    while (const auto side = game.to_act()) {
        const nard::Bot &bot = side == nard::Side::White ? white : black;
        for (const nard::Event &event : bot.act(game)) std::cout << event.text << '\n';
    }
    std::cout << nard::Game::load(game.save()).board().diagram();
}
