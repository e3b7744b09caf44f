extends "off_legs.gd"
## Water: a = drag (wish - v) + (buoyancy x the submerged share - 1) g. A jump at the surface climbs out.

## The character swims once this share of its height is under water.
const CHEST := 0.7
## The lift changes with depth and is clamped, which has no closed form, so it is taken in steps this short.
const SUB_STEP_SECONDS := 1.0 / 600

## The water along the body's axis, from x to y metres over the feet.
var _water: Vector2


func play(state: State) -> bool:
	var body := state.body
	state.moves.climbing_out = state.moves.climbing_out and state.phase == State.Phase.RISE
	if not state.moves.climbing_out:
		if body.support != Body.Support.WATER and _parts.mover.hull.space.waters.is_empty():
			return false
		_find_water(body)
		if body.support != Body.Support.WATER and not _sinks_in(state):
			return false
		# A platform may have pushed the swimmer clear of the water since the last tick.
		if _takes_jump(state, _submerged(0) > 0 and _water.y < _parts.preset.body.height):
			_jump_out(state)
	if state.moves.climbing_out:
		_climb_out(state)
	else:
		_swim(state)
	return true


## Only a sinking body enters from the air, so that the water does not catch a jump that is leaving it.
func _sinks_in(state: State) -> bool:
	var enters := _submerged(0) >= CHEST and not state.is_in_jump_rise()
	if enters:
		_enter(state, Body.Support.WATER)
	return enters


func _swim(state: State) -> void:
	var body := state.body
	var drag := _parts.preset.swim.drag
	var closed := 1 - exp(-drag * _parts.report.seconds)
	var wish := _wish()
	var travel := (body.velocity - wish) * (closed / drag) + wish * _parts.report.seconds
	travel.y = _bob(body, wish.y)
	body.velocity += (wish - body.velocity) * Vectors.LEVEL * closed
	_skim(body, travel)
	_finish(state)
	_find_water(body)
	if _submerged(0) < CHEST if body.is_grounded() else _submerged(0) == 0:
		_leave(state)
		return
	if body.is_grounded():
		body.velocity.y = maxf(0, body.velocity.y)
	body.leave_ground()
	body.support = Body.Support.WATER


## The stick's forward part follows the look up or down, and its sideways part stays level.
func _wish() -> Vector3:
	var intent := _parts.intent
	var look := Vectors.at_yaw(intent.look_yaw)
	var pitch := deg_to_rad(intent.look_pitch)
	var tilt := look * (cos(pitch) - 1) + Vector3.DOWN * sin(pitch)
	return (intent.direction + tilt * intent.direction.dot(look)) * (_parts.preset.swim.speed * intent.stick_length)


## Takes the vertical velocity through the tick by the leapfrog rule, and returns the rise.
func _bob(body: Body, wished: float) -> float:
	var swim := _parts.preset.swim
	var steps := maxi(1, roundi(_parts.report.seconds / SUB_STEP_SECONDS))
	var step := _parts.report.seconds / steps
	var vertical := body.velocity.y
	var rise := 0.0
	for _step in steps:
		rise += vertical * step / 2
		var share := _submerged(rise)
		var lift := (swim.buoyancy * share - 1) * _parts.preset.gravity.acceleration
		# An upward stroke fades as the body surfaces, or in low gravity it would carry on into the air.
		var stroke := wished if wished <= 0 else wished * maxf(0, (share - CHEST) / (1 - CHEST))
		vertical += (lift + swim.drag * (stroke - vertical)) * step / (1 + swim.drag * step / 2)
		rise += vertical * step / 2
	body.velocity.y = vertical
	return rise


func _jump_out(state: State) -> void:
	state.body.velocity.y = sqrt(2 * _parts.preset.gravity.acceleration * (_water.y + _parts.preset.swim.exitHeight))
	state.moves.climbing_out = true
	_jump(state)


## The arms do the work, so the stroke carries on to the bank whatever control the preset has in the air.
func _climb_out(state: State) -> void:
	var body := state.body
	var seconds := _parts.report.seconds
	var slowing := _parts.preset.gravity.acceleration * seconds
	var stroke := _parts.intent.direction * (_parts.preset.swim.speed * _parts.intent.stick_length)
	body.velocity = stroke + Vector3.UP * (body.velocity.y - slowing)
	_move(body, (body.velocity + Vector3.UP * (slowing / 2)) * seconds)
	_finish(state)
	_leave(state)


## Joins the stretches of the body's axis that are in water.
func _find_water(body: Body) -> void:
	_water = Vector2(INF, -INF)
	for water in _parts.mover.hull.space.waters:
		var part := water.cut(body.feet)
		if minf(part.y, _parts.preset.body.height) > maxf(part.x, 0):
			_water = Vector2(minf(_water.x, part.x), maxf(_water.y, part.y))


## The share of the body that would be under water if it were so many metres higher.
func _submerged(rise: float) -> float:
	var height := _parts.preset.body.height
	return maxf(0, minf(_water.y, rise + height) - maxf(_water.x, rise)) / height
