extends "walk_model.gd"
## Quake's rule: friction slows the body on the ground, and the stick then pushes it. Only the part of the velocity
## along the stick is limited, so a push from the side gains speed without end. That is strafe jumping.

const FineSteps = preload("fine_steps.gd")

## The stepped rule stops a body that is slower than an inch a second.
const CREEP_SPEED := 0.0254

var _walk: Preset.WalkSettings
## Each is the push for one metre a second of the wish, so a sprint pushes harder and a light tilt less.
var _ground_gain: float
var _air_gain: float
var _air_wish_cap: float


func _init(preset: Preset) -> void:
	super(preset)
	_walk = preset.walk
	_ground_gain = _walk.acceleration / _walk.speed
	_air_gain = _walk.airAcceleration / _walk.speed
	_air_wish_cap = _walk.airWishCap if _walk.airWishCap > 0 else INF


func step(stride: Stride, seconds: float) -> void:
	if not stride.is_walking():
		stride.velocity += stride.direction * _gain_in_air(stride, seconds)
		return
	var creeps := stride.velocity.length() < CREEP_SPEED
	var slowed := Vector3.ZERO if creeps else _after_friction(stride, stride.velocity, seconds)
	stride.velocity = _after_push(stride, slowed, seconds)


## In the air the velocity changes evenly until it meets the limit, and then holds.
func integrate(stride: Stride, seconds: float) -> void:
	if stride.is_walking():
		FineSteps.integrate(_advance_on_ground, stride, seconds)
		return
	var gain := _gain_in_air(stride, seconds)
	var changing := gain / (_air_gain * stride.wish_speed()) if gain > 0 else 0.0
	stride.travel = stride.velocity * seconds + stride.direction * (gain * (seconds - changing / 2))
	stride.velocity += stride.direction * gain


## Friction that is left over once it has stopped the body acts against the push.
func _advance_on_ground(stride: Stride, velocity: Vector3, seconds: float) -> Vector3:
	var spare := _loss_to_friction(stride, velocity, seconds) - velocity.length()
	var pushed := _after_push(stride, _after_friction(stride, velocity, seconds), seconds)
	return pushed.limit_length(maxf(0, pushed.length() - spare)) if spare > 0 else pushed


func _loss_to_friction(stride: Stride, velocity: Vector3, seconds: float) -> float:
	return stride.traction * _walk.groundFriction * maxf(velocity.length(), _walk.stopSpeed) * seconds


func _after_friction(stride: Stride, velocity: Vector3, seconds: float) -> Vector3:
	var speed := velocity.length()
	var loss := _loss_to_friction(stride, velocity, seconds)
	return velocity * (1 - loss / speed) if speed > loss else Vector3.ZERO


func _after_push(stride: Stride, velocity: Vector3, seconds: float) -> Vector3:
	var wish := stride.wish_speed()
	var room := wish - velocity.dot(stride.direction)
	return velocity + stride.direction * maxf(0, minf(stride.traction * _ground_gain * wish * seconds, room))


func _gain_in_air(stride: Stride, seconds: float) -> float:
	var wish := stride.wish_speed()
	var room := minf(wish, _air_wish_cap) - stride.velocity.dot(stride.direction)
	return maxf(0, minf(_air_gain * wish * seconds, room))
