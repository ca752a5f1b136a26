/* Smooth-edged shapes. */
#ifndef FLOWSTATE_UI_KIT_SHAPES_H
#define FLOWSTATE_UI_KIT_SHAPES_H

#include "ui/kit/canvas.h"

enum { MAX_CORNERS = 16 };

/* Where an outline is put: its x axis points along `facing`, a unit vector. */
typedef struct Pose {
    Vector centre;
    Vector facing;
    float size;
} Pose;

static inline Vector pose_place(Pose pose, Vector point)
{
    return vector_along(vector_along(pose.centre, pose.facing, point.x * pose.size),
                        vector_across(pose.facing), point.y * pose.size);
}

/* With round ends. */
void paint_line(const Canvas *canvas, Vector from, Vector to, float width, Colour colour);
/* With square ends. It is several times as quick, for thin lines by the thousand. */
void paint_hairline(const Canvas *canvas, Vector from, Vector to, float width, Colour colour);
void paint_disc(const Canvas *canvas, Vector centre, float radius, Colour colour);
void paint_ring(const Canvas *canvas, Vector centre, float radius, float width, Colour colour);
void paint_cross(const Canvas *canvas, Vector centre, float radius, float width, Colour colour);
void paint_rounded(const Canvas *canvas, Box box, float radius, Colour colour);

/* Each lies just inside the box. */
void paint_outline(const Canvas *canvas, Box box, float width, Colour colour);
void paint_rounded_outline(const Canvas *canvas, Box box, float radius, float width, Colour colour);

/* Fills an outline, widened all round by `swell`. */
void paint_polygon(const Canvas *canvas, const Vector *outline, int count, Pose pose, float swell,
                   Colour colour);

#endif
