@tool
## Wraps points in triangles. A convex shape holds only its points, and Godot gives scripts no faces for it.

## A point that is nearer to a face than this share of the hull's size lies in that face.
const FLATNESS := 1e-5


## Three corners for each triangle, wound clockwise. It is empty if the points lie on one line.
static func faces(points: PackedVector3Array) -> PackedVector3Array:
	if points.size() < 3:
		return PackedVector3Array()
	var a := _furthest(points, points[0].distance_to)
	var b := _furthest(points, a.distance_to)
	var tolerance := FLATNESS * a.distance_to(b)
	var off_line := func(point: Vector3) -> float: return (point - a).cross(a.direction_to(b)).length()
	var c := _furthest(points, off_line)
	if off_line.call(c) <= tolerance:
		return PackedVector3Array()
	var base := Plane(a, b, c)
	var d := _furthest(points, func(point: Vector3) -> float: return absf(base.distance_to(point)))
	if absf(base.distance_to(d)) <= tolerance:
		return _flat(points, Transform3D(Basis.looking_at(base.normal, b - a), a))
	var hull := _grown(PackedVector3Array([a, b, c, a, c, b]), d, tolerance)
	for point in _outermost_first(points, a.lerp(b, 0.5)):
		hull = _grown(hull, point, tolerance)
	return hull


## Replaces the faces that the point can see with a cone from their outline to the point.
static func _grown(hull: PackedVector3Array, point: Vector3, tolerance: float) -> PackedVector3Array:
	var grown := PackedVector3Array()
	var seen_edges := {}
	for i in range(0, hull.size(), 3):
		if Plane(hull[i], hull[i + 1], hull[i + 2]).distance_to(point) <= tolerance:
			grown.append_array(hull.slice(i, i + 3))
			continue
		for corner in 3:
			seen_edges[[hull[i + corner], hull[i + (corner + 1) % 3]]] = true
	for edge: Array in seen_edges:
		if not seen_edges.has([edge[1], edge[0]]):
			grown.append_array([edge[0], edge[1], point])
	return grown


## For points that all lie in the frame's XY plane.
static func _flat(points: PackedVector3Array, frame: Transform3D) -> PackedVector3Array:
	var in_plane := PackedVector2Array()
	for point in points * frame:
		in_plane.append(Vector2(point.x, point.y))
	var outline := Geometry2D.convex_hull(in_plane)  # It ends with its first point again.
	var fan := PackedVector3Array()
	for i in range(2, outline.size() - 1):
		for corner: Vector2 in [outline[0], outline[i - 1], outline[i]]:
			fan.append(frame * Vector3(corner.x, corner.y, 0))
	return fan


## In this order, points within a face come after its corners, and so make no slivers.
static func _outermost_first(points: PackedVector3Array, middle: Vector3) -> Array[Vector3]:
	var sorted: Array[Vector3] = []
	sorted.assign(points)
	sorted.sort_custom(func(p: Vector3, q: Vector3) -> bool: return middle.distance_to(p) > middle.distance_to(q))
	return sorted


static func _furthest(points: PackedVector3Array, distance: Callable) -> Vector3:
	var best := points[0]
	for point in points:
		if distance.call(point) > distance.call(best):
			best = point
	return best
