-- Chess ratings: each threat is a game against the level. A surprise moves your rating most.
constant("share", 0.85, 0.5, 0.98, "The share of threats that you should clear")
constant("k", 0.5, 0.05, 3, "Levels that the biggest surprise moves your rating by")
constant("scale", 2.5, 0.5, 10, "A lead of so many levels means ten wins to one")

local rating -- the level at which you would clear half of the threats

local function lead()
  return scale * math.log(share / (1 - share), 10)
end

function observe(outcome)
  rating = rating or outcome.level + lead()
  local expected = 1 / (1 + 10 ^ ((outcome.level - rating) / scale))
  local result = outcome.cleared and 1 or 0
  rating = math.min(rating + k * (result - expected), 10 + lead())
  rating = math.max(rating, 1 + lead())
  publish("rating", rating)
  publish("expected", expected)
  say(string.format("A rating of %.1f suits level %.1f", rating, rating - lead()))
end

function rate(signals)
  if rating == nil then
    return 0
  end
  return rating - lead() - signals.level
end
