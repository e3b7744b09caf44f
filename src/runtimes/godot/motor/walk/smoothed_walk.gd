extends "walk_model.gd"
## Only the speed is smoothed, and the direction is the stick's at once. Its speeds are level, as seen from above.

## The stepped rule jumps to its target from this near, in metres a second.
const SNAP_SPEED := 0.1
## The stepped rule rounds its speed to this.
const ROUNDING := 0.001


func step(stride: Stride, seconds: float) -> void:
	_stop_dead_if_due(stride)
	var target := stride.top_speed if stride.stick_length > 0 else 0.0
	var speed := target
	if absf(target - stride.smoothed_speed) > SNAP_SPEED:
		var share := minf(1, stride.traction * _preset.walk.changeRate * seconds)
		# Ice makes each change smaller, and it must not be rounded away.
		speed = snappedf(lerpf(stride.smoothed_speed, target * stride.stick_length, share), ROUNDING * stride.traction)
	stride.velocity = _along(stride, speed)


func integrate(stride: Stride, seconds: float) -> void:
	_stop_dead_if_due(stride)
	var target := stride.top_speed * stride.stick_length
	var rate := stride.traction * _preset.walk.changeRate
	var change := (stride.smoothed_speed - target) * (exp(-rate * seconds) - 1)
	stride.smoothed_speed += change
	stride.velocity = _along(stride, stride.smoothed_speed)
	stride.travel = _along(stride, target * seconds - change / rate)


## Nothing stops dead on ice.
func _stop_dead_if_due(stride: Stride) -> void:
	if stride.stick_length == 0 and not _preset.walk.coasts and stride.traction >= 1:
		stride.smoothed_speed = 0


static func _along(stride: Stride, level_length: float) -> Vector3:
	return stride.direction * (level_length / (stride.direction * Vectors.LEVEL).length())
