/* Runs the scripts named on the command line; corpus/README.md defines their commands. */
#include <inttypes.h>
#include <stdarg.h>

#include "support.h"

static nard_game *game;
static nard_match *series;
static nard_error error;
static char output[1 << 16];

#define IS(name) (strcmp(command, name) == 0)
#define TRY(function, ...) \
    if (function(__VA_ARGS__, &error) != NARD_OK) return error.status

static void say(const char *format, ...) {
    const size_t used = strlen(output);
    va_list args;
    va_start(args, format);
    vsnprintf(output + used, sizeof output - used, format, args);
    va_end(args);
}

/* What goes before item `index` of a list. */
static const char *comma(size_t index) { return index ? ", " : ""; }

static void say_steps(const nard_step *steps, size_t count) {
    for (size_t i = 0; i < count; ++i) {
        const nard_step step = steps[i];
        say("%s%d %d %d%s%s%s", comma(i), step.origin, step.die, step.target,
            step.effects & NARD_STEP_HITS ? " hits" : "", step.effects & NARD_STEP_PINS ? " pins" : "",
            step.effects & NARD_STEP_FREES ? " frees" : "");
    }
}

static int32_t side_named(const char *name) {
    int32_t side = 0;
    while (nard_side_name(side) && strcmp(nard_side_name(side), name) != 0) ++side;
    return side;
}

static const char *side_or(int32_t side, const char *nobody) {
    return side == NARD_SIDE_NONE ? nobody : nard_side_name(side);
}

static int by_text(const void *a, const void *b) { return strcmp(a, b); }

static nard_status start(const char *command, const nard_rules *rules, const char *b, nard_game **next) {
    const nard_dice_source source = seeded(IS("setup") ? 1 : strtoull(b, NULL, 10));
    if (IS("new")) {
        nard_rules *in_force;
        TRY(nard_game_new, rules, &source, next);
        OK(nard_game_rules, *next, &in_force);
        OK(nard_rules_text, in_force, output, sizeof output, NULL);
        nard_rules_free(in_force);
    } else if (IS("setup")) {
        nard_position position;
        TRY(nard_position_parse, b, rules, &position);
        TRY(nard_game_from_position, rules, &position, &source, next);
        OK(nard_game_position, *next, &position);
        OK(nard_position_text, &position, output, sizeof output, NULL);
    } else {
        nard_game *earlier;
        OK(nard_game_new, rules, &source, &earlier);
        const nard_status status = nard_game_verify_follows(game, earlier, &error);
        nard_game_free(earlier);
        say("ok");
        return status;
    }
    return NARD_OK;
}

static nard_status replace_match(const char *command, const char *a, const char *b, nard_game **next) {
    const nard_dice_source source = seeded(IS("match") ? 1 : strtoull(a, NULL, 10));
    nard_match *made;
    if (IS("match")) {
        TRY(nard_match_from_rotation, a, (uint32_t)atoi(b), &source, &made);
    } else {
        TRY(nard_match_branch, series, game, &source, &made);
        OK(nard_match_next_game, made, next);
    }
    nard_match_free(series);
    series = made;
    return NARD_OK;
}

static void say_rotation(void) {
    char texts[3][256];
    nard_rules *rules;
    nard_record *record;
    OK(nard_match_rotation, series, texts[0], sizeof texts[0], NULL);
    OK(nard_match_rules, series, &rules);
    OK(nard_rules_text, rules, texts[1], sizeof texts[1], NULL);
    OK(nard_record_from_match, series, NULL, &record);
    OK(nard_record_rotation, record, texts[2], sizeof texts[2], NULL);
    say("%s, %s, %s", texts[0], texts[1], texts[2]);
    nard_rules_free(rules);
    nard_record_free(record);
}

static nard_status reload_match(const nard_game *given, nard_game **next) {
    static char save[1 << 20];
    TRY(nard_match_save, series, given, save, sizeof save, NULL);
    nard_match_free(series);
    OK(nard_match_load, save, strlen(save), &series);
    return nard_match_next_game(series, next, &error);
}

