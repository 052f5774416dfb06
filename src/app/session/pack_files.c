#include "app/session/pack_files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

#include "base/mem.h"
#include "os/file.h"
#include "pack/read.h"

#define SUFFIX ".pack"

struct files {
    char **paths;
    size_t capacity;
    int count;
};

const char *pack_files_installed(void)
{
    return PKGDATADIR "/tidemill";
}

static void add_path(struct files *files, char *path)
{
    files->paths =
        mem_grow(files->paths, &files->capacity, (size_t)files->count + 1, sizeof *files->paths);
    files->paths[files->count++] = path;
}

/* Names that begin with a dot are editors' locks and the like. */
static bool is_pack_name(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return name[0] != '.' && suffix != NULL && text_same(suffix, SUFFIX);
}

/* By bytes, so that the order is the same in any locale. */
static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool list_folder(DIR *folder, const char *path, struct files *files, struct error *error)
{
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        if (!is_pack_name(entry->d_name))
            continue;
        if (files->count == PACK_FILES_MAX)
            return error_set(error, ERROR_INVALID, "%s: has too many files: the limit is %d", path,
                             PACK_FILES_MAX);
        struct text whole = {0};
        text_printf(&whole, "%s%s%s", path, slash, entry->d_name);
        add_path(files, text_take(&whole));
    }
    if (files->count == 0)
        return error_set(error, ERROR_INVALID, "%s: the folder holds no *" SUFFIX " file", path);
    qsort(files->paths, (size_t)files->count, sizeof *files->paths, compare_paths);
    return true;
}

static bool list_files(const char *path, struct files *files, struct error *error)
{
    DIR *folder = opendir(path != NULL ? path : pack_files_installed());
    if (folder == NULL && path == NULL)
        return error_set(error, ERROR_INVALID,
                         "%s: the game is not installed (%s): run 'make install', or name a pack "
                         "with --pack",
                         pack_files_installed(), strerror(errno));
    if (folder == NULL) {
        add_path(files, mem_string(path));
        return true;
    }
    const bool listed =
        list_folder(folder, path != NULL ? path : pack_files_installed(), files, error);
    (void)closedir(folder);
    return listed;
}

/* All the files are read into one buffer, so that the limit on size applies to their sum. */
static bool read_files(const struct files *files, struct text *bytes, struct pack_file *parts,
                       struct error *error)
{
    for (int i = 0; i < files->count; i++) {
        const size_t before_bytes = bytes->length_bytes;
        if (!file_read(files->paths[i], PACK_SIZE_MAX_MIB, bytes, error))
            return false;
        if (bytes->length_bytes > (size_t)PACK_SIZE_MAX_MIB << 20)
            return error_set(error, ERROR_INVALID, "%s: the pack is too large: the limit is %d MiB",
                             files->paths[i], PACK_SIZE_MAX_MIB);
        parts[i] = (struct pack_file){files->paths[i], NULL, bytes->length_bytes - before_bytes};
    }
    const char *at = text_string(bytes);
    for (int i = 0; i < files->count; at += parts[i++].length_bytes)
        parts[i].bytes = at;
    return true;
}

const struct pack *pack_files_check(const char *path, struct text *problems)
{
    struct files files = {0};
    struct text bytes = {0};
    struct error error;
    const bool listed = list_files(path, &files, &error);
    struct pack_file *parts = mem_new((size_t)files.count, sizeof *parts);
    const struct pack *pack = NULL;
    if (listed && read_files(&files, &bytes, parts, &error))
        pack = pack_read(parts, files.count, problems);
    else
        text_printf(problems, "%s\n", error.text);
    for (int i = 0; i < files.count; i++)
        free(files.paths[i]);
    free(files.paths);
    free(parts);
    text_free(&bytes);
    return pack;
}

const struct pack *pack_files_load(const char *path, struct error *error)
{
    struct text problems = {0};
    const struct pack *pack = pack_files_check(path, &problems);
    if (pack == NULL)
        pack_first_problem(&problems, error);
    text_free(&problems);
    return pack;
}
