add_library(flowstate_common STATIC autocorrect.c error.c names.c text_buffer.c)
target_link_libraries(flowstate_common PUBLIC flowstate_platform)
