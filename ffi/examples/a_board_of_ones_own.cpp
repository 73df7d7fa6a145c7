#include <iostream>
#include <nard.hpp>

// Draws the view. A real board puts a sprite at the x and y of each of its men, and a button for each name.
void draw(const nard::Json &view) {
    std::cout << view["position"].text() << "  " << view["line"]["text"].text() << '\n';
}

// A real board waits for a tap or a press. This one takes the first that is offered.
std::string input(const nard::Json &view) {
    if (view["movable"]) return "tap " + view["movable"][0].text();
    return "press " + view["buttons"][0].text();
}

int main() {
    nard::Session session(R"({"rules": "tavla", "black": "casual", "white_name": "Ann"})");
    while (!session.view()["result"]) {
        draw(session.view());
        session.send(input(session.view()));
        session.settle();  // The bot plays, and the dice are thrown.
    }
    std::cout << session.view()["result"]["winner"].text() << " wins\n";
}
