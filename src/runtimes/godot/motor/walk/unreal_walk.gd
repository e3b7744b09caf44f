extends "walk_model.gd"
## The rule of Unreal's CharacterMovementComponent: the stick only adds to the velocity, friction steers it, and braking
## acts when the stick is at rest or the body is too fast. Its speeds are level, as seen from above.

const FineSteps = preload("fine_steps.gd")

## A body is too fast once its squared speed is this many times the limit's.
const OVER := 1.01
## Braking with friction is cut into steps of no more seconds than this.
const BRAKING_STEP := 1.0 / 33
## Under these speeds, in metres a second, braking stops the body: with a deceleration, and with friction alone.
const STOP_SPEED := 0.1
const CREEP_SPEED := 1e-4
## Under this speed, in metres a second, air control is doubled, up to the acceleration on the ground.
const BOOST_SPEED := 0.25

var _walk: Preset.WalkSettings
var _heading: Vector3


func _init(preset: Preset) -> void:
	super(preset)
	_walk = preset.walk
	keeps_level_velocity = true
	flies_by_mean_velocity = true


func step(stride: Stride, seconds: float) -> void:
	_see_from_above(stride)
	stride.velocity = Vectors.lift(_advance(stride, stride.velocity, seconds), stride.normal)


func integrate(stride: Stride, seconds: float) -> void:
	_see_from_above(stride)
	FineSteps.integrate(_advance, stride, seconds)
	stride.velocity = Vectors.lift(stride.velocity, stride.normal)
	stride.travel = Vectors.lift(stride.travel, stride.normal)


func _see_from_above(stride: Stride) -> void:
	stride.velocity.y = 0
	_heading = (stride.direction * Vectors.LEVEL).normalized()


func _advance(stride: Stride, velocity: Vector3, seconds: float) -> Vector3:
	var speed := velocity.length()
	var push := stride.stick_length * _full_push(stride, speed)
	var limit := maxf(stride.wish_speed(), minf(_walk.minSpeed, stride.top_speed))
	if push == 0 or _is_over(speed, limit):
		var least := limit if push > 0 and velocity.dot(_heading) > 0 else 0.0
		velocity = velocity.normalized() * maxf(least, _speed_after_braking(stride, speed, seconds))
	else:
		velocity = velocity.lerp(_heading * speed, minf(1, _friction(stride) * seconds))
	if push == 0:
		return velocity
	var most := velocity.length() if _is_over(velocity.length(), limit) else limit
	return (velocity + _heading * (push * seconds)).limit_length(most)


func _speed_after_braking(stride: Stride, speed: float, seconds: float) -> float:
	var rate := _walk.brakingFactor * _friction(stride)
	var steady := stride.traction * _walk.deceleration if stride.is_walking() else _walk.airDeceleration
	var left := seconds
	while left > 0 and speed > 0:
		var part := minf(BRAKING_STEP, left / 2) if left > BRAKING_STEP and rate > 0 else left
		speed -= (rate * speed + steady) * part
		left -= part
	return 0.0 if speed < (STOP_SPEED if steady > 0 else CREEP_SPEED) else speed


func _full_push(stride: Stride, speed: float) -> float:
	if stride.is_walking():
		return stride.traction * _walk.acceleration
	if speed < BOOST_SPEED:
		return maxf(_walk.airAcceleration, minf(2 * _walk.airAcceleration, _walk.acceleration))
	return _walk.airAcceleration


func _friction(stride: Stride) -> float:
	return stride.traction * _walk.groundFriction if stride.is_walking() else _walk.airFriction


static func _is_over(speed: float, limit: float) -> bool:
	return speed * speed > OVER * limit * limit
