/* Names, posts, and writing a card. */
#include "harbour/card.h"

#include <inttypes.h>
#include <string.h>

#include "base/checksum.h"

bool harbour_check_name(const char *name, struct error *error)
{
    size_t length = 0;
    for (; name[length] != '\0'; length++) {
        const char byte = text_lower(name[length]);
        const bool may_follow = text_is_digit(byte) || byte == '-' || byte == '_';
        if ((byte < 'a' || byte > 'z') && (length == 0 || !may_follow))
            break;
    }
    return (length > 0 && length <= HARBOUR_NAME_MAX && name[length] == '\0') ||
           error_set(error, ERROR_USAGE,
                     "'%.40s' cannot be a name: use up to %d of a to z, digits, '-' and '_', "
                     "beginning with a letter",
                     name, HARBOUR_NAME_MAX);
}

const char *harbour_origin_name(enum harbour_origin origin)
{
    static const char *const names[HARBOUR_ORIGINS] = {"played", "import", "fork"};
    return names[origin];
}

int64_t harbour_card_time_ms(const struct harbour_card *card, int64_t now_ms)
{
    const bool runs = !card->paused && now_ms > card->wall_time_ms;
    const int64_t tick =
        (card->total_time_ms + (runs ? now_ms - card->wall_time_ms : 0)) / PACK_TICK_MS;
    return (tick < SIM_TICK_MAX ? tick : SIM_TICK_MAX) * PACK_TICK_MS;
}

const struct harbour_post *harbour_post_of(const struct harbour_post posts[HARBOUR_POSTS_MAX],
                                           int day)
{
    const struct harbour_post *post = &posts[(unsigned)day % HARBOUR_POSTS_MAX];
    return post->day == day && post->code.text[0] != '\0' ? post : NULL;
}

void harbour_posts_write(const struct harbour_post posts[HARBOUR_POSTS_MAX], struct text *out)
{
    for (int i = 0; i < HARBOUR_POSTS_MAX; i++)
        if (posts[i].code.text[0] != '\0')
            text_printf(out, "post %d %s\n", posts[i].day, posts[i].code.text);
}

void harbour_post_read(struct harbour_post posts[HARBOUR_POSTS_MAX], struct harbour_fields *fields)
{
    const int day = (int)harbour_take_int(fields, ESTUARY_DAY_MAX);
    struct harbour_post *post = &posts[day % HARBOUR_POSTS_MAX];
    post->day = day;
    harbour_copy_word(fields, post->code.text, sizeof post->code.text);
}

static void write_head(const struct harbour_card *card, const char *snapshot, struct text *out)
{
    text_printf(out, "player %s %016" PRIx64 " %" PRId64 "\n", card->name, card->key, card->owner);
    text_printf(out, "pack %s %016" PRIx64 "\n", card->pack, card->rules);
    text_printf(out, "time %" PRId64 " %" PRId64 " %d %d\n", card->total_time_ms,
                card->wall_time_ms, card->paused, card->hosted);
    text_printf(out, "game %s %d %d\n", harbour_origin_name(card->origin), card->act,
                card->playing);
    text_printf(out, "snapshot %zu %016" PRIx64 "\n", strlen(snapshot),
                checksum_string(CHECKSUM_START, snapshot));
    for (int i = 0; i < card->record_count; i++)
        text_printf(out, "record %s %s %" PRId64 "\n", card->records[i].kind, card->records[i].id,
                    card->records[i].value);
    harbour_posts_write(card->posts, out);
    for (int i = 0; i < card->note_count; i++)
        text_printf(out, "note %016" PRIx64 " %" PRId64 " %s\n", card->notes[i].to_key,
                    card->notes[i].sent_ms, card->notes[i].text);
}

void harbour_card_write(const struct harbour_card *card, const char *snapshot, struct text *out)
{
    if (strlen(snapshot) > HARBOUR_SNAPSHOT_MAX_BYTES)
        snapshot = "";
    struct text head = {0};
    write_head(card, snapshot, &head);
    text_printf(out, "tidemill-card %d %zu %016" PRIx64 "\n", HARBOUR_FORMAT, head.length_bytes,
                checksum_bytes(CHECKSUM_START, head.bytes, head.length_bytes));
    text_add(out, head.bytes);
    text_add(out, snapshot);
    text_free(&head);
}
