extends "approach_walk.gd"
## Velocity moves straight toward the stick at a steady rate, with a glide's own top speed.


func integrate(stride: Stride, seconds: float) -> void:
	var wish := stride.direction * (stride.stick_length * _preset.glide.speed)
	approach(stride, wish, _preset.glide.acceleration, seconds)
	stride.note_level_speed()
