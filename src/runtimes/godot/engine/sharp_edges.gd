## Gives boxes and convex shapes their edges back. For overlaps, Jolt rounds them by up to 4 cm, which would shorten
## every jump and move every brink. Its rays see the true shape, so two rays find the two faces that meet at an edge.

const Contact = preload("../geometry/contact.gd")

## A rounded edge is never further than this from the true one, in metres.
const REACH := 0.08
## The second ray runs this far under the first face, in metres.
const UNDER_FACE := 0.002
## A point this near to the true surface is on it, in metres.
const ON_SURFACE := 4e-6
## A normal this near to a face's, as a cosine, is that face's. The rest is rounding.
const ON_FACE := 0.9999
## Faces that meet at a smaller sine than this lose nothing by being rounded.
const SHALLOWEST_EDGE := 0.1


static func are_needed() -> bool:
	return str(ProjectSettings.get_setting("physics/3d/physics_engine")).containsn("jolt")


## The point of the true surface that is nearest to a point of the capsule's axis, given the nearest of the rounded one.
static func sharpen(point: Vector3, on_axis: Vector3, raycast: Callable) -> Vector3:
	var normal := (on_axis - point).normalized()
	var near: Contact = raycast.call(point + normal * REACH / 2, -normal * REACH)
	if near == null:
		return point
	if normal.dot(near.normal) > ON_FACE:
		return Plane(near.normal, near.point).project(on_axis)
	if (near.point - point).dot(near.normal) < ON_SURFACE:
		return point
	var toward_edge := normal.slide(near.normal).normalized()
	var beside := near.point - near.normal * UNDER_FACE + toward_edge * REACH
	var far: Contact = raycast.call(beside, -toward_edge * REACH * 2)
	if far == null or toward_edge.dot(far.normal) < SHALLOWEST_EDGE:
		return point
	var to_edge := (far.point - near.point).dot(far.normal) / toward_edge.dot(far.normal)
	return near.point + toward_edge * minf(to_edge, (on_axis - near.point).dot(toward_edge))
