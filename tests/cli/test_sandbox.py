"""Anyone's script can be run: it reaches nothing, is stopped in time, and repeats exactly."""
import math
import random
from pathlib import Path

import pytest
from program import flowstate

TOO_LONG = "takes too long"
TOO_LARGE = "takes too much memory"


def sim(text, code=0, seconds=1, seed=1):
    Path("mine.lua").write_text(text, encoding="utf-8")
    return flowstate(f"sim --mode mine.lua --seed {seed} --seconds {seconds}", code, timeout=60)


def values_of(expressions, setup="", seed=1):
    """One is printed at each step."""
    cases = ",\n".join(f"function() return {each} end" for each in expressions)
    text = f"{setup}\nlocal cases, n = {{{cases}}}, 0\n"
    text += "function rate() n = n + 1 print(cases[n]()) return 0 end"
    return sim(text, seconds=len(expressions) / 10, seed=seed).stderr.splitlines()


def test_a_script_has_only_the_harmless_libraries():
    names = "local t = {} for name in pairs(_G) do t[#t + 1] = name end"
    assert set(values_of(["table.concat(t, ' ')", "string.dump"], names)[0].split()) == set(
        "_G _VERSION assert constant coroutine error getmetatable ipairs math next pairs pcall "
        "print publish rawequal rawget rawlen rawset say select setmetatable string table "
        "tonumber tostring type utf8 xpcall".split()
    )
    assert values_of(["string.dump", "('').dump"]) == ["nil", "nil"]
    assert "binary chunk" in sim("\x1bLuaT", 2).stderr


SPIN = "function() while true do end end"
RUNAWAYS = [
    ("while true do end", TOO_LONG),
    ("::again:: goto again", TOO_LONG),
    (f"while true do pcall({SPIN}) end", TOO_LONG),
    (f"while true do xpcall({SPIN}, {SPIN}) end", TOO_LONG),
    (f"while true do coroutine.resume(coroutine.create({SPIN})) end", TOO_LONG),
    (f"local x <close> = setmetatable({{}}, {{__close = {SPIN}}}) do return end", TOO_LONG),
    ("local function f() for _ = 1, 9 do pcall(coroutine.wrap(f)) end end f()", "too "),
    ("local function f() return f() end f()", TOO_LONG),
    ("local function f() return 1 + f() end f()", "over 1,000 deep"),
    ("local function f() pcall(f) pcall(f) end f()", TOO_LONG),
    ("string.find(('a'):rep(99), ('a*'):rep(20) .. 'b')", TOO_LONG),
    ("pcall(string.match, ('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40))", TOO_LONG),
    ("string.gsub(('a'):rep(9999), '.-.-.-b', '')", TOO_LONG),
    ("for _ in ('('):rep(60000):gmatch('%b()') do end", TOO_LONG),
    ("string.find(('ab'):rep(50), ('[%a]-(%w+)'):rep(9) .. '%1!')", TOO_LONG),
    ("local s = ('a'):rep(60000) while true do s:find(s:sub(30000) .. 'b', 1, true) end", TOO_LONG),
    ("local a, b = ('a'):rep(60000), ('a'):rep(60000) while a == b do end", TOO_LONG),
    ("string.rep('', 1e18)", TOO_LONG),
    ("table.move({}, 1, 1e18, 2)", TOO_LONG),
    ("table.unpack({}, 1, 1e7)", TOO_LONG),
    ("table.concat(setmetatable({}, {__index = string.rep}), '', 1, 1e18)", TOO_LONG),
    ("table.insert(setmetatable({}, {__len = function() return 1e18 end}), 1, 0)", "__len"),
    ("table.sort(setmetatable({}, {__len = function() return 1e18 end}))", TOO_LONG),
    (f"setmetatable({{}}, {{__gc = {SPIN}}})", "__gc"),
    ("local s = 'a' while true do s = s .. s end", TOO_LARGE),
    ("while true do pcall(string.rep, 'abc', 1e6) end", TOO_LARGE),
    ("local t = {} while true do t = {t, 1, 2, 3, 4} end", TOO_LARGE),
    ("local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(999) .. i end", "too "),
]


@pytest.mark.parametrize("body, cause", RUNAWAYS)
def test_a_runaway_is_stopped_and_named_with_its_line(body, cause):
    said = sim(f"function rate()\n{body}\nreturn 0 end", 2).stderr
    assert "mine.lua:2: " in said and cause in said


