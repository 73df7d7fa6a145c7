#include <nard.h>
#include <stdio.h>
#include <stdlib.h>

static nard_error error;

static void check(nard_status status) {
    if (status == NARD_OK) return;
    fprintf(stderr, "%s: %s\n", nard_reason_name(error.reason), error.message);
    exit(1);
}

int main(void) {
    static nard_play plays[NARD_MAX_PLAYS];
    const nard_dice_source dice = {.size = sizeof dice, .kind = NARD_DICE_SEED, .seed = 7};
    nard_rules *rules;
    nard_game *game;
    nard_game_info info;
    check(nard_abi_check(NARD_ABI_VERSION, &error));
    check(nard_rules_new("long-nardy", &rules, &error));
    check(nard_game_new(rules, &dice, &game, &error));

    do {
        nard_dice roll;
        size_t count;
        char text[64];
        check(nard_game_roll(game, &roll, &error));
        check(nard_game_legal_plays(game, plays, NARD_MAX_PLAYS, &count, &error));
        check(nard_game_play(game, &plays[count - 1], &error));
        check(nard_play_text(&plays[count - 1], text, sizeof text, NULL, &error));
        printf("%d%d: %s\n", roll.first, roll.second, text);
        check(nard_game_inspect(game, &info, &error));
    } while (!info.outcome.is_over);

    if (info.outcome.winner != NARD_SIDE_NONE) printf("%s wins\n", nard_side_name(info.outcome.winner));
    nard_game_free(game);
    nard_rules_free(rules);
    return 0;
}
