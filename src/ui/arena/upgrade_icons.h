/* A small picture for each upgrade. */
#ifndef FLOWSTATE_UI_ARENA_UPGRADE_ICONS_H
#define FLOWSTATE_UI_ARENA_UPGRADE_ICONS_H

#include "game/status.h"
#include "ui/kit/canvas.h"

Colour colour_of_family(Family family);

/* It reaches `radius` from its centre. */
void paint_upgrade(const Canvas *canvas, Upgrade upgrade, Vector centre, float radius);

/* A row of those that have been taken, each over a pip for every rank. It begins at the point's x,
 * and goes right, or left if the pitch is below 0. */
void paint_build(const Canvas *canvas, const Status *status, Vector at, float pitch);

#endif