def test_the_lines_outside_rate_and_observe_have_the_same_budget():
    assert TOO_LONG in sim("while true do end", 2).stderr
    text = "function rate() return 0 end\nfunction observe() while true do end end"
    assert "mine.lua:2: this " + TOO_LONG in sim(text, 2, seconds=30).stderr


def test_the_budget_is_the_one_that_is_stated():
    """An empty loop takes one instruction a turn."""
    loop = "function rate(signals) for _ = 1, {} do end return 0 end"
    sim(loop.format(19_900), seconds=300)
    sim(loop.format(21_000), 2, seconds=300)
    sim(loop.format("signals.time % 10 == 5 and 990000 or 0"), seconds=60)
    sim(loop.format("signals.time == 5 and 1010000 or 0"), 2, seconds=60)


def test_garbage_is_free_but_a_leak_is_stopped():
    text = "kept = {{}} function rate() kept[{}] = ('x'):rep(1000) .. #kept return 0 end"
    sim(text.format("math.random(2000)"), seconds=3600)
    assert TOO_LARGE in sim(text.format("#kept + 1"), 2, seconds=3600).stderr


def test_ordinary_patterns_and_lists_work():
    cases = {
        "('  gain  =  0.25 of it  '):match('^%s*(%w+)%s*=%s*(.-)%s*$')": "gain 0.25 of it",
        "('a,b,,c'):gsub('[^,]+', '<%0>')": "<a>,<b>,,<c> 3",
        "('f(a(b))'):find('%b()')": "2 7",
        "('THE (quick) fox'):find('%f[%a]%l+')": "6 10",
        "('a.b'):find('.', 1, true)": "2 2",
        "#('word '):rep(2000):gsub('%s+', '')": "8000",
        "pcall(string.find, 'a', '[a')": "false malformed pattern (missing ']')",
        "table.remove({1, 2, 3}, 1), table.unpack({4, 5})": "1 4 5",
        "('%5.2f %s %d%%p'):format(1, {}, 3)": " 1.00 a table 3%p",
    }
    assert values_of(list(cases)) == list(cases.values())


def test_pairs_next_and_sort_have_one_order():
    setup = """
        local old, new = {}, {}
        local t = {"x", zeta = 1, alpha = 2, [new] = 3, [old] = 4, [-2.5] = 5, [true] = 6}
        local function walk(...)
          local values = {}
          for _, value in ... do values[#values + 1] = value end
          return table.concat(values)
        end
        local list = {}
        for i = 1, 999 do list[i] = {i * 7 % 3, i} end
        table.sort(list, function(a, b) return a[1] < b[1] end)
        local is_stable = true
        for i = 2, 999 do
          local a, b = list[i - 1], list[i]
          is_stable = is_stable and (a[1] < b[1] or a[1] == b[1] and a[2] < b[2])
        end"""
    cases = ["walk(pairs(t))", "walk(next, t)", "is_stable", "next({})", "tostring(t)"]
    assert values_of(cases, setup) == ["65x2143", "65x2143", "true", "nil", "a table"]


def test_random_numbers_come_from_the_seed():
    cases = ["math.random()", "math.randomseed() or math.random(1 << 40)"]
    first, again, other = (values_of(cases, seed=seed) for seed in (1, 1, 2))
    assert first == again and not set(first) & set(other)


def test_the_mathematics_agrees_with_pythons():
    draw = random.Random(1).uniform
    cases = {"2 ^ 10": 1024, "(-2) ^ -3": -0.125, "math.log(1000, 10)": 3, "9 ^ 0.5": 3, "0 ^ 0": 1}
    exact = len(cases)
    for _ in range(20):
        x, y, unit = draw(0.01, 30), draw(-9, 9), draw(-1, 1)
        cases |= {
            f"math.{name}({y})": getattr(math, name)(y) for name in ("exp", "sin", "cos", "tan")
        }
        cases |= {
            f"math.{name}({unit})": getattr(math, name)(unit) for name in ("asin", "acos", "atan")
        }
        cases |= {f"{x} ^ {y}": x**y, f"math.log({x})": math.log(x)}
        cases |= {f"math.atan({unit}, {y})": math.atan2(unit, y)}
    found = [float(each) for each in values_of([f"('%.17g'):format({case})" for case in cases])]
    assert found[:exact] == list(cases.values())[:exact]
    assert found == pytest.approx(list(cases.values()), rel=1e-13)


def test_what_is_printed_cannot_work_the_terminal():
    assert values_of([r"'\27[2J\r\u{9b}é\xff'"]) == [" [2J   é?"]
