## Hands a displacement to the mover, and carries what the mover found back into the legs and the phase.

const Body = preload("../../mover/body.gd")
const Flight = preload("../jump/flight.gd")
const Legs = preload("../jump/legs.gd")
const MoveReport = preload("../../mover/move_report.gd")
const Mover = preload("../../mover/mover.gd")
const State = preload("../../state.gd")
const Surface = preload("../../geometry/surface.gd")
const Transfer = preload("transfer.gd")
const Transitions = preload("transitions.gd")
const Vectors = preload("../../geometry/vectors.gd")
const WallBrake = preload("../walk/wall_brake.gd")

## With no ground under them, bent legs reach out at this many metres a second, while the body flies on.
const LEG_REACH_SPEED := 1.0

var _mover: Mover
var _wall_brake: WallBrake
var _legs: Legs
var _flight: Flight
var _transitions: Transitions
var _transfer: Transfer
var _made: Vector3
var _intended: Vector3


func _init(
	mover: Mover, wall_brake: WallBrake, legs: Legs, flight: Flight, transitions: Transitions, transfer: Transfer
) -> void:
	_mover = mover
	_wall_brake = wall_brake
	_legs = legs
	_flight = flight
	_transitions = transitions
	_transfer = transfer


## Moves a body that is on its legs. A crouch that has run off an edge keeps its level.
func on_legs(state: State, travel: Vector3, seconds: float) -> void:
	var body := state.body
	var from := body.feet
	var velocity := body.velocity
	var is_on_belt := body.belt != Vector3.ZERO
	travel += body.belt * seconds
	var report: MoveReport
	if body.is_grounded():
		report = _mover.walk(body, travel - _wall_brake.overrun)
		_legs.cushion(state, report.step_rise)
	else:
		report = _mover.fly(body, travel * Vectors.LEVEL, false)
		_mover.deflect(body)
	# The brake judges the walk by the way that was made, which on a belt is not the walk's alone.
	_wall_brake.apply(state, report.blocked and not is_on_belt, velocity, body.feet - from, travel, seconds)
	if is_on_belt:
		_transfer.note_moved_by_ground(state)
	if body.is_grounded():
		_transitions.step_across(state)
	else:
		_transitions.walk_off(state)


## Flies the body. The caller sets the velocity for the share that was made, and then calls arrive.
func fly(state: State, travel: Vector3, seconds: float, rising: bool) -> MoveReport:
	var body := state.body
	var reaches := not rising and body.support != Body.Support.SLIDE and not _flight.is_suspended
	var reach := minf(state.legs.depth, LEG_REACH_SPEED * seconds) if reaches else 0.0
	var from := body.feet
	_intended = travel + Vector3.DOWN * reach - _wall_brake.overrun
	var report := _mover.fly(body, _intended, rising)
	_made = body.feet - from
	state.legs.depth -= reach * report.share
	state.rise_in_air += _made.y
	return report


## Ends a flight that lasted some seconds, with so many metres of descent left for the legs to take.
func arrive(state: State, report: MoveReport, seconds: float, fall: float) -> void:
	var velocity := state.body.velocity
	_mover.deflect(state.body)
	_wall_brake.apply(state, report.blocked and report.share == 1, velocity, _made, _intended, seconds)
	state.jump.holding = state.jump.holding and not report.hit_ceiling
	if state.body.is_grounded():
		_transitions.touch_down(state, fall)
	else:
		state.phase = Flight.phase_of(state.body)


## Spends the rest of an engine-style tick, after a floor or a ceiling cut its flight short, moving level. A pad's throw
## starts with the next tick, as a jump would.
func carry_on(state: State, seconds: float) -> void:
	var travel := state.body.velocity * seconds
	if state.body.is_grounded():
		on_legs(state, travel, seconds)
	elif state.phase != State.Phase.RISE:
		arrive(state, fly(state, travel * Vectors.LEVEL, seconds, false), seconds, 0)


## Shifts a body that has just met a floor or a ceiling by the level part of a tiny offset, taking no time.
func nudge(state: State, offset: Vector3) -> void:
	if state.body.is_grounded():
		var landed_on := state.body.surface
		_mover.walk(state.body, offset)
		if not state.body.is_grounded():
			_transitions.lose_footing(state)
		elif not Surface.are_alike(state.body.surface, landed_on):
			_transitions.step_across(state)
	else:
		_mover.fly(state.body, offset * Vectors.LEVEL, true)
