@tool
## Turns colliders into a level's solids: one of its own shapes where there is one, and otherwise an OBJ file.

const Collider = preload("scene_colliders.gd").Collider
const Placement = preload("placement.gd")
const ShapeFaces = preload("shape_faces.gd")
const Surface = preload("../geometry/surface.gd")

## A world boundary has no end, so a slab of this size stands in for it, in metres.
const BOUNDARY_SLAB := Vector3(2000, 1, 2000)

## The folder of the OBJ files, from the level's file.
var folder: String
var entries: Array[Dictionary] = []
## The text of each OBJ file, by its path from the level's file.
var files := {}
var notes := PackedStringArray()

## By a shape and its stretch, so that all the copies of a tile share one file.
var _paths := {}


func _init(mesh_folder: String) -> void:
	folder = mesh_folder


func add(collider: Collider) -> void:
	if collider.pose.basis.determinant() == 0 or not collider.pose.is_finite():
		notes.append("%s is left out, because its scale is zero or is not a number." % collider.name)
	elif collider.shape is WorldBoundaryShape3D:
		_add_boundary(collider)
	else:
		var placement := Placement.new(collider.pose)
		var entry := _as_own_shape(collider.shape, placement.stretch) if placement.keeps_right_angles() else {}
		_append(collider, entry if entry else _as_mesh(collider.shape, placement.stretch), placement)


func _append(collider: Collider, entry: Dictionary, placement: Placement) -> void:
	if entry.is_empty():
		notes.append("%s is left out, because its %s has no surface." % [collider.name, collider.shape.get_class()])
	else:
		entries.append(placement.add_to({"name": collider.name}.merged(entry)))
		if collider.surface != null:
			entries[-1].surface = _as_entry(collider.surface)


static func _as_entry(surface: Surface) -> Dictionary:
	var entry := {}
	if surface.traction != 1:
		entry.traction = surface.traction
	if surface.speed_factor != 1:
		entry.speedFactor = surface.speed_factor
	if surface.belt != Vector3.ZERO:
		entry.belt = Placement.numbers(surface.belt)
	if surface.launch != Vector3.ZERO:
		entry.launch = Placement.numbers(surface.launch)
	return entry


func _add_boundary(collider: Collider) -> void:
	var plane := collider.pose * (collider.shape as WorldBoundaryShape3D).plane.normalized()
	var centre := plane.project(collider.pose.origin) - plane.normal * BOUNDARY_SLAB.y / 2
	var pose := Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), centre)
	_append(collider, _sized("box", BOUNDARY_SLAB), Placement.new(pose))
	notes.append("%s has no end, so it is saved as a slab that is %d m across." % [collider.name, BOUNDARY_SLAB.x])


static func _as_own_shape(shape: Shape3D, stretch: Basis) -> Dictionary:
	var scale := stretch.get_scale()
	if shape is BoxShape3D:
		return _sized("box", (shape as BoxShape3D).size * scale)
	if shape is SphereShape3D:
		return _sized("sphere", 2 * (shape as SphereShape3D).radius * scale)
	if shape is CylinderShape3D:
		var cylinder := shape as CylinderShape3D
		return _sized("cylinder", Vector3(2 * cylinder.radius, cylinder.height, 2 * cylinder.radius) * scale)
	return {}


static func _sized(shape: String, size: Vector3) -> Dictionary:
	return {"shape": shape, "size": Placement.lengths(size)}


func _as_mesh(shape: Shape3D, stretch: Basis) -> Dictionary:
	var key := [shape, Placement.numbers(stretch.x), Placement.numbers(stretch.y), Placement.numbers(stretch.z)]
	if not _paths.has(key):
		var corners := Transform3D(stretch, Vector3.ZERO) * ShapeFaces.of(shape)
		if corners.is_empty():
			return {}
		_paths[key] = folder.path_join("%d.obj" % (files.size() + 1))
		files[_paths[key]] = _obj(corners, stretch.determinant() < 0)
	return {"shape": "mesh", "file": _paths[key]}


## Godot winds faces clockwise and OBJ anticlockwise, unless a mirror has turned them over already.
static func _obj(corners: PackedVector3Array, is_mirrored: bool) -> String:
	var lines := PackedStringArray()
	var numbers := {}
	for corner in corners:
		if not numbers.has(corner):
			numbers[corner] = numbers.size() + 1
			lines.append("v %.5f %.5f %.5f" % [corner.x, corner.y, corner.z])
	var second := 1 if is_mirrored else 2
	for i in range(0, corners.size(), 3):
		var face := [numbers[corners[i]], numbers[corners[i + second]], numbers[corners[i + 3 - second]]]
		lines.append("f %d %d %d" % face)
	return "\n".join(lines) + "\n"
