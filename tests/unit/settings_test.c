#include "unit/term_test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/settings/settings.h"
#include "base/mem.h"
#include "os/file.h"

static bool parse(struct settings *settings, const char *text, struct error *error)
{
    settings_default(settings);
    return settings_parse(settings, "config", text, strlen(text), error);
}

START_TEST(reads_a_file_as_people_write_it)
{
    struct settings settings;
    ck_assert(parse(&settings,
                    "\xef\xbb\xbf# mine\r\n\tFPS=60\r\n  Rest_After = 1m30s\r\nMouse = No\r\n"
                    "key-crank = c space\r\nnotation = Scientific",
                    NULL));
    ck_assert_int_eq(settings.fps, 60);
    ck_assert_int_eq(settings.rest_after_ms, 90000);
    ck_assert(!settings.mouse);
    ck_assert_int_eq(settings.notation, NUM_SCIENTIFIC);
    ck_assert_int_eq(settings.binding_count, 1);
    ck_assert_str_eq(settings.bindings[0].keys, "c space");
    ck_assert_int_eq(settings.bindings[0].line, 5);
}
END_TEST

static const char *const faults[][2] = {
    {"\nfps = 145", "config:2: fps takes a whole number from 1 to 144, not '145'"},
    {"fps = 0", "config:1: fps takes"},
    {"colors = off", "config:1: there is no setting 'colors'; did you mean 'colours'?"},
    {"fps = 5\nFPS = 6", "config:2: fps was already set on line 1"},
    {"key-quit = x\nkey-quit = y", "config:2: key-quit was already set on line 1"},
    {"rest-after = 2", "config:1: rest-after takes a time"},
    {"[keys]", "config:1: settings have no sections"},
    {"key-quit =", "config:1: key-quit takes"},
};

START_TEST(names_the_line_and_cause_of_a_fault)
{
    struct settings settings;
    struct error error;
    ck_assert(!parse(&settings, faults[_i][0], &error));
    ck_assert_int_eq(error.kind, ERROR_INVALID);
    ck_assert_msg(strstr(error.text, faults[_i][1]) == error.text, "%s", error.text);
}
END_TEST

START_TEST(every_step_of_a_menu_reads_back)
{
    const enum settings_id id = (enum settings_id)_i;
    struct settings settings;
    settings_default(&settings);
    ck_assert(strcmp(settings_step(&settings, id, 1).text, settings_get(&settings, id).text) != 0);
    for (int step = 0; step < 24; step++) {
        const struct settings_text next = settings_step(&settings, id, step < 12 ? 1 : -1);
        ck_assert(settings_set(&settings, settings_info(id)->name, next.text, NULL));
        ASSERT_TEXT(settings_get(&settings, id).text, next.text);
    }
}
END_TEST

START_TEST(a_number_steps_to_its_neighbours_and_stops_at_the_ends)
{
    struct settings settings = {.fps = 45};
    ASSERT_TEXT(settings_step(&settings, SETTINGS_FPS, 1).text, "60");
    ASSERT_TEXT(settings_step(&settings, SETTINGS_FPS, -1).text, "30");
    settings.fps = 144;
    ASSERT_TEXT(settings_step(&settings, SETTINGS_FPS, 1).text, "144");
}
END_TEST

static void assert_file(const char *path, const char *expected)
{
    struct text file = {0};
    ck_assert(file_read(path, 1, &file, NULL));
    ck_assert_str_eq(text_string(&file), expected);
    text_free(&file);
}

START_TEST(saving_changes_one_line_and_follows_a_link)
{
    char folder[] = "/tmp/tidemill-test.XXXXXX";
    char *before = realpath(".", NULL);
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
    FILE *file = fopen("real", "w");
    ck_assert(fputs("# fps = 1\r\n  FPS = 60\r\n\r\n; last", file) >= 0 && fclose(file) == 0);
    ck_assert(chmod("real", 0640) == 0 && symlink("real", "link") == 0);
    ck_assert(settings_save("link", "fps", "15", NULL));
    ck_assert(settings_save("link", "mouse", "off", NULL));
    assert_file("real", "# fps = 1\r\n  FPS = 15\r\n\r\n; last\r\nmouse = off\r\n");
    struct stat status;
    ck_assert(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);

    ck_assert(settings_save("new/config", "fps", "5", NULL));
    assert_file("new/config", "fps = 5\n");
    ck_assert(!settings_save("new", "fps", "5", NULL));
    ck_assert(unlink("new/config") == 0 && rmdir("new") == 0);
    ck_assert(unlink("link") == 0 && unlink("real") == 0);
    ck_assert(chdir(before) == 0 && rmdir(folder) == 0);
    free(before);
}
END_TEST

START_TEST(the_manual_gives_each_setting_its_default)
{
    char *manual = suite_read("docs/settings.md");
    struct settings settings;
    settings_default(&settings);
    for (int id = 0; id < SETTINGS_COUNT; id++) {
        char row[128];
        (void)snprintf(row, sizeof row, "| `%s` | `%s` |",
                       settings_info((enum settings_id)id)->name,
                       settings_get(&settings, (enum settings_id)id).text);
        ck_assert_msg(strstr(manual, row) != NULL, "no row %s", row);
    }
    free(manual);
}
END_TEST

void settings_tests(TCase *tests)
{
    tcase_add_test(tests, reads_a_file_as_people_write_it);
    tcase_add_loop_test(tests, names_the_line_and_cause_of_a_fault, 0, MEM_COUNT(faults));
    tcase_add_loop_test(tests, every_step_of_a_menu_reads_back, 0, SETTINGS_COUNT);
    tcase_add_test(tests, a_number_steps_to_its_neighbours_and_stops_at_the_ends);
    tcase_add_test(tests, saving_changes_one_line_and_follows_a_link);
    tcase_add_test(tests, the_manual_gives_each_setting_its_default);
}
