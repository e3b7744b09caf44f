## A box that nothing collides with, in which a character moves in another way.

## Places the box's centre. It has no scale.
var pose: Transform3D
var half_size: Vector3


func _init(placement: Transform3D, size: Vector3) -> void:
	pose = placement.orthonormalized()
	half_size = size * placement.basis.get_scale().abs() / 2


## The stretch of a vertical line that is in the box, from x to y metres over a point. It is empty unless y is past x.
func cut(point: Vector3) -> Vector2:
	var from := point * pose
	var along := Vector3.UP * pose.basis
	var span := Vector2(-INF, INF)
	for axis in 3:
		if not is_zero_approx(along[axis]):
			var middle := -from[axis] / along[axis]
			var half := half_size[axis] / absf(along[axis])
			span = Vector2(maxf(span.x, middle - half), minf(span.y, middle + half))
		elif absf(from[axis]) > half_size[axis]:
			span.y = -INF
	return span
