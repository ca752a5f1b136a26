/* While its window is being moved or resized, Windows holds a program inside the call that asks for
 * events. No other system does. */
#ifndef FLOWSTATE_UI_SYSTEM_DRAGGING_H
#define FLOWSTATE_UI_SYSTEM_DRAGGING_H

/* Has `draw` called about sixty times a second meanwhile. NULL ends that. */
void dragging_watch(void (*draw)(void *context), void *context);

#endif