/* The commands whose output is `ok`. One that replaces the game sets `next`. */
static nard_status order(const char *command, const char *a, const char *b, nard_game **next) {
    if (IS("opening") && strcmp(a, "-") == 0) return nard_game_throw_opening(game, NULL, &error);
    if (IS("opening")) return nard_game_throw_opening_with(game, dice_of(atoi(a), atoi(b)), &error);
    if (IS("play")) return nard_game_play_text(game, a, NULL, &error);
    if (IS("undo")) return nard_game_undo(game, NULL, &error);
    if (IS("end")) return nard_game_end_turn(game, NULL, &error);
    if (IS("take-back")) return nard_game_take_back(game, &error);
    if (IS("double")) return nard_game_offer_double(game, &error);
    if (IS("take")) return nard_game_take(game, &error);
    if (IS("drop")) return nard_game_drop(game, &error);
    if (IS("beaver")) return nard_game_beaver(game, &error);
    if (IS("accept")) return nard_game_accept(game, &error);
    if (IS("decline")) return nard_game_decline(game, &error);
    if (IS("resign")) return nard_game_resign(game, atoi(a), &error);
    if (IS("forfeit")) return nard_game_forfeit(game, side_named(a), &error);
    if (IS("view")) return nard_game_view(game, next, &error);
    if (IS("entropy"))
        return nard_game_add_entropy(game, side_named(a), (const uint8_t *)b, strlen(b), &error);
    if (IS("next")) return nard_match_next_game(series, next, &error);
    if (IS("record")) return nard_match_record(series, game, &error);
    if (IS("reload-match")) return reload_match(game, next);
    if (IS("resume-match")) return reload_match(NULL, next);
    if (IS("match") || IS("branch-match")) return replace_match(command, a, b, next);
    if (IS("branch")) {
        const nard_dice_source source = seeded(strtoull(a, NULL, 10));
        return nard_game_branch(game, &source, next, &error);
    }
    if (IS("verify")) {
        nard_digest secret;
        TRY(nard_digest_parse, a, &secret);
        return nard_game_verify_dice(game, &secret, &error);
    }
    check(IS("reload"), "a known command", command, __FILE__, __LINE__);
    char *save = save_of(game);
    const nard_status status = nard_game_load(save, strlen(save), next, &error);
    free(save);
    return status;
}

/* The commands that only read. Returns whether `command` was one. */
static int describe(const char *command) {
    const nard_game_info info = inspect(game);
    nard_position board;
    OK(nard_game_board, game, &board);
    if (IS("state")) {
        char text[256];
        OK(nard_position_text, &board, text, sizeof text, NULL);
        say("%s %s %s %" PRIu32 " %s", nard_phase_name(info.phase), side_or(info.to_act, "none"), text,
            info.cube.value, side_or(info.cube.owner, "none"));
    } else if (IS("outcome")) {
        if (info.outcome.is_over)
            say("%s %" PRIu32, side_or(info.outcome.winner, "draw"), info.outcome.points);
    } else if (IS("pips")) {
        nard_position_info men;
        OK(nard_position_inspect, &board, &men);
        say("%" PRIu32 " %" PRIu32, men.pips[NARD_SIDE_WHITE], men.pips[NARD_SIDE_BLACK]);
    } else if (IS("steps")) {
        nard_step steps[NARD_MAX_STEPS];
        size_t count;
        OK(nard_game_legal_steps, game, steps, COUNT(steps), &count);
        say_steps(steps, count);
    } else if (IS("history")) {
        nard_entry *entries = calloc(info.history_length, sizeof *entries);
        OK(nard_game_history, game, entries, info.history_length, NULL);
        for (size_t i = 0; i < info.history_length; ++i) {
            say("%s%s %s", comma(i), nard_side_name(entries[i].side), entries[i].action.text);
        }
        free(entries);
    } else if (IS("dead-cube")) {
        say("%" PRId32, info.is_cube_dead);
    } else if (IS("rotation")) {
        say_rotation();
    } else if (IS("hash")) {
        uint64_t hash;
        OK(nard_game_state_hash, game, &hash);
        say("%016" PRIx64, hash);
    } else if (IS("score")) {
        nard_match_info match;
        OK(nard_match_inspect, series, &match);
        const nard_score score = match.score;
        say("%" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRId32, score.length, score.white, score.black,
            score.crawford);
    } else {
        return 0;
    }
    return 1;
}

