#include "screen/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/duration.h"
#include "base/mem.h"
#include "pack/read.h"
#include "sim/state.h"

#define HARNESS_THRICE(line) line line line

static const char *const harness_scripts[HARNESS_STAGES] = {
    [HARNESS_OPENING] = "",
    [HARNESS_FIRST_SALE] = HARNESS_THRICE("crank\ncrank\ncrank\ncrank\nwait 1s\n"),
    [HARNESS_MILL] = "buy mortar\nwait 1m\nbuy mortar 3\nwait 1m\nbuy mule 2\nwait 35s\n",
    [HARNESS_FOREMAN] = "buy pestle\nbuy mortar 8\nwait 20s\nbuy mule\nwait 70s\nbuy wheel 2\n"
                        "wait 25s\n",
    [HARNESS_RACE] = "choose baker\nbuy carrot\nwait 1m\nbuy wheel 3\nwait 2m\nbuy saw\nbuy pan\n"
                     "place saw 1\nplace pan 2\nplace forge 3\nwait 3m\nbuy forge\nbuy breeder\n"
                     "wait 10m\n",
    [HARNESS_SLUICE] = "reset sluice\n" HARNESS_THRICE(
        "wait 1s\ncrank\ncrank\ncrank\ncrank\n") "buy mortar\nwait 65s\n",
    [HARNESS_VOYAGE] = "sail creek\n" HARNESS_THRICE(
        "wait 1s\ncrank\ncrank\ncrank\ncrank\n") "buy mortar\nwait 70s\n",
    [HARNESS_PORT_WON] = "wait 10m\n",
    [HARNESS_MOON] = "turn dawn\n" HARNESS_THRICE(
        "wait 1s\ncrank\ncrank\ncrank\ncrank\n") "buy mortar\nbuy lever\nwait 65s\n",
};

