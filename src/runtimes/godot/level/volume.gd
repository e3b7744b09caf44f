## A box that nothing collides with, in which a character moves in another way.

## Boxes in a stack may be this many metres apart.
const STACK_GAP := 0.5
## Their sides may be this many metres out of line.
const STACK_OFFSET := 0.1
## Their Y axes are within a degree of each other. This is that angle's cosine.
const PARALLEL := 0.9998

## Places the box's centre. It has no scale.
var pose: Transform3D
var half_size: Vector3


func _init(placement: Transform3D, size: Vector3) -> void:
	pose = placement.orthonormalized()
	half_size = size * placement.basis.get_scale().abs() / 2


## Grows to the box around both if the other is stacked on this one along its Y axis, and returns whether it did.
func absorb(other_pose: Transform3D, other_half_size: Vector3) -> bool:
	var local := pose.inverse() * other_pose
	var box := local * AABB(-other_half_size, 2 * other_half_size)
	var off_centre := local.origin.abs()
	var misfit := (box.size / 2 - half_size).abs()
	if (
		absf(local.basis.y.y) < PARALLEL
		or maxf(maxf(off_centre.x, off_centre.z), maxf(misfit.x, misfit.z)) > STACK_OFFSET
		or off_centre.y > half_size.y + other_half_size.y + STACK_GAP
	):
		return false
	box = box.merge(AABB(-half_size, 2 * half_size))
	pose.origin = pose * box.get_center()
	half_size = box.size / 2
	return true


## The stretch of a vertical line that is in the box, from x to y metres over a point. It is empty unless y is past x.
## The box counts as wider by the margin on the sides that the line runs along.
func cut(point: Vector3, margin := 0.0) -> Vector2:
	var from := point * pose
	var along := Vector3.UP * pose.basis
	var span := Vector2(-INF, INF)
	for axis in 3:
		var reach := half_size[axis] + margin * (1 - absf(along[axis]))
		if not is_zero_approx(along[axis]):
			var middle := -from[axis] / along[axis]
			var half := reach / absf(along[axis])
			span = Vector2(maxf(span.x, middle - half), minf(span.y, middle + half))
		elif absf(from[axis]) > reach:
			span.y = -INF
	return span
