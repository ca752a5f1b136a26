# The app stands on the kit and under the screens, so they are one library.
target_sources(flowstate_ui PRIVATE
    app.c captures.c events.c film.c forecaster.c input.c job.c job_dialog.c launch.c link.c
    outputs.c pacer.c profile.c script_watch.c session.c soundtrack.c stack.c thumbs.c)