struct harness *harness_new_of(const char *pack_source)
{
    struct harness *harness = mem_new(1, sizeof *harness);
    struct error error = {0};
    const struct pack *pack = pack_read_string("pack", pack_source, &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    harness->game = game_new(pack, NULL);
    pack_release(pack);
    harness->screen = screen_new();
    settings_default(&harness->settings);
    harness->frame = (struct screen_frame){.between = 1, .fps = 30};
    harness->canvas = canvas_new(80, 24);
    return harness;
}

struct harness *harness_new(enum harness_stage stage)
{
    char *source = suite_read("tests/screen/harbour.pack");
    struct harness *harness = harness_new_of(source);
    free(source);
    for (int i = 0; i <= (int)stage; i++)
        harness_play(harness, harness_scripts[i]);
    return harness;
}

void harness_free(struct harness *harness)
{
    screen_free(harness->screen);
    game_free(harness->game);
    canvas_free(&harness->canvas);
    text_free(&harness->requests);
    text_free(&harness->picture);
    free(harness);
}

const struct screen_frame *harness_frame(struct harness *harness)
{
    harness->frame.sim = game_sim(harness->game);
    harness->frame.settings = &harness->settings;
    harness->frame.undoable = game_undoable(harness->game);
    return &harness->frame;
}

static void harness_draw(struct harness *harness)
{
    screen_draw(harness->screen, harness_frame(harness), &harness->canvas);
}

static void harness_advance(struct harness *harness, int64_t length_ms)
{
    const int64_t tick = game_sim(harness->game)->tick + length_ms / PACK_TICK_MS;
    harness->frame.now_ms += length_ms;
    if (!game_advance(harness->game, tick, NULL))
        ck_abort_msg("the game would not advance");
}

void harness_play(struct harness *harness, const char *script)
{
    while (*script != '\0') {
        char *line = mem_string_part(script, strcspn(script, "\n"));
        struct error error = {0};
        int64_t length_ms = 0;
        if (strncmp(line, "wait ", 5) == 0 && duration_parse(line + 5, &length_ms, NULL))
            harness_advance(harness, length_ms);
        else if (!game_command(harness->game, line, NULL, &error))
            ck_abort_msg("%s: %s", line, error.text);
        script += strlen(line);
        script += *script == '\n';
        free(line);
    }
}

void harness_wait(struct harness *harness, int64_t length_ms)
{
    harness_advance(harness, length_ms);
    harness_draw(harness);
}

void harness_resize(struct harness *harness, int width, int height)
{
    canvas_free(&harness->canvas);
    harness->canvas = canvas_new(width, height);
    screen_forget(harness->screen);
    harness_draw(harness);
}

static void harness_command(struct harness *harness, const char *request)
{
    char *line = mem_string(request);
    struct sim_outcome outcome;
    struct error error;
    text_printf(&harness->requests, "%s\n", line);
    const bool done = game_command(harness->game, line, &outcome, &error);
    screen_reply(harness->screen, harness_frame(harness), line, done ? &outcome : NULL,
                 done ? NULL : &error);
    free(line);
}

static void harness_serve(struct harness *harness, const struct screen_request *request)
{
    static const char *const names[] = {
        [SCREEN_EDIT_ORDERS] = "edit orders",
        [SCREEN_EDIT_QUEUE] = "edit queue",
        [SCREEN_REDRAW] = "redraw",
        [SCREEN_QUIT] = "quit",
    };
    if (request->kind == SCREEN_COMMAND) {
        harness_command(harness, request->text);
    } else if (request->kind == SCREEN_SETTING) {
        text_printf(&harness->requests, "<set %s %s>\n", request->name, request->text);
        settings_set(&harness->settings, request->name, request->text, NULL);
    } else if (request->kind == SCREEN_HARBOUR) {
        text_printf(&harness->requests, "<harbour %s>\n", request->text);
    } else {
        text_printf(&harness->requests, "<%s>\n", names[request->kind]);
    }
}

void harness_input(struct harness *harness, struct input input)
{
    struct screen_request request;
    screen_input(harness->screen, harness_frame(harness), &input);
    while (screen_take(harness->screen, &request))
        harness_serve(harness, &request);
    harness_draw(harness);
}

void harness_keys(struct harness *harness, const char *names)
{
    for (names += strspn(names, " "); *names != '\0'; names += strspn(names, " ")) {
        char *name = mem_string_part(names, strcspn(names, " "));
        struct input input = {.kind = INPUT_KEY};
        ck_assert_msg(input_key_parse(name, &input.key), "no key is called %s", name);
        harness_input(harness, input);
        names += strlen(name);
        free(name);
    }
}

void harness_type(struct harness *harness, const char *ascii)
{
    for (; *ascii != '\0'; ascii++)
        harness_input(harness, (struct input){.kind = INPUT_KEY, .key = (unsigned char)*ascii});
}

void harness_prompt(struct harness *harness, const char *line)
{
    harness_type(harness, ":");
    harness_type(harness, line);
    harness_keys(harness, "enter");
}

void harness_click(struct harness *harness, const char *ascii)
{
    const char *picture = harness_text(harness);
    const char *found = strstr(picture, ascii);
    struct input input = {.kind = INPUT_CLICK};
    if (found == NULL) {
        ck_abort_msg("no '%s' to click in\n%s", ascii, picture);
        return;
    }
    for (; picture + strcspn(picture, "\n") < found; input.y++)
        picture += strcspn(picture, "\n") + 1;
    char *before = mem_string_part(picture, (size_t)(found - picture));
    input.x = canvas_columns(before);
    free(before);
    harness_input(harness, input);
}

const char *harness_text(struct harness *harness)
{
    harness_draw(harness);
    text_clear(&harness->picture);
    canvas_dump(&harness->canvas, &harness->picture);
    return text_string(&harness->picture);
}

void harness_check(struct harness *harness, const char *words, bool wanted, const char *file,
                   int line)
{
    const char *picture = harness_text(harness);
    ck_assert_msg((strstr(picture, words) != NULL) == wanted, "%s:%d: '%s' %s in\n%.3000s", file,
                  line, words, wanted ? "is missing" : "shows", picture);
}

static void harness_store(const char *relative_path, const char *pictures)
{
    struct text path = {0};
    text_printf(&path, "%s/%s", getenv("TIDEMILL_WRITE_PICTURES"), relative_path);
    FILE *file = fopen(text_string(&path), "w");
    if (file == NULL || fputs(pictures, file) < 0 || fclose(file) != 0)
        ck_abort_msg("cannot write %s", text_string(&path));
    text_free(&path);
}

static void harness_compare(const char *relative_path, const char *pictures)
{
    char *kept = suite_read(relative_path);
    const char *old = kept;
    int line = 1;
    for (; *old != '\0' && strncmp(old, pictures, strcspn(old, "\n") + 1) == 0; line++) {
        pictures += strcspn(old, "\n") + 1;
        old += strcspn(old, "\n") + 1;
    }
    ck_assert_msg(*old == '\0' && *pictures == '\0',
                  "%s:%d differs; if that is meant, run `make pictures`\n-%.*s\n+%.*s",
                  relative_path, line, (int)strcspn(old, "\n"), old, (int)strcspn(pictures, "\n"),
                  pictures);
    free(kept);
}

void harness_pictures_at(struct harness *harness, const char *name, const char *sizes)
{
    const struct canvas was = harness->canvas;
    struct text pictures = {0};
    struct text path = {0};
    for (char *end = NULL; *sizes != '\0'; sizes = end) {
        const int width = (int)strtol(sizes, &end, 10);
        const int height = (int)strtol(end + 1, &end, 10);
        harness_resize(harness, width, height);
        text_printf(&pictures, "== %dx%d\n%s", width, height, harness_text(harness));
    }
    text_add(&pictures, "==\n");
    text_printf(&path, "tests/screen/pictures/%s.txt", name);
    if (getenv("TIDEMILL_WRITE_PICTURES") != NULL)
        harness_store(text_string(&path), text_string(&pictures));
    else
        harness_compare(text_string(&path), text_string(&pictures));
    text_free(&pictures);
    text_free(&path);
    harness_resize(harness, was.width, was.height);
}

void harness_pictures(struct harness *harness, const char *name)
{
    harness_pictures_at(harness, name, "40x10 80x24 120x40");
}
