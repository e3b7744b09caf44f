@tool
## What a solid's ground does to whoever stands on it. Plain ground has none.

const Surface = preload("surface.gd")

## Multiplies the ground's acceleration and braking. 0.1 is ice.
var traction := 1.0
## Multiplies the top speed, as mud does.
var speed_factor := 1.0
## The velocity at which it carries, in metres a second.
var belt := Vector3.ZERO
## The velocity that it gives whoever lands or steps on it, or zero.
var launch := Vector3.ZERO


## Either may be null.
static func are_alike(a: Surface, b: Surface) -> bool:
	if a == null or b == null:
		return a == b
	return a.traction == b.traction and a.speed_factor == b.speed_factor and a.belt == b.belt and a.launch == b.launch


func is_plain() -> bool:
	return traction == 1 and speed_factor == 1 and belt == Vector3.ZERO and launch == Vector3.ZERO
