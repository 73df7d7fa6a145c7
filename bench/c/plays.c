/* Times nard_position_legal_plays beside Rust's legal_plays_into, on the turns of the same random games. */
#define _POSIX_C_SOURCE 199309L
#include <time.h>

#include "../../ffi/tests/support.h"

#define TURNS 20000
/* Each batch keeps its best time on each side, which leaves out interruptions. */
#define BATCH 2000
#define ROUNDS 40

void *rust_prepare(const nard_position *positions, const nard_dice *dice, size_t count);
size_t rust_list(void *work, size_t start, size_t end);
void rust_free(void *work);

static nard_position positions[TURNS];
static nard_dice dice[TURNS];
static nard_play plays[NARD_MAX_PLAYS];

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void gather_turns(const char *preset) {
    srand(1);
    for (size_t turn = 0; turn < TURNS;) {
        nard_game *game = new_game(preset, turn);
        for (size_t count; turn < TURNS && !inspect(game).outcome.is_over; ++turn) {
            OK(nard_game_roll, game, &dice[turn]);
            OK(nard_game_position, game, &positions[turn]);
            OK(nard_game_legal_plays, game, plays, NARD_MAX_PLAYS, &count);
            OK(nard_game_play, game, &plays[(size_t)rand() % count]);
        }
        nard_game_free(game);
    }
}

static size_t c_list(size_t start, size_t end) {
    size_t total = 0;
    for (size_t turn = start, count; turn < end; ++turn) {
        OK(nard_position_legal_plays, &positions[turn], dice[turn], plays, NARD_MAX_PLAYS, &count);
        total += count;
    }
    return total;
}

int main(void) {
    for (int32_t preset = 0; preset < nard_preset_count(); ++preset) {
        gather_turns(nard_preset_name(preset));
        void *work = rust_prepare(positions, dice, TURNS);
        double best[2][TURNS / BATCH], total[2] = {0, 0};
        /* Each side goes through every turn at a time, so that neither trains the branch predictor for the
         * other. */
        for (int round = 0; round < 2 * ROUNDS; ++round) {
            const int is_c = round % 2;
            for (size_t batch = 0; batch < TURNS / BATCH; ++batch) {
                const size_t start = batch * BATCH, end = start + BATCH;
                const double began = seconds();
                is_c ? c_list(start, end) : rust_list(work, start, end);
                const double took = seconds() - began;
                if (round < 2 || took < best[is_c][batch]) best[is_c][batch] = took;
                if (round >= 2 * ROUNDS - 2) total[is_c] += best[is_c][batch];
            }
        }
        CHECK(c_list(0, TURNS) == rust_list(work, 0, TURNS));
        printf("%s play lists, C time over Rust time: %.3f (%.0f and %.0f ns a list)\n",
               nard_preset_name(preset), total[1] / total[0], 1e9 * total[1] / TURNS, 1e9 * total[0] / TURNS);
        rust_free(work);
    }
    return 0;
}
