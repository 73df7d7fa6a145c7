/* What the C tests share. A failed check ends the program. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <nard.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static inline void check(int holds, const char *what, const char *detail, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\n%s\n", file, line, what, detail);
    exit(1);
}

#define CHECK(condition) check(condition, #condition, "", __FILE__, __LINE__)

/* Makes a call, less its error argument, that must succeed. */
#define OK(function, ...)                                                                                \
    do {                                                                                                 \
        nard_error error_;                                                                               \
        check(function(__VA_ARGS__, &error_) == NARD_OK, #function, error_.message, __FILE__, __LINE__); \
    } while (0)

static inline nard_dice dice_of(int32_t first, int32_t second) { return (nard_dice){first, second}; }

static inline nard_dice_source seeded(uint64_t seed) {
    return (nard_dice_source){.size = sizeof(nard_dice_source), .kind = NARD_DICE_SEED, .seed = seed};
}

static inline nard_game *new_game(const char *rules_text, uint64_t seed) {
    const nard_dice_source source = seeded(seed);
    nard_rules *rules;
    nard_game *game;
    OK(nard_rules_new, rules_text, &rules);
    OK(nard_game_new, rules, &source, &game);
    nard_rules_free(rules);
    return game;
}

static inline nard_game_info inspect(const nard_game *game) {
    nard_game_info info;
    OK(nard_game_inspect, game, &info);
    return info;
}

/* The caller frees it. It is exactly as large as was asked, so that a write past it is caught. */
static inline char *save_of(const nard_game *game) {
    size_t needed;
    CHECK(nard_game_save(game, NULL, 0, &needed, NULL) == NARD_SHORT_BUFFER);
    char *save = malloc(needed);
    OK(nard_game_save, game, save, needed, NULL);
    CHECK(strlen(save) + 1 == needed);
    return save;
}

#endif
