extends "walk_model.gd"
## Velocity moves straight toward the wish at a steady rate.


func integrate(stride: Stride, seconds: float) -> void:
	var on_ground := _preset.walk.acceleration if stride.stick_length > 0 else _preset.walk.deceleration
	var rate := stride.traction * on_ground if stride.on_ground else _preset.walk.airAcceleration
	approach(stride, stride.wish(), rate, seconds)


## The velocity changes evenly until it meets the wish, and then holds.
static func approach(stride: Stride, wish: Vector3, rate: float, seconds: float) -> void:
	var gap := wish.distance_to(stride.velocity)
	var changing := gap / rate if gap < rate * seconds else seconds
	stride.travel = stride.velocity * (changing / 2)
	stride.velocity = stride.velocity.move_toward(wish, rate * seconds)
	stride.travel += stride.velocity * (seconds - changing / 2)
