add_library(flowstate_common STATIC error.c names.c)
