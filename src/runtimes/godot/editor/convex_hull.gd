@tool
## Wraps points in triangles. A convex shape holds only its points, and Godot gives scripts no faces for it.

## Points that are nearer to a line or a plane than this share of the hull's size lie in it.
const FLATNESS := 1e-4
## The hull is built on a grid with so many steps across it. In whole numbers, which side of a face a point is on is
## exact, where rounding would tear a hull that has many points in one plane. With more steps they could overflow.
const GRID_STEPS := 500000


## A triangle on the grid. Its normal needs 64 bits, which a Vector3i does not have.
class Face:
	var corners: Array[Vector3i]
	var _x: int
	var _y: int
	var _z: int

	func _init(a: Vector3i, b: Vector3i, c: Vector3i) -> void:
		corners = [a, b, c]
		var u := c - a
		var v := b - a
		_x = u.y * v.z - u.z * v.y
		_y = u.z * v.x - u.x * v.z
		_z = u.x * v.y - u.y * v.x

	func is_seen_from(point: Vector3i) -> bool:
		var way := point - corners[0]
		return _x * way.x + _y * way.y + _z * way.z > 0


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
	var ordered := PackedVector3Array([a, b, c, d]) + _outermost_first(points, a.lerp(b, 0.5))
	return _solid(ordered, a.distance_to(b) / GRID_STEPS)


## The first four points must not lie in one plane.
static func _solid(points: PackedVector3Array, step: float) -> PackedVector3Array:
	var originals := {}
	for point in points:
		originals.get_or_add(Vector3i(((point - points[0]) / step).round()), point)
	var cells := originals.keys()
	var hull: Array[Face] = [Face.new(cells[0], cells[1], cells[2]), Face.new(cells[0], cells[2], cells[1])]
	for cell: Vector3i in cells:
		hull = _grown(hull, cell)
	var corners := PackedVector3Array()
	for face in hull:
		for cell in face.corners:
			corners.append(originals[cell])
	return corners


## Replaces the faces that the point can see with a cone from their outline to the point.
static func _grown(hull: Array[Face], point: Vector3i) -> Array[Face]:
	var grown: Array[Face] = []
	var seen_edges := {}
	for face in hull:
		if not face.is_seen_from(point):
			grown.append(face)
			continue
		for i in 3:
			seen_edges[[face.corners[i], face.corners[(i + 1) % 3]]] = true
	for edge: Array in seen_edges:
		if not seen_edges.has([edge[1], edge[0]]):
			grown.append(Face.new(edge[0], edge[1], point))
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
static func _outermost_first(points: PackedVector3Array, middle: Vector3) -> PackedVector3Array:
	var sorted: Array[Vector3] = []
	sorted.assign(points)
	sorted.sort_custom(func(p: Vector3, q: Vector3) -> bool: return middle.distance_to(p) > middle.distance_to(q))
	return PackedVector3Array(sorted)


static func _furthest(points: PackedVector3Array, distance: Callable) -> Vector3:
	var best := points[0]
	for point in points:
		if distance.call(point) > distance.call(best):
			best = point
	return best
