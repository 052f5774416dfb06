/* Prints the program's tables, a row to a line with colons between the fields, so that tests can
 * hold the manual pages, the completions and --help to them. */
#include <stdio.h>

#include "app/settings/settings.h"
#include "cli/table.h"
#include "pack/field.h"
#include "sim/command.h"
#include "ui/views/views.h"

/* command:NAME:file|other:OPTIONS and verb:NAME */
static void print_commands(void)
{
    const struct cli_command *command = NULL;
    for (int i = 0; (command = cli_command_at(i)) != NULL; i++) {
        if (command->help == NULL)
            continue;
        printf("command:%s:%s:", command->name, command->names_file ? "file" : "other");
        for (int option = 0; option < CLI_OPTIONS; option++)
            if (command->options & CLI_BIT(option))
                printf(" --%s", cli_option_info((enum cli_option)option)->name);
        printf("\n");
    }
    for (int verb = 0; verb < SIM_VERBS; verb++)
        printf("verb:%s\n", sim_verb_info((enum sim_verb)verb)->name);
}

/* option:--NAME:VALUE:any|own */
static void print_options(void)
{
    for (int option = 0; option < CLI_OPTIONS; option++) {
        const struct cli_option_info *info = cli_option_info((enum cli_option)option);
        printf("option:--%s:%s:%s\n", info->name, info->value != NULL ? info->value : "",
               option < CLI_FIRST_OWN ? "any" : "own");
    }
}

/* setting:NAME:DEFAULT */
static void print_settings(void)
{
    struct settings settings;
    settings_default(&settings);
    for (int i = 0; i < SETTINGS_COUNT; i++) {
        const enum settings_id id = (enum settings_id)i;
        printf("setting:%s:%s\n", settings_info(id)->name, settings_get(&settings, id).text);
    }
}

/* key:KIND:KEY:required|optional, and word:KIND:WORD for a key that takes one of a list */
static void print_field(const struct pack_field *field, int kind)
{
    const char *section = kind == PACK_HEAD ? "pack" : pack_kind_name((enum pack_kind)kind);
    printf("key:%s:%s:%s\n", section, field->key,
           field->required & PACK_BIT(kind) ? "required" : "optional");
    for (int i = 0; field->names != NULL && field->names[i] != NULL; i++)
        printf("word:%s:%s\n", section, field->names[i]);
}

int main(void)
{
    print_commands();
    print_options();
    print_settings();
    for (int i = 0; i < views_count(); i++)
        printf("view:%s\n", views_at(i)->name);
    for (int i = 0; i < pack_field_count; i++)
        for (int kind = 0; kind <= PACK_HEAD; kind++)
            if (kind != PACK_CRANK && (pack_fields[i].kinds & PACK_BIT(kind)))
                print_field(&pack_fields[i], kind);
    return 0;
}
