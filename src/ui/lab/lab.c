/* What the lab does to a game. */
#include "ui/lab/lab.h"

#include "app/captures.h"
#include "app/link.h"
#include "ui/lab/parts.h"
#include "ui/play/play.h"

#define SLOWEST 0.1
#define FASTEST 16.0

/* False, with the lab's refusal set, if the run will not take it. */
static bool set(Lab *lab, const Setting *setting, double value)
{
    if (session_set(lab->screen.session, setting, value)) {
        return true;
    }
    Settings refused = *lab_frame(lab)->settings;
    setting_put(setting, &refused, value);
    settings_check(&refused, &lab->refusal);
    lab->refused_control = lab->screen.kit.focus;
    return false;
}

/* Some settings must stay in order, so one may have to wait for another to go back first. */
static void reset(Lab *lab)
{
    Session *session = lab->screen.session;
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        const Setting *setting = NULL;
        for (int i = 0; (setting = setting_in(&session->opening, i)) != NULL; i++) {
            has_moved |= setting_is(setting, SETTING_IN_LAB) &&
                         setting_differs(setting, lab_frame(lab)->settings, &session->opening) &&
                         session_set(session, setting, setting_get(setting, &session->opening));
        }
    }
    if (session->is_frozen) {
        session_thaw(session);
    }
    lab->speed = 1;
}

static void turn_page(Lab *lab, LabPage page)
{
    Kit *kit = &lab->screen.kit;
    lab->page = page;
    kit->scroll = 0;
    kit->focus = int_min(kit->focus, lab->first_knob);
}

static void use(Screen *screen, ControlUse used)
{
    Lab *lab = (Lab *)screen;
    Session *session = screen->session;
    const int64_t revision = run_revision(session->run);
    lab->refusal.message[0] = '\0';
    switch ((LabControl)used.id) {
    case LAB_SETTING:
        if (setting_in(lab_frame(lab)->settings, used.index) != NULL &&
            set(lab, setting_in(lab_frame(lab)->settings, used.index), used.value) &&
            setting_at(used.index) == setting_named("bot.skill") &&
            !isnan(lab_frame(lab)->settings->bot.skill_after)) {
            set(lab, setting_named("bot.skill_after"), NAN); /* which would overrule it */
        }
        break;
    case LAB_MODE:
        session_set_mode(session, mode_at_place((int)used.value));
        break;
    case LAB_LEVEL:
        session_set_level(session, used.value);
        break;
    case LAB_FREEZE:
        (used.value != 0 ? session_freeze : session_thaw)(session);
        break;
    case LAB_TAB:
        turn_page(lab, (LabPage)used.index);
        break;
    case LAB_RESET:
        reset(lab);
        break;
    case LAB_SAVE:
        capture_settings(session);
        break;
    }
    if (run_revision(session->run) != revision) {
        run_mark_as_experiment(session->run);
    }
}

static void handle(Screen *screen, const UiEvent *event)
{
    Lab *lab = (Lab *)screen;
    Session *session = screen->session;
    VideoSettings *video = app_video(screen->app);
    const Action action = action_pressed(event);
    lab->speed = speed_after(lab->speed, action, SLOWEST, FASTEST);
    if (event->action == ACTION_STEP) {
        session->is_paused = screen->is_stale = true;
        run_mark_as_experiment(session->run);
        game_advance(screen);
    } else if (action == ACTION_PAUSE) {
        session->is_paused = !session->is_paused;
    } else if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        turn_page(lab,
                  (lab->page + (action == ACTION_NEXT ? 1 : LAB_PAGE_COUNT - 1)) % LAB_PAGE_COUNT);
    } else if (action == ACTION_PANEL || is_way_out(action)) {
        screen_close(screen);
    } else if (action == ACTION_LAYOUT) { /* the lab has two sizes, and no more */
        video->layout = !lab->is_slide ? LAYOUT_PRESENTER
                                       : (video->has_small_screen ? LAYOUT_FULL : LAYOUT_AUTO);
    } else {
        game_act(screen, action);
    }
    session->is_paused |= takes_attention_away(event) && lab_frame(lab)->pilot == PILOT_PERSON;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = !screen->session->is_paused,
                      .speed = ((const Lab *)screen)->speed,
                      .heard = screen->session->track};
}

static void advance(Screen *screen)
{
    if (((Lab *)screen)->speed != 1) {
        run_mark_as_experiment(screen->session->run);
    }
    game_advance(screen);
}

/* If the game ends while the lab is open, its picture is of the lab. */
static void leave(Screen *screen)
{
    if (session_is_over(screen->session) || screen->app->is_quitting) {
        session_save(screen->session, screen);
    }
    forecaster_forget(&((Lab *)screen)->forecaster);
    kit_forget_arenas(&screen->kit);
    screen->session = NULL;
}

static bool link_to_lab(const Screen *screen, TextBuffer *link)
{
    link_to_game(screen, link);
    link_add(link, "lab", "on");
    return true;
}

void lab_open(App *app, Session *session)
{
    static const ScreenType type = {"lab",
                                    sizeof(Lab),
                                    .is_kept = true,
                                    .lay_out = lab_lay_out,
                                    .draw = lab_draw,
                                    .draw_over = lab_draw_over,
                                    .use = use,
                                    .handle = handle,
                                    .activity = activity,
                                    .advance = advance,
                                    .refresh = forecast_chart_refresh,
                                    .link = link_to_lab,
                                    .leave = leave};
    Lab *lab = app_open(app, &type);
    if (lab != NULL) {
        lab->screen.session = session;
        lab->forecaster.screen = &lab->screen;
        lab->speed = 1;
        lab->asked_revision = -1;
    }
}

const Forecast *lab_forecast(const Screen *screen)
{
    return &((const Lab *)screen)->forecaster.forecast;
}
