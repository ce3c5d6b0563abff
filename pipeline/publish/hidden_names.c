#include "publish/hidden_names.h"

#include "base/spelling.h"
#include "model/names.h"

void hidden_names_add(struct hidden_names *hidden, const char *name)
{
    struct buffer words = {0};
    struct buffer form = {0};
    struct buffer key = {0};
    name_add_key(&key, name);
    texts_add_span(&hidden->keys, buffer_span(&key));
    spelling_words(&words, span_of(name), ' ');
    const char *all = buffer_text(&words);
    for (const char *word = all; *word && strchr(all, ' '); word += strspn(word, " ")) {
        const char *end = word + strcspn(word, " ");
        texts_add_span(&hidden->words, (struct span){word, (size_t)(end - word)});
        form.length = key.length = 0;
        buffer_format(&form, "%.*s%s", (int)(word - all) + 1, all, end);
        name_add_key(&key, buffer_text(&form));
        texts_add_span(&hidden->keys, buffer_span(&key));
        word = end;
    }
    buffer_release(&words);
    buffer_release(&form);
    buffer_release(&key);
}

void hidden_names_release(struct hidden_names *hidden)
{
    texts_release(&hidden->keys);
    texts_release(&hidden->words);
}

/* Whether some run of the text's words is a hidden name, as in "Anne Roy and Luc Morel". */
static bool holds_name(const struct hidden_names *hidden, const char *text)
{
    enum { MOST_WORDS = 8 };
    static const char separators[] = " ,;/&+()";
    struct buffer run = {0};
    struct buffer key = {0};
    bool found = false;
    for (const char *start = text; *start && !found; start += strspn(start, separators)) {
        const char *end = start;
        for (int words = 0; *end && words < MOST_WORDS && !found; words++) {
            end += strspn(end, separators);
            end += strcspn(end, separators);
            run.length = key.length = 0;
            buffer_add(&run, start, (size_t)(end - start));
            name_add_key(&key, buffer_text(&run));
            found = texts_find(&hidden->keys, buffer_span(&key)) != NONE;
        }
        start += strcspn(start, separators);
    }
    buffer_release(&run);
    buffer_release(&key);
    return found;
}

/* Whether all that it has beside initials and titles comes from hidden names, as in "Mme Roy". */
static bool is_part_of_name(const struct hidden_names *hidden, struct span text)
{
    enum { LONGEST_TITLE = 3 };
    struct buffer words = {0};
    spelling_words(&words, text, ' ');
    bool has_hidden = false;
    bool has_other = false;
    for (char *rest = buffer_text(&words); rest;) {
        struct span word = span_of(strsep(&rest, " "));
        bool is_hidden = word.length > 2 && texts_find(&hidden->words, word) != NONE;
        has_hidden |= is_hidden;
        has_other |= !is_hidden && word.length > LONGEST_TITLE;
    }
    buffer_release(&words);
    return has_hidden && !has_other;
}

bool hidden_names_find(const struct hidden_names *hidden, const char *text)
{
    static const char separators[] = ",;/&+()";
    for (const char *part = text; *part; part += strspn(part, separators)) {
        size_t length = strcspn(part, separators);
        if (is_part_of_name(hidden, (struct span){part, length}))
            return true;
        part += length;
    }
    return holds_name(hidden, text);
}
