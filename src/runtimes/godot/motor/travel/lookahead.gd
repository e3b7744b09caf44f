## Finds the moment inside a span at which a move's surroundings change: a wall comes within reach, a roof ends, or the
## ground bends. No formula gives that moment in a level of any shape. So the span is rehearsed on a trial of the
## character, and halved until the moment is known.

const Moves = preload("moves.gd")
const State = preload("../../state.gd")

## In seconds. Each halving costs a move through the engine's physics, so this is 20 times coarser than the workbench's.
## At the speed of a dash it is 4 mm.
const PRECISION := 2e-4
## A long span is looked at every so many metres, or a fast body could pass a whole ledge unseen.
const LOOK_SPACING := 0.25
const MAX_LOOKS := 16
## Rough ground changes all the time. After so many cuts, the rest of a tick is played without looking.
const MAX_CUTS := 8
## Ground whose normal has turned by less than this, in radians, is the same ground.
const SAME_GROUND := 1e-3

var _moves: Moves
## Takes a trial so many seconds on, and changes nothing else.
var _rehearse: Callable
var _trial := State.new()
var _cuts := 0


func _init(moves: Moves, rehearse: Callable) -> void:
	_moves = moves
	_rehearse = rehearse


func start_tick() -> void:
	_cuts = 0


## Seconds until just after the first change, or all of them if there is none.
func until_change(state: State, seconds: float) -> float:
	if _cuts == MAX_CUTS:
		return seconds
	var looks := mini(MAX_LOOKS, 1 + int(state.body.velocity.length() * seconds / LOOK_SPACING))
	for look in range(1, looks + 1):
		var time := seconds if look == looks else seconds * look / looks
		if _has_changed_after(state, time):
			_cuts += 1
			return _narrow(state, seconds * (look - 1) / looks, time)
	return seconds


func _narrow(state: State, before: float, after: float) -> float:
	while after - before > PRECISION:
		var middle := (before + after) / 2
		if _has_changed_after(state, middle):
			after = middle
		else:
			before = middle
	return after


func _has_changed_after(state: State, seconds: float) -> bool:
	_trial.become_trial_of(state)
	_rehearse.call(_trial, seconds)
	var same_ground := (
		_trial.body.is_grounded() and _trial.body.ground_normal.distance_to(state.body.ground_normal) <= SAME_GROUND
	)
	return (state.body.is_grounded() and not same_ground) or _moves.would_react(_trial)
