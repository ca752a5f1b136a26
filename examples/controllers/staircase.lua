-- Up a little for each kill, and down a lot for each death. The two balance at the wanted share.
constant("share", 0.85, 0.5, 0.98, "The share of threats that you should clear")
constant("drop", 0.6, 0.05, 3, "Levels lost for each death")

local due = 0 -- levels that are still to be moved

-- Flowstate calls this for each threat that you clear, and for each that lands.
function observe(outcome)
  if outcome.cleared then
    due = due + drop * (1 - share) / share
    say("The last threat was cleared")
  else
    due = due - drop
    say("The last threat landed")
  end
end

function rate()
  local speed = 2 * due -- so that a step is spread over about a second
  due = due - speed / 10
  publish("due", due)
  return speed
end
