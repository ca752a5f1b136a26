/* The same readings, in the same order, as the original prints over its arena. */
#include "ui/hud/hud.h"
#include "ui/hud/mode_words.h"
#include "ui/kit/bindings.h"
#include "ui/kit/theme.h"

void six_lines_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    const bool measured = signals->evidence != FS_EVIDENCE_NONE;
    char lines[6][160];
    snprintf(lines[0], sizeof lines[0],
             "mode: %-11.44s 1 static, 2 dda, 3 flow, %s more; %s, Space",
             utf8_cut(frame_mode_name(frame), 11).text, key_label(ACTION_PICK_MODE).text,
             movement_label().text);
    snprintf(lines[1], sizeof lines[1], "level: %-17.2f multiplier: %-10.2f target: %s",
             signals->level, signals->multiplier, target_text(frame).text);
    snprintf(lines[2], sizeof lines[2], "performance: %-11.1f skill: %-15.1f challenge: %.1f",
             signals->performance, signals->skill, signals->challenge);
    snprintf(lines[3], sizeof lines[3], "flow state: %s",
             measured ? fs_flow_state_name((int)signals->flow_state) : "not known yet");
    snprintf(lines[4], sizeof lines[4], "enemy speed: %-11.1f enemy HP: %.2f",
             signals->axes.enemy_speed, signals->axes.enemy_hp);
    snprintf(lines[5], sizeof lines[5], "spawn interval: %-8.2f player damage: %.2f",
             signals->axes.spawn_interval, signals->axes.player_damage);
    for (int i = 0; i < 6; i++) {
        const bool is_state = i == 3 && measured;
        const Style style = {CELL_LARGE,
                             is_state ? colour_of_state(signals->flow_state) : COLOUR_INK, is_state,
                             ALIGN_LEFT};
        paint_text(canvas, (Vector){box.x, box.y + box.height * ((float)i + 0.5F) / 6}, style, "%s",
                   lines[i]);
    }
}
