/* Each frame is a Heading, and then the parts that it counts, each padded to keep the next aligned.
 */
#include "store/recording/backlog.h"

#include "common/room.h"
#include "settings/table.h"

#include <stdlib.h>
#include <string.h>

typedef struct Heading {
    int64_t tick;
    int32_t scene_size;
    int32_t arcade_size;
    int32_t event_count;
    int16_t command_count;
    int16_t script_output_size;
    bool has_row;
} Heading;

/* The place of the next part, of that size. */
static void *take(const Backlog *backlog, size_t *offset, size_t size)
{
    void *part = backlog->bytes + *offset;
    *offset += (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return part;
}

static bool make_room(Backlog *backlog, const Frame *frame)
{
    const size_t most = backlog->size + sizeof(Heading) + sizeof(Row) + sizeof(ScriptOutput) +
                        sizeof(Event) * (size_t)frame->events->count +
                        sizeof(StoredCommand) * (size_t)frame->commands.count +
                        2 * (size_t)MAX_SCENE_BYTES + 5 * sizeof(double);
    uint8_t *bytes = with_room(backlog->bytes, &backlog->room, most);
    backlog->bytes = bytes != NULL ? bytes : backlog->bytes;
    return bytes != NULL;
}

/* A bot that was handed the controls and gave them back within one tick never had a name. */
static const char *name_of_pilot(Pilot pilot, const Frame *frame)
{
    if (pilot == frame->pilot) {
        return pilot_name(frame);
    }
    return pilot == PILOT_BOT ? "bot" : player_name(BOT_NONE);
}

static StoredCommand store_command(const Command *command, const Frame *frame)
{
    StoredCommand stored = {command->kind, "", NULL};
    char *value = stored.value;
    if (command->kind == COMMAND_SET) {
        const Setting *setting = command->setting.row;
        snprintf(value, sizeof stored.value, "%.60s=%.60s", setting->name,
                 setting_value_text(setting, command->setting.value).text);
    } else if (command->kind == COMMAND_SET_LEVEL) {
        snprintf(value, sizeof stored.value, "%s", number_write(command->level).text);
    } else if (command->kind == COMMAND_SET_MODE) {
        snprintf(value, sizeof stored.value, "%s",
                 mode_name(command->mode, frame->settings->script));
    } else if (command->kind == COMMAND_SET_SCRIPT) {
        snprintf(value, sizeof stored.value, "%s", command->script->name);
        stored.script = command->script;
    } else if (command->kind == COMMAND_HAND_OVER) {
        snprintf(value, sizeof stored.value, "%s", name_of_pilot(command->pilot, frame));
    }
    return stored;
}

bool backlog_add(Backlog *backlog, SceneMemory *memory, const Frame *frame, bool with_signals)
{
    if (!make_room(backlog, frame)) {
        return false;
    }
    size_t *end = &backlog->size;
    Heading *heading = take(backlog, end, sizeof *heading);
    *heading = (Heading){.tick = frame->tick,
                         .event_count = frame->events->count,
                         .command_count = (int16_t)frame->commands.count,
                         .has_row = with_signals};
    if (with_signals) {
        *(Row *)take(backlog, end, sizeof(Row)) = row_of(frame);
    }
    if (with_signals && frame->script_output != NULL) {
        heading->script_output_size = (int16_t)script_output_size(frame->script_output);
        memcpy(take(backlog, end, (size_t)heading->script_output_size), frame->script_output,
               (size_t)heading->script_output_size);
    }
    const size_t events_size = sizeof(Event) * (size_t)heading->event_count;
    memcpy(take(backlog, end, events_size), frame->events->items, events_size);
    StoredCommand *commands = take(backlog, end, sizeof *commands * (size_t)heading->command_count);
    for (int i = 0; i < heading->command_count; i++) {
        commands[i] = store_command(&frame->commands.items[i], frame);
    }
    heading->scene_size = scene_pack(frame, backlog->bytes + *end);
    take(backlog, end, (size_t)heading->scene_size);
    if (frame->settings->rules.waves.enabled) {
        heading->arcade_size = arcade_pack(frame, memory, backlog->bytes + *end);
        take(backlog, end, (size_t)heading->arcade_size);
    }
    return true;
}

StoredFrame backlog_next(const Backlog *backlog, size_t *offset)
{
    const Heading *heading = take(backlog, offset, sizeof *heading);
    StoredFrame frame = {.tick = heading->tick,
                         .event_count = heading->event_count,
                         .command_count = heading->command_count,
                         .scene_size = heading->scene_size,
                         .arcade_size = heading->arcade_size};
    frame.row = heading->has_row ? take(backlog, offset, sizeof(Row)) : NULL;
    frame.script_output = heading->script_output_size > 0
                              ? take(backlog, offset, (size_t)heading->script_output_size)
                              : NULL;
    frame.events = take(backlog, offset, sizeof(Event) * (size_t)frame.event_count);
    frame.commands = take(backlog, offset, sizeof(StoredCommand) * (size_t)frame.command_count);
    frame.scene = take(backlog, offset, (size_t)frame.scene_size);
    frame.arcade = take(backlog, offset, (size_t)frame.arcade_size);
    return frame;
}

void backlog_free(Backlog *backlog)
{
    free(backlog->bytes);
    *backlog = (Backlog){0};
}
