extends "walk_model.gd"
## A rigid body: the stick pushes it while it is under top speed, slopes pull it, and friction stops it.

## Friction turns with the velocity, which has no closed form, so the exact rule takes steps this short.
const SUB_STEP_SECONDS := 1.0 / 2400
## A push that climbs by less than this sine is level.
const LEVEL := 1e-4


func _init(preset: Preset) -> void:
	super(preset)
	handles_steep_ground = true


func step(stride: Stride, seconds: float) -> void:
	if stride.velocity.length() < stride.top_speed:
		stride.velocity += _push(stride) * seconds
	stride.velocity = (stride.velocity + _pull(stride) * seconds).move_toward(Vector3.ZERO, _grip(stride) * seconds)


## The push is always on, so it can steer at top speed, but it may not carry the body past that speed.
func integrate(stride: Stride, seconds: float) -> void:
	var steps := maxi(1, roundi(seconds / SUB_STEP_SECONDS))
	var sub_step := seconds / steps
	var push := _push(stride) * sub_step
	var pull := _pull(stride) * sub_step
	var loss := _grip(stride) * sub_step
	var velocity := stride.velocity
	var sum := Vector3.ZERO
	for _step in steps:
		var limit := maxf(stride.top_speed, (velocity + pull).length() - loss)
		sum += velocity
		velocity = (velocity + push + pull).move_toward(Vector3.ZERO, loss).limit_length(limit)
		sum += velocity
	stride.velocity = velocity
	stride.travel = sum * (sub_step / 2)


func _push(stride: Stride) -> Vector3:
	var may_push := stride.on_ground and not stride.rising and not (stride.steep and stride.direction.y > LEVEL)
	var push := stride.traction * stride.stick_length * _preset.walk.acceleration
	return stride.direction * push if may_push else Vector3.ZERO


## On steep ground the body is in flight, which brings the pull of gravity already.
func _pull(stride: Stride) -> Vector3:
	if not stride.touching or stride.steep:
		return Vector3.ZERO
	return Vector3.DOWN.slide(stride.normal) * _preset.gravity.acceleration


func _grip(stride: Stride) -> float:
	var friction := stride.traction * _preset.walk.friction
	return friction * _preset.gravity.acceleration * stride.normal.y if stride.touching else 0.0
