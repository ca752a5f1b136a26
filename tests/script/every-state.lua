-- Keeps state in every way that Lua has, and lets all of it steer.
constant("gain", 0.01, 0, 0.1)

total = 0
local count = 0
local ring = { history = {} }
ring.self = ring
local seen = setmetatable({}, { __index = function() return 0 end })
local by_object = {}
local words = ("one two three "):rep(200):gmatch("%a+")
local first_signals

local function make_counter()
  local value = 0
  return function() value = value + 1 end, function() return value end
end
local bump, bumps = make_counter()

local wave = coroutine.wrap(function()
  for turn = 1, math.huge do
    coroutine.yield(math.sin(turn / 9) + 1.01 ^ (turn % 50 / 7) - math.exp(turn % 3 / 9))
  end
end)

function observe(outcome)
  bump()
  seen["level " .. math.floor(outcome.level)] = bumps()
  by_object[{}] = math.random(100)
end

function rate(signals)
  first_signals = first_signals or signals
  count = count + 1
  total = total + math.random() - 0.5
  ring.self.history[count % 50 + 1] = { signals.performance, words() }
  local mix = 0
  for _, list in ipairs({ seen, by_object }) do
    for key, value in pairs(list) do
      mix = (mix * 31 + value) % 97
      if value == 100 or count % 400 == 0 then
        list[key] = nil
      end
    end
  end
  publish("mix", mix)
  say("It began at level", first_signals.level)
  if count % 25 == 0 then
    print(count, math.log(count), math.atan(mix, count), ring)
  end
  return gain * (signals.performance - 65) + (total + wave() + mix / 97 - 0.5) / 20
end
