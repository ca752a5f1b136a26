-- PID sets the level from three parts: the error now (P), all the error so far (I), and how fast
-- the error is changing (D).
constant("target", 65, 45, 85, "The performance to aim for")
constant("kp", 0.02, 0, 0.1, "Levels for each point of error")
constant("ki", 0.004, 0.0005, 0.03, "Levels a second for each point of error")
constant("kd", 0.01, 0, 0.1, "Levels for each point a second that the error changes by")

local STEP = 0.1 -- seconds between two calls of rate()
local smooth = 0 -- the error, without its sudden jumps
local slope = 0

function rate(signals)
  if signals.evidence ~= "live" then
    return 0
  end
  local last_slope = slope
  slope = (signals.performance - target - smooth) / 2
  smooth = smooth + slope * STEP

  -- We must give a rate, and not a level. So each part is how fast that part is changing.
  local p = kp * slope
  local i = ki * smooth
  local d = kd * (slope - last_slope) / STEP
  publish("P", p)
  publish("I", i)
  publish("D", d)
  return p + i + d
end
