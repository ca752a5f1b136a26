std = "lua54"
max_line_length = 110
read_globals = { "constant", "publish", "say" }
-- A script defines rate() and observe(), and constant() defines the rest.
globals = {
  "rate", "observe", "total",
  "down", "drop", "gain", "k", "kd", "ki", "kp", "scale", "share", "target", "up",
}
