#include "controller.h"

static const Controller *const controllers[FS_MODE_COUNT] = {
    [FS_MODE_STATIC] = &fs_controller_static,
    [FS_MODE_DDA] = &fs_controller_dda,
    [FS_MODE_FLOW] = &fs_controller_flow,
};

const Controller *fs_controller_of(fs_mode mode)
{
    return controllers[mode];
}

const char *fs_mode_name(int mode)
{
    return mode >= 0 && mode < FS_MODE_COUNT ? controllers[mode]->name : NULL;
}

const char *fs_mode_purpose(int mode)
{
    return mode >= 0 && mode < FS_MODE_COUNT ? controllers[mode]->purpose : NULL;
}
