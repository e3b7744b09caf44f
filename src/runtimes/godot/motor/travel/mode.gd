## A way of getting about that owns a whole tick. The motor offers each tick to its modes in turn.

const Body = preload("../../mover/body.gd")
const MotorParts = preload("motor_parts.gd")
const State = preload("../../state.gd")
const Vectors = preload("../../geometry/vectors.gd")

var _parts: MotorParts


func _init(parts: MotorParts) -> void:
	_parts = parts


## Plays the whole tick and returns true, or returns false to pass it on to the next mode.
func play(_state: State) -> bool:
	return false
