-- It keeps performance near the target.
constant("target", 65, 40, 90)
constant("gain", 0.005, 0.001, 0.1)

function rate(signals)
  local gap = signals.performance - target
  publish("gap", gap)
  return gain * gap
end
