#include "unit/saves/power_cut.h"

#include <assert.h>
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"
#include "os/file.h"

enum {
    NODES_MAX = 64,
    ENTRIES_MAX = 16,
};

/* A file or a folder, as last synced. Its descriptor stays open, so its inode is never reused. */
struct node {
    int descriptor;
    ino_t inode;
    bool is_folder;
    struct text bytes;
    int entry_count;
    struct {
        char name[128];
        struct node *node;
    } entries[ENTRIES_MAX];
};

static struct node nodes[NODES_MAX]; /* the first is the working directory */
static int node_count;

static void must(bool done)
{
    if (!done)
        abort();
}

static struct node *node_at(int folder, const char *path)
{
    struct stat status;
    must(fstatat(folder, path, &status, 0) == 0);
    for (int i = 0; i < node_count; i++)
        if (nodes[i].inode == status.st_ino)
            return &nodes[i];
    assert(node_count < NODES_MAX);
    struct node *node = &nodes[node_count++];
    node->descriptor = openat(folder, path, O_RDONLY);
    node->inode = status.st_ino;
    node->is_folder = S_ISDIR(status.st_mode);
    return node;
}

static void sync_entries(struct node *node)
{
    DIR *folder = fdopendir(openat(node->descriptor, ".", O_RDONLY));
    assert(folder != NULL);
    node->entry_count = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] == '.')
            continue;
        assert(node->entry_count < ENTRIES_MAX);
        text_copy(node->entries[node->entry_count].name, sizeof node->entries[0].name,
                  entry->d_name);
        node->entries[node->entry_count++].node = node_at(node->descriptor, entry->d_name);
    }
    (void)closedir(folder);
}

static void sync_node(struct node *node)
{
    if (node->is_folder) {
        sync_entries(node);
        return;
    }
    char block[4096];
    ssize_t length_bytes = 0;
    text_clear(&node->bytes);
    while ((length_bytes =
                pread(node->descriptor, block, sizeof block, (off_t)node->bytes.length_bytes)) > 0)
        text_add_bytes(&node->bytes, block, (size_t)length_bytes);
}

/* Syncing a folder may add nodes, which the loop then reaches. */
static void sync_all(bool files, bool folders)
{
    for (int i = 0; i < node_count; i++)
        if (nodes[i].is_folder ? folders : files)
            sync_node(&nodes[i]);
}

void power_cut_begin(void)
{
    (void)node_at(AT_FDCWD, ".");
    sync_all(true, true);
}

void power_cut_sync(const char *path)
{
    if (node_count > 0)
        sync_node(node_at(AT_FDCWD, path));
}

void power_cut_sync_folder_of(const char *path)
{
    char *copy = mem_string(path);
    power_cut_sync(dirname(copy));
    free(copy);
}

/* This takes the place of the C library's function, which the store calls to sync a folder. */
int fsync(int fd)
{
    if (node_count > 0)
        sync_node(node_at(fd, "."));
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

/* A folder has a node before any folder in it does, so one pass makes them all in order. */
static void write_out(void)
{
    int folders[NODES_MAX] = {AT_FDCWD};
    for (int i = 0; i < node_count; i++) {
        for (int k = 0; folders[i] != 0 && k < nodes[i].entry_count; k++) {
            const char *name = nodes[i].entries[k].name;
            const struct node *node = nodes[i].entries[k].node;
            if (node->is_folder) {
                must(mkdirat(folders[i], name, 0700) == 0);
                folders[node - nodes] = openat(folders[i], name, O_RDONLY);
            } else {
                const int file = openat(folders[i], name, O_WRONLY | O_CREAT, 0600);
                must(file >= 0 && file_write(file, &node->bytes) && close(file) == 0);
            }
        }
    }
}

void power_cut_now(bool keep_bytes, bool keep_entries)
{
    sync_all(keep_bytes, keep_entries);
    must(nftw(".", remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
    write_out();
}
