extends "walk_model.gd"
## Keeps its direction, whatever the stick does, and gains or loses speed at a steady rate.

## Along the velocity, in metres a second squared. The body stops, and never turns back.
var acceleration := 0.0


func integrate(stride: Stride, seconds: float) -> void:
	var speed := stride.velocity.length()
	var way := stride.velocity.normalized()
	var moving := minf(seconds, -speed / acceleration) if acceleration < 0 else seconds
	stride.travel = way * ((speed + acceleration * moving / 2) * moving)
	stride.velocity = way * (speed + acceleration * moving)
	stride.note_level_speed()
