## What the moves change in one span. It is cleared before each, so a move that writes nothing has no effect.

const WalkModel = preload("../walk/walk_model.gd")

## The duration of an amendment that sets no time limit. The move is asked again at the next event or tick.
const FOR_NOW := INF

## The rule that takes the place of the preset's own walk, on the ground and in the air; or null.
var walk: WalkModel
## The most that the preset's own walk may ask for, in metres a second.
var speed_cap := INF
## The fastest fall, in metres a second. A faster one is slowed to it at once.
var fall_cap := INF
## Whether gravity and drag leave the body alone.
var suspended := false
## Whether the span must end where a move would react, or where the ground underfoot changes.
var watching := false


## Holds the body up: it keeps any upward speed that it has, and never sinks.
func suspend() -> void:
	suspended = true
	fall_cap = 0


func clear() -> void:
	walk = null
	speed_cap = INF
	fall_cap = INF
	suspended = false
	watching = false
