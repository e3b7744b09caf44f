extends "../travel/move.gd"
## Pressing toward a wall while falling caps the fall.

## A wall that is this many metres away is touched. The gap lets a slide carry on over seams and round bends.
const TOUCH := 0.02


func react(state: State) -> void:
	state.moves.wall.sliding = _slides(state)


func amend(state: State, drive: Drive) -> float:
	if state.moves.wall.sliding:
		drive.fall_cap = _parts.preset.wall.slideSpeed
	drive.watching = drive.watching or _might_slide(state)
	return Drive.FOR_NOW


func would_react(trial: State) -> bool:
	return _slides(trial) != trial.moves.wall.sliding


func _slides(state: State) -> bool:
	return _might_slide(state) and _senses.presses_wall(state.body, _intent.direction, TOUCH)


## A steered slide has a speed of its own, even down a wall that only just leans.
func _might_slide(state: State) -> bool:
	return (
		_intent.is_moving()
		and state.is_falling()
		and not state.moves.is_taken_over()
		and state.moves.wall.lock_left <= State.TOLERANCE
		and not _parts.walk.rides_slope(state)
	)
