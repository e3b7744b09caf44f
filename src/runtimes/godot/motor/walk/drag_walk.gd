extends "walk_model.gd"
## Acceleration is in step with how far the velocity is from the wish. The air has a rate of its own.


func step(stride: Stride, seconds: float) -> void:
	stride.velocity = stride.velocity.lerp(stride.wish(), _rate(stride) * seconds)


func integrate(stride: Stride, seconds: float) -> void:
	var rate := _rate(stride)
	if rate == 0:
		stride.travel = stride.velocity * seconds
		return
	var wish := stride.wish()
	var closed := 1 - exp(-rate * seconds)
	stride.travel = (stride.velocity - wish) * (closed / rate) + wish * seconds
	stride.velocity = stride.velocity.lerp(wish, closed)


func _rate(stride: Stride) -> float:
	return stride.traction * _preset.walk.drag if stride.on_ground else _preset.walk.airFriction
