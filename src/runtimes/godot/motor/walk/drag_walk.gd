extends "walk_model.gd"
## Acceleration is in step with how far the velocity is from the wish. There is no control in the air.


func step(stride: Stride, seconds: float) -> void:
	if stride.on_ground:
		stride.velocity = stride.velocity.lerp(stride.wish(), _preset.walk.drag * seconds)


func integrate(stride: Stride, seconds: float) -> void:
	if not stride.on_ground:
		stride.travel = stride.velocity * seconds
		return
	var wish := stride.wish()
	var closed := 1 - exp(-_preset.walk.drag * seconds)
	stride.travel = (stride.velocity - wish) * (closed / _preset.walk.drag) + wish * seconds
	stride.velocity = stride.velocity.lerp(wish, closed)
