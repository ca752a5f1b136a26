/* The functions of Lua's math, and its ^, made to give the same bits on every system. */
#include "common/names.h"
#include "difficulty/portable_math.h"
#include "script/parts.h"

#define HALF_PI_HIGH 0x1.921fb544p+0
#define HALF_PI_LOW 0x1.0b4611a626331p-34

/* By squaring, so that 10^2 is exactly 100. */
static double whole_power(double base, int exponent)
{
    double power = 1;
    for (int rest = exponent < 0 ? -exponent : exponent; rest > 0; rest /= 2) {
        power *= rest % 2 == 1 ? base : 1;
        base *= base;
    }
    return exponent < 0 ? 1 / power : power;
}

/* Lua's ^ calls the C library's pow, and the linker sends that here. */
double power_for_lua(double base, double exponent) __asm__("__wrap_pow");

__attribute__((used)) double power_for_lua(double base, double exponent)
{
    const bool is_whole = exponent == floor(exponent);
    if (is_whole && fabs(exponent) <= 1023) {
        return whole_power(base, (int)exponent);
    }
    if (exponent == 0.5 || base == 1) {
        return sqrt(base);
    }
    const double size = portable_pow(is_whole ? fabs(base) : base, exponent);
    return base < 0 && fabs(fmod(exponent, 2)) == 1 ? -size : size;
}

/* Of the angle plus so many quarter turns. */
static double sine(double radians, int quarters)
{
    const double angle = fabs(radians) < 1e6 ? radians : fmod(radians, 4 * HALF_PI);
    if (isnan(angle)) {
        return angle;
    }
    const double whole = nearest_whole(angle / HALF_PI);
    const double rest = (angle - whole * HALF_PI_HIGH) - whole * HALF_PI_LOW;
    const uint32_t quarter = (uint32_t)((int32_t)whole + quarters);
    double series = 1;
    for (int power = quarter % 2 == 0 ? 19 : 18; power > 1; power -= 2) {
        series = 1 - series * rest * rest / (power * (power - 1));
    }
    return (quarter % 4 < 2 ? 1 : -1) * (quarter % 2 == 0 ? series * rest : series);
}

/* For a tangent from 0 to 1. */
static double small_angle(double tangent)
{
    const double halved = tangent / (1 + sqrt(1 + tangent * tangent));
    double series = 0;
    for (int power = 41; power > 0; power -= 2) {
        series = 1.0 / power - series * halved * halved;
    }
    return 2 * halved * series;
}

static double angle_of(double y, double x)
{
    const double angle = fabs(y) > fabs(x) ? HALF_PI - small_angle(fabs(x / y))
                                           : small_angle(y == 0 ? 0 : fabs(y / x));
    return copysign(x < 0 ? 2 * HALF_PI - angle : angle, y);
}

/* A whole answer is exact, as for that of 1000 to the base 10. */
static double logarithm(double x, double base)
{
    const double power = portable_log(x) / portable_log(base);
    return power_for_lua(base, round(power)) == x && isfinite(power) ? round(power) : power;
}

typedef enum Function { EXP, LOG, SIN, COS, TAN, ASIN, ACOS, ATAN } Function;

static double value_of(lua_State *lua, Function function, double x)
{
    switch (function) {
    case EXP:
        return portable_exp(x);
    case LOG:
        return lua_isnoneornil(lua, 2) ? portable_log(x) : logarithm(x, luaL_checknumber(lua, 2));
    case SIN:
    case COS:
        return sine(x, function == COS);
    case TAN:
        return sine(x, 0) / sine(x, 1);
    case ASIN:
        return angle_of(x, sqrt((1 - x) * (1 + x)));
    case ACOS:
        return angle_of(sqrt((1 - x) * (1 + x)), x);
    default:
        return angle_of(x, luaL_optnumber(lua, 2, 1));
    }
}

static int calculate(lua_State *lua)
{
    const Function function = (Function)lua_tointeger(lua, lua_upvalueindex(1));
    lua_pushnumber(lua, value_of(lua, function, luaL_checknumber(lua, 1)));
    return 1;
}

void open_portable_math(lua_State *lua)
{
    static const char *const names[] = {"exp", "log", "sin", "cos", "tan", "asin", "acos", "atan"};
    /* Only some builds of Lua 5.4 keep these from earlier versions. */
    static const char *const retired[] = {"cosh",  "sinh",  "tanh",  "pow",
                                          "frexp", "ldexp", "log10", "atan2"};
    lua_getglobal(lua, "math");
    for (int i = 0; i < COUNT_OF(names); i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, calculate, 1);
        lua_setfield(lua, -2, names[i]);
    }
    for (int i = 0; i < COUNT_OF(retired); i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, retired[i]);
    }
    lua_pop(lua, 1);
}
