/* Whole games of every preset, on one thread and then on many at once, with one bot shared between them. */
#include <pthread.h>

#include "support.h"

#define THREADS 12

typedef struct table {
    int32_t preset;
    uint64_t seed;
    const nard_bot *bot;
    uint64_t final_hash;
} table;

static void play_by_clicks(nard_game *game, uint64_t *random) {
    nard_step steps[NARD_MAX_STEPS];
    while (!inspect(game).can_end_turn) {
        size_t count;
        OK(nard_game_legal_steps, game, steps, COUNT(steps), &count);
        *random = *random * 6364136223846793005u + 1442695040888963407u;
        const nard_step step = steps[(*random >> 33) % count];
        nard_route routes[NARD_MAX_ROUTES];
        OK(nard_game_routes, game, step.origin, routes, COUNT(routes), &count);
        CHECK(count > 0 && routes[0].origin == step.origin);
        OK(nard_game_step, game, step.origin, step.die, NULL);
    }
    OK(nard_game_end_turn, game, NULL);
}

static void play_whole(nard_game *game, nard_play *plays) {
    size_t count;
    OK(nard_game_legal_plays, game, plays, NARD_MAX_PLAYS, &count);

    /* A position has one way to fill a buffer that surely suffices, and another for a smaller one. */
    nard_position position;
    nard_play *expected = malloc(count * sizeof *plays);
    memcpy(expected, plays, count * sizeof *plays);
    OK(nard_game_position, game, &position);
    const size_t capacities[] = {count, NARD_MAX_PLAYS};
    for (size_t i = 0, listed; i < COUNT(capacities); ++i) {
        memset(plays, 0xff, count * sizeof *plays);
        OK(nard_position_legal_plays, &position, inspect(game).turn.dice, plays, capacities[i], &listed);
        CHECK(listed == count && memcmp(plays, expected, count * sizeof *plays) == 0);
    }
    free(expected);

    OK(nard_game_play, game, &plays[count / 2]);
    OK(nard_game_position, game, &position);
    CHECK(memcmp(&position, &plays[count / 2].result, sizeof position) == 0);
}

/* Black is the bot. White plays by clicks and by whole plays in turn, and takes every double. */
static void *play(void *argument) {
    table *seat = argument;
    nard_game *game = new_game(nard_preset_name(seat->preset), seat->seed);
    nard_play *plays = malloc(NARD_MAX_PLAYS * sizeof *plays);
    uint64_t random = seat->seed;
    int turns = 0;
    for (nard_game_info info; !(info = inspect(game)).outcome.is_over;) {
        if (info.to_act == NARD_SIDE_BLACK) {
            OK(nard_bot_act, seat->bot, game, NULL);
        } else if (info.phase == NARD_PHASE_DOUBLE_OFFERED) {
            OK(nard_game_take, game);
        } else if (info.phase != NARD_PHASE_MOVE) {
            OK(nard_game_roll, game, NULL);
        } else if (turns++ % 2) {
            play_by_clicks(game, &random);
        } else {
            play_whole(game, plays);
        }
    }
    CHECK(turns > 5);

    char *save = save_of(game);
    nard_game *loaded;
    uint64_t hash;
    OK(nard_game_load, save, strlen(save), &loaded);
    OK(nard_game_state_hash, loaded, &hash);
    OK(nard_game_state_hash, game, &seat->final_hash);
    CHECK(hash == seat->final_hash);
    free(save);
    free(plays);
    nard_game_free(loaded);
    nard_game_free(game);
    return NULL;
}

/* Would take years, unless it is cancelled. */
static void *count_deeply(void *cancel) {
    nard_game *game = new_game("backgammon", 0);
    nard_position start;
    uint64_t count = 7;
    OK(nard_game_position, game, &start);
    CHECK(nard_position_perft(&start, 9, cancel, &count, NULL) == NARD_CANCELLED && count == 7);
    nard_game_free(game);
    return NULL;
}

int main(void) {
    const nard_bot_options options = {.size = sizeof options, .level = NARD_LEVEL_INTERMEDIATE, .seed = 1};
    nard_bot *bot;
    OK(nard_abi_check, NARD_ABI_VERSION);
    OK(nard_bot_new, &options, NULL, &bot);

    table alone[THREADS], together[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; ++i) {
        alone[i] = together[i] = (table){i % nard_preset_count(), (uint64_t)i, bot, 0};
        play(&alone[i]);
    }
    for (int i = 0; i < THREADS; ++i) CHECK(pthread_create(&threads[i], NULL, play, &together[i]) == 0);
    for (int i = 0; i < THREADS; ++i) {
        CHECK(pthread_join(threads[i], NULL) == 0);
        CHECK(together[i].final_hash == alone[i].final_hash);
    }
    nard_bot_free(bot);

    nard_cancel *cancel;
    OK(nard_cancel_new, &cancel);
    CHECK(pthread_create(&threads[0], NULL, count_deeply, cancel) == 0);
    OK(nard_cancel_cancel, cancel);
    CHECK(pthread_join(threads[0], NULL) == 0);
    nard_cancel_free(cancel);
    printf("C games: %d alone, and the same on as many threads\n", THREADS);
    return 0;
}
