add_library(flowstate_sound STATIC listener.c mixer.c music.c tunes.c voice.c)
target_link_libraries(flowstate_sound PUBLIC flowstate_run)
