/* Lua matches a pattern by trying one way after another, which can take years. This counts the ways
 * without trying them: for each item of the pattern, how many lead to each place in the text. */
#include "script/parts.h"

#include <math.h>
#include <string.h>

#define MOST_WAYS 1e12

enum { SHORT_ITEM_BYTES = 8, WORK_TO_TEST_A_BYTE = 10 };

typedef struct Item {
    const char *start;
    size_t length;
    bool takes_anything; /* %b and a back reference, which are counted as if they were .* */
    bool takes_nothing;  /* the brackets of a capture, and %f */
    char repeat;         /* one of * + - ?, or else 0 */
} Item;

static const char *end_of_class(const char *at, const char *end)
{
    if (at < end && *at == '[') {
        at += 1 + (at[1] == '^');
        do {
            at += at < end && *at == '%' ? 2 : 1;
        } while (at < end && *at != ']');
    } else {
        at += at < end && *at == '%';
    }
    return at < end ? at + 1 : end;
}

/* Lua itself reports a pattern that is not well formed. */
static const char *read_item(const char *at, const char *end, Item *item)
{
    const int escaped = *at == '%' ? at[1] : 0;
    *item = (Item){.start = at,
                   .takes_anything = escaped == 'b' || (escaped >= '0' && escaped <= '9'),
                   .takes_nothing = *at == '(' || *at == ')' || escaped == 'f'};
    const char *after = end_of_class(escaped == 'f' ? at + 2 : at, end);
    after = escaped != 'b' ? after : (end - after > 2 ? after + 2 : end);
    item->length = (size_t)(after - at);
    if (item->takes_anything) {
        item->repeat = '*';
    } else if (!item->takes_nothing && after < end && *after != '\0' &&
               strchr("*+-?", *after) != NULL) {
        item->repeat = *after++;
    }
    return after;
}

/* Lua is asked about each different byte once. `known` is 0 until then, and then 1 or -1. */
static bool item_takes(lua_State *lua, lua_CFunction find, const Item *item, char byte,
                       int8_t *known)
{
    if (item->takes_anything || item->length == 1) {
        return item->takes_anything || item->start[0] == '.' || item->start[0] == byte;
    }
    if (*known == 0) {
        machine_charge(lua, WORK_TO_TEST_A_BYTE + (double)item->length / SHORT_ITEM_BYTES);
        lua_pushcfunction(lua, find);
        lua_pushlstring(lua, &byte, 1);
        lua_pushlstring(lua, item->start, item->length);
        *known = lua_pcall(lua, 2, 1, 0) != LUA_OK || !lua_isnil(lua, -1) ? 1 : -1;
        lua_pop(lua, 1);
    }
    return *known > 0;
}

/* Moves the ways past one item, and returns how many there are then. */
static double pass_item(lua_State *lua, lua_CFunction find, const Item *item, const char *text,
                        size_t length, double *ways)
{
    int8_t known[256] = {0};
    const bool may_skip = item->repeat != '\0' && item->repeat != '+';
    const bool may_repeat = item->repeat != '\0' && item->repeat != '?';
    double arriving = 0; /* by taking the byte before this place */
    double total = 0;
    for (size_t place = 0; place <= length; place++) {
        const double leaving = ways[place] + (may_repeat ? arriving : 0);
        ways[place] = fmin(arriving + (may_skip ? ways[place] : 0), MOST_WAYS);
        total += ways[place];
        const bool goes_on = leaving > 0 && place < length &&
                             item_takes(lua, find, item, text[place], &known[(uint8_t)text[place]]);
        arriving = goes_on ? leaving : 0;
    }
    return total;
}

double pattern_work(lua_State *lua, lua_CFunction find, bool may_be_anchored)
{
    size_t length = 0;
    size_t pattern_length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);
    const char *pattern = luaL_checklstring(lua, 2, &pattern_length);
    const char *end = pattern + pattern_length;
    machine_charge(lua, (double)(length + 1) * (double)(pattern_length + 1) / 4);
    /* An anchored search that is given a place to start from may be tried at any. */
    const bool is_anchored = may_be_anchored && *pattern == '^';
    const bool starts_once = is_anchored && !lua_isnumber(lua, 3);
    double *ways = lua_newuserdatauv(lua, (length + 1) * sizeof *ways, 0);
    for (size_t place = 0; place <= length; place++) {
        ways[place] = place == 0 || !starts_once;
    }
    double total = starts_once ? 1 : (double)length + 1;
    double work = total;
    for (const char *at = pattern + is_anchored; at < end;) {
        Item item;
        at = read_item(at, end, &item);
        const double before = total;
        total = item.takes_nothing ? total : pass_item(lua, find, &item, text, length, ways);
        work += (before + total) * (1 + (double)item.length / SHORT_ITEM_BYTES) / 2;
    }
    lua_pop(lua, 1);
    return work;
}
