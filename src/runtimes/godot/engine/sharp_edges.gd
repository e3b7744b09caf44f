## Gives boxes and convex shapes their edges back. For overlaps, Jolt rounds them by up to 4 cm, which would shorten
## every jump and move every brink. Its rays see the true shape, so they find the faces that meet at an edge.

const Contact = preload("../geometry/contact.gd")

## A rounded edge is never further than this from the true one, in metres.
const REACH := 0.08
## A ray that looks for the next face passes this far under the rounded surface, in metres.
const UNDER_FACE := 0.002
## A normal this near to a face's, as a cosine, is that face's. The rest is rounding.
const ON_FACE := 0.9999
## Faces that meet at a smaller sine than this lose nothing by being rounded.
const SHALLOWEST_EDGE := 0.1


## The point of the true surface that is nearest to a point of the capsule's axis, given the nearest of the rounded one
## and the face that lies over that.
static func sharpen(point: Vector3, on_axis: Vector3, near: Contact, raycast: Callable) -> Vector3:
	var normal := (on_axis - point).normalized()
	if normal.dot(near.normal) > ON_FACE:
		return Plane(near.normal, near.point).project(on_axis)
	var inside := point - normal * UNDER_FACE
	var toward_edge := normal.slide(near.normal).normalized()
	var far := _face_ahead(inside, toward_edge, raycast)
	if far == null:
		return point
	var on_face := _go_toward(on_axis, near.point, toward_edge, far)
	var along_edge := near.normal.cross(far.normal).normalized()
	var to_nearest := (on_axis - on_face).dot(along_edge)
	if absf(to_nearest) < UNDER_FACE:
		return on_face
	along_edge *= signf(to_nearest)
	var end := _face_ahead(inside, along_edge, raycast)
	return _go_toward(on_axis, on_face, along_edge, end)


## The face through which a line leaves the solid, seen from outside, or null if that is not within reach.
static func _face_ahead(inside: Vector3, way: Vector3, raycast: Callable) -> Contact:
	var face: Contact = raycast.call(inside + way * REACH, -way * REACH * 2)
	return face if face != null and way.dot(face.normal) > SHALLOWEST_EDGE else null


## Goes along a line to its nearest point to a target, but not past a face.
static func _go_toward(target: Vector3, from: Vector3, way: Vector3, face: Contact) -> Vector3:
	var room := REACH if face == null else (face.point - from).dot(face.normal) / way.dot(face.normal)
	return from + way * minf(room, (target - from).dot(way))
