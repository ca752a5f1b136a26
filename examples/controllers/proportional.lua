-- The further you are from the target, the faster the level moves. This is the dda mode.
constant("target", 65, 45, 85, "The performance to aim for")
constant("gain", 0.01, 0.001, 0.05, "Levels a second for each point of error")

function rate(signals)
  if signals.evidence ~= "live" then
    return 0
  end
  return gain * (signals.performance - target)
end
