/* Linked with a libnard that has no bot: the rules work, and the bot's calls say why they cannot. */
#include "support.h"

int main(void) {
    const nard_bot_options options = {.size = sizeof options, .level = NARD_LEVEL_EXPERT};
    nard_game *game = new_game("backgammon", 1);
    nard_bot *bot = NULL;
    nard_net *net = NULL;
    nard_error error;
    CHECK(!nard_has_bot());
    CHECK(nard_bot_new(&options, NULL, &bot, &error) == NARD_UNSUPPORTED && bot == NULL);
    CHECK(error.reason == NARD_REASON_UNSUPPORTED && strstr(error.message, "without the bot") != NULL);
    CHECK(nard_bot_act(bot, game, NULL, NULL) == NARD_UNSUPPORTED);
    CHECK(nard_net_from_bytes(NULL, 0, &net, NULL) == NARD_UNSUPPORTED);
    nard_bot_free(bot);
    OK(nard_game_roll, game, NULL);
    CHECK(inspect(game).phase == NARD_PHASE_MOVE);
    nard_game_free(game);
    puts("C without the bot: unsupported");
    return 0;
}
