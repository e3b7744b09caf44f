extends "walk_model.gd"
## Goes in one direction at one speed, whatever the stick does. On a slope the speed is along the ground.

## Level, and of unit length.
var direction := Vector3.FORWARD
## In metres a second.
var speed := 0.0


func integrate(stride: Stride, seconds: float) -> void:
	stride.velocity = Vectors.lift(direction, stride.normal).normalized() * speed
	stride.travel = stride.velocity * seconds
	stride.note_level_speed()
