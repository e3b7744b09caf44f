extends "../travel/mode.gd"
## Water: a = drag (wish - v) + (buoyancy x the submerged share - 1) g. A jump at the surface climbs out.

const Leap = preload("../state/move_states.gd").Leap
const OffLegs = preload("off_legs.gd")
const WaterColumn = preload("water_column.gd")

## The character swims once this share of its height is under water.
const CHEST := 0.7
## The lift changes with depth and is clamped, which has no closed form, so it is taken in steps this short.
const SUB_STEP_SECONDS := 1.0 / 600
## A plunge is over once the body sinks at less than this many metres a second.
const PLUNGE_SPEED := 1.0
## Water that holds on to a rising body stops it with the feet this many metres under the surface.
const LEAST_DRAUGHT := 0.005
## A jump looks no further than this many metres for a bank.
const FURTHEST_BANK := 5.0

var _off_legs: OffLegs
var _water := WaterColumn.new()


func _init(parts: MotorParts) -> void:
	super(parts)
	_off_legs = OffLegs.new(parts)


func play(state: State) -> bool:
	var body := state.body
	var moves := state.moves
	if moves.leap == Leap.CLIMBING_OUT and state.phase != State.Phase.RISE:
		moves.leap = Leap.ALOFT
	if moves.leap != Leap.CLIMBING_OUT:
		if body.support != Body.Support.WATER and moves.leap == Leap.NONE and _parts.mover.hull.space.waters.is_empty():
			return false
		_find_water(body)
		if body.support != Body.Support.WATER and not _sinks_in(state):
			_limit_flight(state)
			return false
		if _off_legs.takes_jump(state, _may_jump(state)):
			_jump_out(state)
	if moves.leap == Leap.CLIMBING_OUT:
		_climb_out(state)
	else:
		_swim(state)
	return true


## Only a sinking body enters from the air, so that the water does not catch a jump that is leaving it.
func _sinks_in(state: State) -> bool:
	var enters := _water.submerged(0) >= CHEST and not state.is_in_jump_rise()
	if enters:
		var fell_back := state.moves.leap == Leap.ALOFT
		_off_legs.enter(state, Body.Support.WATER)
		state.moves.leap = Leap.PLUNGING if fell_back else Leap.NONE
	return enters


## A platform may have pushed the swimmer clear of the water since the last tick.
func _may_jump(state: State) -> bool:
	var at_surface := _water.submerged(0) > 0 and _water.surface() < _parts.preset.body.height
	return at_surface and state.moves.leap != Leap.PLUNGING


## Until there is a bank under it, a leap goes no faster than swimming would.
func _limit_flight(state: State) -> void:
	if state.moves.leap != Leap.ALOFT or state.body.is_grounded():
		state.moves.leap = Leap.NONE
		return
	var reach := minf(_parts.preset.swim.exitHeight, CHEST * _parts.preset.body.height)
	if _water.submerged(0) == 0 and _parts.mover.hull.has_surface_below(state.body, reach):
		state.moves.pace = INF
	_parts.intent.speed_limit = _take_pace(state)


## The pace for this tick. It grows as a swimmer's speed does.
func _take_pace(state: State) -> float:
	var pace := state.moves.pace
	state.moves.pace += maxf(0, _parts.preset.swim.speed - pace) * _closed()
	return pace


## The pace at which the stick, as it is now, carries the swimmer's motion on.
func _present_pace(body: Body) -> float:
	var intent := _parts.intent
	var along := maxf(0, body.velocity.dot(intent.direction))
	return minf(_parts.preset.swim.speed, along / intent.stick_length if intent.stick_length > 0 else along)


## The share of the gap between the level velocity and the wish that one tick closes.
func _closed() -> float:
	return 1 - exp(-_parts.preset.swim.drag * _parts.report.seconds)


func _swim(state: State) -> void:
	var body := state.body
	var drag := _parts.preset.swim.drag
	var closed := _closed()
	var wish := _wish()
	var travel := (body.velocity - wish) * (closed / drag) + wish * _parts.report.seconds
	travel.y = _bob(state, wish.y)
	body.velocity += (wish - body.velocity) * Vectors.LEVEL * closed
	_off_legs.skim(body, travel)
	_off_legs.finish(state)
	_follow_leap(state, travel.y > 0 and travel.y >= _water.surface())
	_find_water(body)
	if _water.submerged(0) < CHEST if body.is_grounded() else _water.submerged(0) == 0:
		_off_legs.leave(state)
		return
	if body.is_grounded():
		body.velocity.y = maxf(0, body.velocity.y)
	body.leave_ground()
	body.support = Body.Support.WATER