static nard_status ask(const char *command, const char *a, const char *b, nard_game **next) {
    size_t count;
    if (IS("new") || IS("setup") || IS("follows")) {
        nard_rules *rules;
        TRY(nard_rules_new, a, &rules);
        const nard_status status = start(command, rules, b, next);
        nard_rules_free(rules);
        return status;
    } else if (IS("roll")) {
        const nard_status status = strcmp(a, "-") == 0
                                       ? nard_game_roll(game, NULL, &error)
                                       : nard_game_roll_with(game, dice_of(atoi(a), atoi(b)), &error);
        const nard_dice dice = inspect(game).turn.dice;
        say("%" PRId32 "%" PRId32, dice.first, dice.second);
        return status;
    } else if (IS("plays")) {
        static nard_play plays[NARD_MAX_PLAYS];
        static char texts[NARD_MAX_PLAYS][64];
        TRY(nard_game_legal_plays, game, plays, COUNT(plays), &count);
        for (size_t i = 0; i < count; ++i) OK(nard_play_text, &plays[i], texts[i], sizeof texts[i], NULL);
        qsort(texts, count, sizeof *texts, by_text);
        for (size_t i = 0; i < count; ++i) say("%s%s", comma(i), texts[i]);
    } else if (IS("step")) {
        nard_step step;
        TRY(nard_game_step, game, atoi(a), atoi(b), &step);
        say_steps(&step, 1);
    } else if (IS("routes")) {
        nard_route routes[NARD_MAX_ROUTES];
        TRY(nard_game_routes, game, atoi(a), routes, COUNT(routes), &count);
        for (size_t i = 0; i < count; ++i) say("%s%" PRId32, comma(i), routes[i].target);
    } else if (IS("move")) {
        nard_route route;
        TRY(nard_game_move_man, game, atoi(a), atoi(b), &route);
        say_steps(route.steps, route.step_count);
    } else if (IS("since")) {
        nard_entry entries[16];
        TRY(nard_game_history_since, game, (size_t)atoi(a), entries, COUNT(entries), &count);
        say("%" PRIu32 " %s", inspect(game).history_length, count ? "" : "none");
        for (size_t i = 0; i < count; ++i) {
            say("%s%s %s", comma(i), nard_side_name(entries[i].side), entries[i].action.text);
        }
    } else if (IS("apply")) {
        TRY(nard_game_apply, game, side_named(a), b);
        CHECK(nard_game_events(game, NULL, 0, &count, NULL) == NARD_SHORT_BUFFER);
        say("%zu", count);
    } else if (!describe(command)) {
        say("ok");
        return order(command, a, b, next);
    }
    return NARD_OK;
}

static void run(char *line, const char *path, int number) {
    const char *columns[4];
    for (size_t i = 0; i < COUNT(columns); ++i) {
        columns[i] = line;
        line += strcspn(line, "\t\r\n");
        check(*line != '\0', "four columns", "", path, number);
        *line++ = '\0';
    }
    char *before = save_of(game);
    nard_game *next = NULL;
    output[0] = '\0';
    if (ask(columns[0], columns[1], columns[2], &next) != NARD_OK) {
        char *after = save_of(game);
        check(strcmp(before, after) == 0, "a refusal changes nothing", after, path, number);
        free(after);
        snprintf(output, sizeof output, "refused %s", nard_reason_name(error.reason));
    }
    if (next) {
        nard_game_free(game);
        game = next;
    }
    free(before);
    check(strcmp(*output ? output : "none", columns[3]) == 0, columns[3], output, path, number);
}

int main(int argc, char **argv) {
    static char line[1 << 16];
    int total = 0;
    game = new_game("long-nardy", 0);
    for (int i = 1; i < argc; ++i) {
        FILE *file = fopen(argv[i], "r");
        CHECK(file != NULL);
        for (int number = 1; fgets(line, sizeof line, file); ++number) {
            if (strchr("#\r\n", line[0])) continue;
            run(line, argv[i], number);
            ++total;
        }
        fclose(file);
    }
    nard_game_free(game);
    nard_match_free(series);
    CHECK(total > 0);
    printf("C corpus: %d lines\n", total);
    return 0;
}
