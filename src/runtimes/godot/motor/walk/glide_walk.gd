extends "approach_walk.gd"
## Velocity moves straight toward the stick at a steady rate, with a glide's own top speed.


func integrate(stride: Stride, seconds: float) -> void:
	approach(stride, stride.direction * (stride.stick_length * _preset.glide.speed), _preset.glide.acceleration, seconds)
	stride.note_level_speed()