func _follow_leap(state: State, thrown_out: bool) -> void:
	var moves := state.moves
	var vertical := state.body.velocity.y
	if thrown_out:
		moves.leap = Leap.ALOFT
		moves.pace = _present_pace(state.body)
	elif moves.leap == Leap.PLUNGING and (vertical > -PLUNGE_SPEED or state.body.is_grounded()):
		moves.leap = Leap.SURFACING
	elif moves.leap == Leap.SURFACING and vertical <= 0 and _parts.preset.swim.buoyancy * _water.submerged(0) <= 1:
		moves.leap = Leap.NONE


## The stick's forward part follows the look up or down, and its sideways part stays level.
func _wish() -> Vector3:
	var intent := _parts.intent
	var look := Vectors.at_yaw(intent.look_yaw)
	var pitch := deg_to_rad(intent.look_pitch)
	var tilt := look * (cos(pitch) - 1) + Vector3.DOWN * sin(pitch)
	return (intent.direction + tilt * intent.direction.dot(look)) * (_parts.preset.swim.speed * intent.stick_length)


## Takes the vertical velocity through the tick by the leapfrog rule, and returns the rise.
func _bob(state: State, wished: float) -> float:
	var body := state.body
	var swim := _parts.preset.swim
	var steps := maxi(1, roundi(_parts.report.seconds / SUB_STEP_SECONDS))
	var step := _parts.report.seconds / steps
	var vertical := body.velocity.y
	var rise := 0.0
	for _step in steps:
		rise += vertical * step / 2
		var share := _water.submerged(rise)
		var lift := (swim.buoyancy * share - 1) * _parts.preset.gravity.acceleration
		# An upward stroke fades as the body surfaces, or in low gravity it would carry on into the air.
		var stroke := wished if wished <= 0 else wished * maxf(0, (share - CHEST) / (1 - CHEST))
		vertical += (lift + swim.drag * (stroke - vertical)) * step / (1 + swim.drag * step / 2)
		if state.moves.leap != Leap.NONE:
			vertical = minf(vertical, _fastest_rise(rise))
		rise += vertical * step / 2
	body.velocity.y = vertical
	return rise


## Gravity and drag could never stop a faster body under the surface. One that has fallen back from a leap is kept to
## this speed, or strong buoyancy would throw it out again and again.
func _fastest_rise(rise: float) -> float:
	var room := maxf(0, _water.surface() - rise - LEAST_DRAUGHT)
	return sqrt(2 * _parts.preset.gravity.acceleration * room) + _parts.preset.swim.drag * room


## Near a bank the arms pull at full pace at once, since a swimmer who is pressed against it has no speed.
func _jump_out(state: State) -> void:
	var swim := _parts.preset.swim
	var hull := _parts.mover.hull
	var gravity := _parts.preset.gravity.acceleration
	var stroke := swim.speed * sqrt(2 * (_parts.preset.body.height + swim.exitHeight) / gravity)
	var near_bank := hull.overlaps_below(state.body, hull.radius + minf(FURTHEST_BANK, stroke), 0)
	state.moves.leap = Leap.CLIMBING_OUT
	state.moves.pace = swim.speed if near_bank else _present_pace(state.body)
	state.body.velocity.y = sqrt(2 * gravity * (_water.surface() + swim.exitHeight))
	_off_legs.jump(state)


## The arms do the work, so the stroke carries on to the bank whatever control the preset has in the air.
func _climb_out(state: State) -> void:
	var body := state.body
	var seconds := _parts.report.seconds
	var slowing := _parts.preset.gravity.acceleration * seconds
	var stroke := _parts.intent.direction * (_take_pace(state) * _parts.intent.stick_length)
	body.velocity = stroke + Vector3.UP * (body.velocity.y - slowing)
	_off_legs.move(body, (body.velocity + Vector3.UP * (slowing / 2)) * seconds)
	_off_legs.finish(state)
	_off_legs.leave(state)


func _find_water(body: Body) -> void:
	_water.find(_parts.mover.hull.space.waters, body.feet, _parts.preset.body.height)
