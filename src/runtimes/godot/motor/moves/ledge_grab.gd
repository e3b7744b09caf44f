extends "../travel/move.gd"
## A character that is not rising, and presses toward a wall whose top is in reach, takes hold of it. Pressing on or
## jumping pulls up, no input hangs, and pulling back or ducking lets go.

const Flight = preload("../jump/flight.gd")
const OffLegs = preload("off_legs.gd")
const SteadyWalk = preload("../walk/steady_walk.gd")

## The hands catch a wall that is this many metres from the body.
const GAP := 0.1
## After letting go, the character cannot take hold again for this many seconds.
const REST_SECONDS := 0.3

var _off_legs: OffLegs
var _walk: SteadyWalk


func _init(parts: MotorParts) -> void:
	super(parts)
	_off_legs = OffLegs.new(parts)
	_walk = SteadyWalk.new(parts.preset)


func react(state: State) -> void:
	var hold := state.moves.ledge
	var ledge := _ledge_to_catch(state)
	if ledge != null:
		_take_hold(state, ledge)
	if not hold.holding:
		return
	if not state.is_flying() or state.jump.jumping or hold.over_left <= State.TOLERANCE:
		_finish(state)
	elif not _commits(state) and (_wants_to_drop(state) or _has_lost_wall(state)):
		_let_go(state)
	else:
		_pull(state)


func amend(state: State, drive: Drive) -> float:
	var hold := state.moves.ledge
	if not hold.holding:
		drive.watching = drive.watching or _might_catch(state)
		return hold.rest_left
	_walk.direction = state.direction_of(hold.bearing)
	_walk.speed = 0.0 if _is_rising(state) else hold.over_speed
	drive.walk = _walk
	drive.suspend()
	if not _is_pulling(state):
		return Drive.FOR_NOW
	return hold.rise_left if _is_rising(state) else hold.over_left


func would_react(trial: State) -> bool:
	return _ledge_to_catch(trial) != null


func age(state: State, seconds: float) -> void:
	var hold := state.moves.ledge
	hold.rest_left = maxf(0, hold.rest_left - seconds)
	if hold.holding and not _is_rising(state):
		hold.over_left -= seconds
	elif hold.holding and _is_pulling(state):
		hold.rise_left -= seconds


func _might_catch(state: State) -> bool:
	return (
		_intent.is_moving()
		and state.is_falling()
		and not state.moves.ledge.holding
		and state.moves.ledge.rest_left <= State.TOLERANCE
		and not _intent.duck_held
	)


func _ledge_to_catch(state: State) -> Senses.Ledge:
	if not _might_catch(state):
		return null
	return _senses.find_ledge(state.body, _intent.direction, GAP, _parts.preset.ledge.reach)


## The climb time is shared between the two stretches of the path by their lengths.
func _take_hold(state: State, ledge: Senses.Ledge) -> void:
	var hold := state.moves.ledge
	var climb_time := _parts.preset.ledge.climbTime
	var height := state.body.feet.y
	_parts.transfer.hold_on(state, ledge.platform, ledge.inward)
	var rise := maxf(Senses.CLEARANCE, ledge.rise + height - state.body.feet.y)
	hold.holding = true
	hold.committed = false
	hold.bearing = state.bearing_of(ledge.inward)
	hold.rise_left = _parts.playable(climb_time * rise / (rise + ledge.over))
	hold.over_left = _parts.playable(maxf(0, climb_time - hold.rise_left))
	hold.rise_speed = rise / hold.rise_left
	hold.over_speed = ledge.over / hold.over_left
	state.jump.interrupt()
	state.moves.dash.stop()


## A press of jump finishes the pull-up by itself. A later press waits in the buffer, to jump from the top.
func _commits(state: State) -> bool:
	var hold := state.moves.ledge
	hold.committed = hold.committed or not _is_rising(state) or _parts.rules.take_fresh_press(state, _intent)
	_parts.rules.keep_press_for_ground(state, _intent)
	return hold.committed


func _wants_to_drop(state: State) -> bool:
	return _intent.duck_held or _intent.duck_pressed or _push(state) <= -Senses.PRESSING_COSINE


## A moving solid may push a hanging character off its ledge.
func _has_lost_wall(state: State) -> bool:
	return not _senses.is_near_anything(state.body, GAP + _parts.mover.hull.radius)


func _pull(state: State) -> void:
	var hold := state.moves.ledge
	state.body.velocity.y = hold.rise_speed if _is_rising(state) and _is_pulling(state) else 0.0
	state.phase = Flight.phase_of(state.body)
	_intent.face(state, hold.bearing)


func _let_go(state: State) -> void:
	state.moves.ledge.holding = false
	state.moves.ledge.rest_left = REST_SECONDS
	state.body.velocity = Vector3.ZERO
	state.phase = State.Phase.FALL
	_parts.transfer.leave(state)


## The character walks on from the top at no more than the pace that the stick asks for.
func _finish(state: State) -> void:
	var body := state.body
	state.moves.ledge.holding = false
	if state.jump.jumping:
		return
	body.velocity = body.velocity.limit_length(maxf(0, _push(state)) * _intent.stick_length * _intent.top_speed)
	state.smoothed_speed = state.speed()
	if state.is_flying():
		_off_legs.move(body, Vector3.DOWN * (2 * Senses.CLEARANCE))
		_off_legs.leave(state)
	if not body.is_grounded():
		_let_go(state)


static func _is_rising(state: State) -> bool:
	return state.moves.ledge.rise_left > State.TOLERANCE


func _is_pulling(state: State) -> bool:
	return state.moves.ledge.committed or _push(state) >= Senses.PRESSING_COSINE


## The cosine between the stick and the way in over the edge, or 0 for a stick at rest.
func _push(state: State) -> float:
	return state.direction_of(state.moves.ledge.bearing).dot(_intent.direction) if _intent.is_moving() else 0.0
