@tool
## The triangles of a collision shape, as three corners each, wound clockwise.

const ConvexHull = preload("convex_hull.gd")

## With so many sides and rings, a round shape stays within 0.5 % of its radius.
const ROUND_SIDES := 48
const HALF_SPHERE_RINGS := 12


## It is empty for a shape that has no surface, such as a ray.
static func of(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return (shape as ConcavePolygonShape3D).get_faces()
	if shape is ConvexPolygonShape3D:
		return ConvexHull.faces((shape as ConvexPolygonShape3D).points)
	if shape is HeightMapShape3D:
		return _terrain(shape as HeightMapShape3D)
	if shape is BoxShape3D:
		var box := BoxMesh.new()
		box.size = (shape as BoxShape3D).size
		return box.get_faces()
	if shape is CylinderShape3D:
		return _cylinder(shape as CylinderShape3D)
	if shape is CapsuleShape3D:
		return _capsule((shape as CapsuleShape3D).radius, (shape as CapsuleShape3D).height)
	if shape is SphereShape3D:
		return _capsule((shape as SphereShape3D).radius, 2 * (shape as SphereShape3D).radius)
	return PackedVector3Array()


static func _cylinder(shape: CylinderShape3D) -> PackedVector3Array:
	var mesh := CylinderMesh.new()
	mesh.top_radius = shape.radius
	mesh.bottom_radius = shape.radius
	mesh.height = shape.height
	mesh.radial_segments = ROUND_SIDES
	mesh.rings = 0
	return mesh.get_faces()


static func _capsule(radius: float, height: float) -> PackedVector3Array:
	var mesh := CapsuleMesh.new()
	mesh.radius = radius
	mesh.height = height
	mesh.radial_segments = ROUND_SIDES
	mesh.rings = HALF_SPHERE_RINGS
	return mesh.get_faces()


## Each cell is split along the diagonal that Godot's physics uses. A height that is not a number makes a hole.
static func _terrain(map: HeightMapShape3D) -> PackedVector3Array:
	var width := map.map_width
	var heights := map.map_data
	var middle := Vector3(width - 1, 0, map.map_depth - 1) / 2
	var corners := PackedVector3Array()
	for z in map.map_depth - 1:
		for x in width - 1:
			var at := z * width + x
			var first := Vector3(x, heights[at], z) - middle
			var right := Vector3(x + 1, heights[at + 1], z) - middle
			var back := Vector3(x, heights[at + width], z + 1) - middle
			var last := Vector3(x + 1, heights[at + width + 1], z + 1) - middle
			if (first + right + back).is_finite():
				corners.append_array([first, right, back])
			if (right + last + back).is_finite():
				corners.append_array([right, last, back])
	return corners
