add_library(flowstate_lesson STATIC claim.c entries.c forage_setup.c reader.c runs.c setup.c syllabus.c verify.c)
foreach(name one-fits-nobody curves measuring control-loop find-the-bug flow axes estimating
        fair-levels mend-a-controller)
    string(REPLACE "-" "_" symbol ${name})
    embed(flowstate_lesson ${symbol}_lesson assets/lessons/${name}.txt)
endforeach()
target_link_libraries(flowstate_lesson PUBLIC flowstate_forage flowstate_run)
