#include <nard.h>
#include <stdio.h>
#include <stdlib.h>

static nard_error error;

static void check(nard_status status) {
    if (status == NARD_OK) return;
    fprintf(stderr, "%s: %s\n", nard_reason_name(error.reason), error.message);
    exit(1);
}

/* Your player's choice goes here. This one takes the last play listed. */
static void play_turn(nard_game *game, nard_dice roll) {
    static nard_play plays[NARD_MAX_PLAYS];
    size_t count;
    char text[64];
    check(nard_game_legal_plays(game, plays, NARD_MAX_PLAYS, &count, &error));
    check(nard_game_play(game, &plays[count - 1], &error));
    check(nard_play_text(&plays[count - 1], text, sizeof text, NULL, &error));
    printf("%d%d: %s\n", roll.first, roll.second, text);
}

static void save_and_resume(nard_game **game) {
    size_t size;
    nard_game_save(*game, NULL, 0, &size, NULL); /* only asks the size */
    char *save = malloc(size);
    check(nard_game_save(*game, save, size, NULL, &error));
    nard_game_free(*game);
    check(nard_game_load(save, size - 1, game, &error));
    free(save);
}

int main(void) {
    const nard_dice_source dice = {.size = sizeof dice, .kind = NARD_DICE_SEED, .seed = 7};
    const nard_bot_options options = {.size = sizeof options, .level = NARD_LEVEL_BEGINNER};
    nard_rules *rules;
    nard_game *game;
    nard_bot *bot;
    nard_game_info info;
    check(nard_abi_check(NARD_ABI_VERSION, &error));
    check(nard_rules_new("long-nardy", &rules, &error));
    check(nard_game_new(rules, &dice, &game, &error));
    check(nard_bot_new(&options, NULL, &bot, &error));

    for (;;) {
        check(nard_game_inspect(game, &info, &error));
        if (info.outcome.is_over) break;
        if (info.to_act == NARD_SIDE_WHITE && info.phase == NARD_PHASE_MOVE) {
            play_turn(game, info.turn.dice);
            save_and_resume(&game);
        } else {
            check(nard_bot_act(bot, game, NULL, &error)); /* one action: a throw, or Black's play */
        }
    }

    if (info.outcome.winner != NARD_SIDE_NONE) printf("%s wins\n", nard_side_name(info.outcome.winner));
    nard_bot_free(bot);
    nard_game_free(game);
    nard_rules_free(rules);
    return 0;
}
