# Turns the stick into velocity, by one of four models.

const State = preload("state.gd")

# Friction has no closed form, so the exact force model takes steps this short.
const SUB_STEP = 1.0 / 2400

var travel_yaw := 0.0
var stick_length := 0.0

var _walk: Dictionary
var _gravity: float
var _state: State
var _direction := Vector2.ZERO
var _top_speed := 0.0


func _init(preset, state: State):
	_walk = preset.walk
	_gravity = preset.gravity.acceleration
	_state = state


func read(controls) -> void:
	stick_length = pow(min(1.0, controls.stick.length()), _walk.stickExponent)
	if stick_length > 0:
		travel_yaw = controls.yaw + atan2(-controls.stick.x, controls.stick.y) / State.RADIANS
	_direction = Vector2(-sin(travel_yaw * State.RADIANS), cos(travel_yaw * State.RADIANS))
	var forwardness = (1 + cos((travel_yaw - _state.facing) * State.RADIANS)) / 2
	var climb = max(0.0, atan(_state.grade(_direction))) if _state.grounded else 0.0
	_top_speed = _walk.sprintSpeed if controls.sprint else _walk.speed
	_top_speed *= _walk.backwardFactor + (1 - _walk.backwardFactor) * forwardness
	_top_speed *= 1 - _walk.uphillSlowdown * climb / (PI / 2)


# Changes the velocity once for a whole tick, as engines' scripts do.
func step(seconds: float, leaving: bool) -> void:
	match _walk.model:
		"smoothed":
			var target = _top_speed if stick_length > 0 else 0.0
			var speed = _state.velocity.length()
			var eased = speed + min(1.0, _walk.changeRate * seconds) * (target * stick_length - speed)
			_state.velocity = _direction * (round(eased * 1000) / 1000 if abs(target - speed) > 0.1 else target)
		"force":
			if _state.velocity.length() < _top_speed:
				_state.velocity += _direction * (_push() * seconds)
			if not leaving:
				_state.velocity = _rub(_state.velocity, seconds)
		"drag":
			if _on_ground():
				_state.velocity += (_wish() - _state.velocity) * (_walk.drag * seconds)
		_:
			_approach(seconds)


# The same rules with infinitely short ticks. Returns the travel.
func glide(seconds: float) -> Vector2:
	match _walk.model:
		"smoothed":
			_state.velocity = _direction * _state.velocity.length()
			return _decay(_walk.changeRate, seconds)
		"force":
			return _force(seconds)
		"drag":
			return _decay(_walk.drag, seconds) if _on_ground() else _state.velocity * seconds
	return _approach(seconds)


# The level part of a vector that runs along the ground. The smoothed model's are level already.
func level(along: Vector2) -> Vector2:
	var grade = _state.grade(along) if _state.grounded and _walk.model != "smoothed" else 0.0
	return along / sqrt(1 + grade * grade)


func _wish() -> Vector2:
	return _direction * (stick_length * _top_speed)


func _on_ground() -> bool:
	return (_state.probe_reports_ground and not _state.sliding) or _state.is_winding_up()


func _push() -> float:
	return stick_length * _walk.acceleration if _on_ground() and not _state.is_in_jump_rise() else 0.0


func _approach(seconds: float) -> Vector2:
	var rate = _walk.acceleration if stick_length > 0 else _walk.deceleration
	if not _on_ground():
		rate = _walk.airAcceleration
	var before = _state.velocity
	var gap = before.distance_to(_wish())
	var changing = gap / rate if gap < rate * seconds else seconds
	_state.velocity = before.move_toward(_wish(), rate * seconds)
	if _state.sliding:
		# Air control may steer a slide but not brake it, or it would hold the body on any slope.
		var downhill = _state.tilt.normalized()
		_state.velocity += downhill * max(0.0, (before - _state.velocity).dot(downhill))
	return before * (changing / 2) + _state.velocity * (seconds - changing / 2)


func _decay(rate: float, seconds: float) -> Vector2:
	var change = (_wish() - _state.velocity) * (1 - exp(-rate * seconds))
	_state.velocity += change
	return _wish() * seconds - change / rate


# The push is always on, so it steers at top speed, but it may not pass that speed.
func _force(seconds: float) -> Vector2:
	var steps = int(max(1.0, seconds / SUB_STEP + 0.5))
	var span = seconds / steps
	var travel = Vector2.ZERO
	for _i in range(steps):
		var before = _state.velocity
		var pushed = _rub(before + _direction * (_push() * span), span)
		var limit = max(_top_speed, _rub(before, span).length())
		_state.velocity = pushed if pushed.length() <= limit else pushed.normalized() * limit
		travel += (before + _state.velocity) * (span / 2)
	return travel


func _rub(velocity: Vector2, seconds: float) -> Vector2:
	if not _state.grounded or _state.is_in_jump_rise():
		return velocity
	var pulled = velocity + _state.tilt * (_gravity * seconds)
	return pulled.move_toward(Vector2.ZERO, _walk.friction * _gravity * _state.ground_cosine() * seconds)
