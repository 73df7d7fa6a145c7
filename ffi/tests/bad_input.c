/* Each kind of bad input gets an error that names its cause. sweep.py tries the plainer kinds on every
 * export. */
#include "support.h"

/* In the middle of a turn of Long Nardy: 24/18 is played, and a 5 is left. */
static nard_game *game;
static char *saved;
static nard_error error;

static void check_refusal(nard_status returned, nard_status status, int32_t reason, const char *cause,
                          int line) {
    const int is_right = returned == status && error.status == status && error.reason == reason;
    check(is_right && strstr(error.message, cause) != NULL, cause, error.message, __FILE__, line);
    char *after = save_of(game);
    check(strcmp(after, saved) == 0, "the game is as it was", after, __FILE__, line);
    free(after);
    memset(&error, 0, sizeof error);
}

#define REFUSED(status, reason, cause, function, ...) \
    check_refusal(function(__VA_ARGS__, &error), NARD_##status, NARD_REASON_##reason, cause, __LINE__)

static void numbers(const nard_rules *rules, const nard_position *start) {
    const int32_t dice[] = {0, 7, -1, 257, 261, INT32_MIN};
    for (size_t i = 0; i < COUNT(dice); ++i) {
        char cause[32];
        snprintf(cause, sizeof cause, "not %ld", (long)dice[i]);
        REFUSED(MALFORMED, BAD_DIE, cause, nard_game_step, game, 18, dice[i], NULL);
        REFUSED(MALFORMED, BAD_DIE, cause, nard_position_legal_plays, start, dice_of(6, dice[i]), NULL, 0,
                NULL);
    }
    REFUSED(MALFORMED, BAD_ARGUMENT, "274", nard_game_step, game, 256 + 18, 5, NULL);
    REFUSED(MALFORMED, BAD_ARGUMENT, "2 is not the code of a side", nard_game_forfeit, game, 2);
    REFUSED(MALFORMED, BAD_ARGUMENT, "256 is not the code of a side", nard_game_forfeit, game, 256);
    REFUSED(MALFORMED, BAD_ARGUMENT, "preset", nard_preset_title, nard_preset_count(), NULL, 0, NULL);
    CHECK(!nard_side_name(NARD_SIDE_NONE) && !nard_reason_name(0) && !nard_phase_name(256));
    REFUSED(UNSUPPORTED, UNSUPPORTED, "needs ABI version 99", nard_abi_check, 99);

    nard_game *made = NULL;
    struct {
        nard_dice_source source;
        uint64_t newer_field;
    } grown = {seeded(1), 0};
    grown.source.kind = 4;
    REFUSED(MALFORMED, BAD_ARGUMENT, "dice source", nard_game_new, rules, &grown.source, &made);
    grown.source = seeded(1);
    grown.source.size = 0;
    REFUSED(MALFORMED, BAD_ARGUMENT, "source.size is 0", nard_game_new, rules, &grown.source, &made);
    grown.source.size = sizeof grown;
    grown.newer_field = 1;
    REFUSED(UNSUPPORTED, UNSUPPORTED, "newer release", nard_game_new, rules, &grown.source, &made);
    CHECK(made == NULL);
    grown.newer_field = 0;
    OK(nard_game_new, rules, &grown.source, &made);
    nard_game_free(made);
}

static void texts(const nard_rules *rules) {
    nard_rules *no_rules = NULL;
    nard_game *no_game = NULL;
    nard_record *no_record = NULL;
    nard_net *no_net = NULL;
    nard_position position;
    REFUSED(MALFORMED, BAD_RULES, "unknown option \"colour\"", nard_rules_new, "nard colour=red", &no_rules);
    REFUSED(MALFORMED, BAD_POSITION, "more than 15", nard_position_parse, "24:15,3:1/24:15/w", rules,
            &position);
    REFUSED(MALFORMED, BAD_ARGUMENT, "text is not UTF-8, from byte 3", nard_game_play_text, game, "24/\xff",
            NULL);
    REFUSED(MALFORMED, BAD_ARGUMENT, "save is not UTF-8", nard_game_load, "{\xc3", 2, &no_game);
    REFUSED(MALFORMED, BAD_SAVE, "cut", nard_game_load, saved, strlen(saved) / 2, &no_game);
    REFUSED(MALFORMED, BAD_NET, "not a net file", nard_net_from_bytes, (const uint8_t *)saved, strlen(saved),
            &no_net);
    REFUSED(MALFORMED, BAD_RECORD, "empty", nard_record_read, NULL, 0, NULL, &no_record);

    /* Nothing past a limit is read: this text has no NUL, and the files are far shorter than claimed. */
    char *endless = memset(malloc(NARD_MAX_TEXT_BYTES + 1), ' ', NARD_MAX_TEXT_BYTES + 1);
    REFUSED(MALFORMED, TOO_LONG, "4096", nard_rules_new, endless, &no_rules);
    REFUSED(MALFORMED, TOO_LONG, "67108864", nard_game_load, endless, NARD_MAX_SAVE_BYTES + 1, &no_game);
    REFUSED(MALFORMED, TOO_LONG, "16777216", nard_record_read, (uint8_t *)endless, SIZE_MAX, NULL,
            &no_record);
    CHECK(!no_rules && !no_game && !no_record && !no_net);
    memcpy(endless + NARD_MAX_TEXT_BYTES - 4, "nard", 5);
    OK(nard_rules_new, endless, &no_rules);
    nard_rules_free(no_rules);
    free(endless);
}

static void buffers(const nard_position *start) {
    size_t needed = 0;
    char *text = malloc(13);
    REFUSED(SHORT_BUFFER, BAD_ARGUMENT, "room for 13, but 14", nard_position_text, start, text, 13, &needed);
    CHECK(needed == 14);
    free(text);
    REFUSED(MALFORMED, BAD_ARGUMENT, "buffer is NULL", nard_position_text, start, NULL, 14, &needed);

    nard_play *plays = malloc(sizeof *plays);
    REFUSED(SHORT_BUFFER, BAD_ARGUMENT, "room for 1, but 2", nard_position_legal_plays, start, dice_of(3, 3),
            plays, 1, &needed);
    CHECK(needed == 2);
    /* The position may lie in the buffer that is being filled. */
    plays->result = *start;
    OK(nard_position_legal_plays, &plays->result, dice_of(6, 5), plays, 1, NULL);
    CHECK(plays->step_count == 2 && plays->steps[1].target == 13);
    free(plays);
}

static void values(const nard_position *start) {
    nard_position_info info;
    const nard_position zeros = {{0}};
    REFUSED(MALFORMED, BAD_POSITION, "not a position", nard_position_inspect, &zeros, &info);

    nard_play play;
    OK(nard_position_read_play, start, dice_of(6, 5), "24/13", &play);
    play.result = *start;
    REFUSED(ILLEGAL, WRONG_POSITION, "another position", nard_game_play, game, &play);
    play.steps[0].origin = 200;
    REFUSED(MALFORMED, BAD_PLAY, "step", nard_game_play, game, &play);
}

int main(void) {
    nard_rules *rules;
    nard_position start;
    game = new_game("long-nardy", 1);
    OK(nard_game_rules, game, &rules);
    OK(nard_rules_start, rules, &start);
    OK(nard_game_throw_opening_with, game, dice_of(6, 1));
    OK(nard_game_roll_with, game, dice_of(6, 5));
    OK(nard_game_step, game, 24, 6, NULL);
    saved = save_of(game);

    REFUSED(WRONG_PHASE, WRONG_PHASE, "must play the dice", nard_game_roll, game, NULL);
    REFUSED(WRONG_PHASE, WRONG_SIDE, "white is to act", nard_game_apply, game, NARD_SIDE_BLACK, "play 24/13");
    REFUSED(ILLEGAL, HEAD_RULE, "head", nard_game_step, game, 24, 5, NULL);
    REFUSED(MALFORMED, BAD_ARGUMENT, "game is NULL", nard_game_step, NULL, 18, 5, NULL);
    CHECK(nard_game_step(game, 24, 5, NULL, NULL) == NARD_ILLEGAL);
    numbers(rules, &start);
    texts(rules);
    buffers(&start);
    values(&start);

    free(saved);
    nard_rules_free(rules);
    nard_game_free(game);
    puts("C bad input: refused");
    return 0;
}
