-- It should keep performance near the target. It has two faults.
constant("target", 65, 40, 90)
constant("gain", 0.08, 0.001, 0.1)

function rate(signals)
  local gap = target - signals.performance
  publish("gap", gap)
  return gain * gap
end
