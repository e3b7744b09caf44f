@tool
extends CollisionShape3D
## A box or a triangle mesh that draws itself, so that the scene holds each triangle once and what you see collides.

@export var material: Material:
	set(value):
		material = value
		_redraw()

var _drawing: MeshInstance3D


func _ready() -> void:
	_drawing = MeshInstance3D.new()
	add_child(_drawing, false, INTERNAL_MODE_BACK)
	if shape != null:
		shape.changed.connect(_redraw)
	_redraw()


func _redraw() -> void:
	if _drawing != null:
		_drawing.mesh = _mesh_of(shape)
		_drawing.material_override = material


static func _mesh_of(drawn: Shape3D) -> Mesh:
	if drawn is BoxShape3D:
		var box := BoxMesh.new()
		box.size = (drawn as BoxShape3D).size
		return box
	if drawn is ConcavePolygonShape3D:
		return _flat_shaded((drawn as ConcavePolygonShape3D).get_faces())
	return null


static func _flat_shaded(corners: PackedVector3Array) -> Mesh:
	var normals := PackedVector3Array()
	normals.resize(corners.size())
	for i in range(0, corners.size(), 3):
		var normal := Plane(corners[i], corners[i + 1], corners[i + 2]).normal
		normals[i] = normal
		normals[i + 1] = normal
		normals[i + 2] = normal
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_NORMAL] = normals
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
