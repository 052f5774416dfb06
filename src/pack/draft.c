#include "pack/draft.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/mem.h"
#include "pack/field.h"

bool pack_draft_full(const struct pack_draft *draft)
{
    return draft->fault_count == PACK_FAULTS_MAX;
}

void pack_draft_note(struct pack_draft *draft, int file, int line, const char *message)
{
    if (pack_draft_full(draft))
        return;
    int at = draft->fault_count++;
    for (; at > 0; at--) {
        const struct pack_fault before = draft->faults[at - 1];
        if (before.file < file || (before.file == file && before.line <= line))
            break;
        draft->faults[at] = before;
    }
    draft->faults[at] = (struct pack_fault){file, line, mem_string(message)};
}

PRINTF_LIKE(4, 0)
static void note_cause(struct pack_draft *draft, struct pack_section *section, int line,
                       const char *format, va_list arguments)
{
    struct error error;
    char cause[sizeof error.text];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    error_set(&error, ERROR_INVALID, "%s:%d: %s", draft->files[section->file].name, line, cause);
    pack_draft_note(draft, section->file, line, error.text);
    section->faulty = true;
}

void pack_draft_fault(struct pack_draft *draft, struct pack_section *section, int line,
                      const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note_cause(draft, section, line, format, arguments);
    va_end(arguments);
}

void pack_draft_blame(struct pack_draft *draft, int thing, const char *key, const char *format, ...)
{
    struct pack_section *section = &draft->sections[draft->section_of[thing]];
    const struct pack_entry *entry = pack_draft_entry(draft, section, key);
    va_list arguments;
    va_start(arguments, format);
    note_cause(draft, section, entry != NULL ? entry->line : section->line, format, arguments);
    va_end(arguments);
}

void pack_draft_report(struct pack_draft *draft, struct text *problems)
{
    for (int i = 0; i < draft->fault_count; i++)
        text_printf(problems, "%s\n", draft->faults[i].text);
    if (!pack_draft_full(draft))
        return;
    const struct pack_fault *last = &draft->faults[PACK_FAULTS_MAX - 1];
    struct error error;
    error_set(&error, ERROR_INVALID, "%s:%d: stopped after %d faults: mend these and check again",
              draft->files[last->file].name, last->line, PACK_FAULTS_MAX);
    text_printf(problems, "%s\n", error.text);
}

void pack_draft_free(struct pack_draft *draft)
{
    for (int i = 0; i < draft->fault_count; i++)
        free(draft->faults[i].text);
    free(draft->sections);
    free(draft->entries);
    free(draft->section_of);
}

const struct pack_entry *pack_draft_entry(const struct pack_draft *draft,
                                          const struct pack_section *section, const char *key)
{
    for (int i = 0; i < section->entry_count; i++) {
        const struct pack_entry *entry = &draft->entries[section->first_entry + i];
        if (strcmp(entry->field->key, key) == 0)
            return entry;
    }
    return NULL;
}

bool pack_draft_sound(const struct pack_draft *draft, int thing)
{
    const int section = draft->section_of[thing];
    return section != PACK_NONE && !draft->sections[section].faulty;
}

bool pack_draft_has(const struct pack_draft *draft, int thing, const char *key)
{
    const int section = draft->section_of[thing];
    return section != PACK_NONE && pack_draft_entry(draft, &draft->sections[section], key) != NULL;
}
