-- A thermostat is either on or off. This one
-- only asks which side of the target you are on.

-- Each constant is a slider, with its range.
constant("target", 65, 30, 90)
constant("up", 0.05, 0.005, 1)
constant("down", 0.2, 0.005, 1)

-- Flowstate asks this ten times a second.
-- The answer is in levels a second.
function rate(signals)
  if signals.evidence ~= "live" then
    say("There is nothing to judge by")
    return 0
  elseif signals.performance > target then
    say("Performance is above the target")
    return up
  else
    say("Performance is below the target")
    return -down
  end
end
