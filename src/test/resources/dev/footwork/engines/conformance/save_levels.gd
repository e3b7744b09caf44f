extends SceneTree
## Builds scenes and saves each as NAME.json, with what the writer said of it in NAME.txt.

const Character = preload("res://addons/footwork/character.tscn")
const LevelWriter = preload("res://addons/footwork/editor/level_writer.gd")

const SCENES: Array[String] = [
	"boxes", "tilted", "sheared", "sphere", "cylinder", "capsule", "convex", "flat_convex", "polygon", "concave",
	"slanted_drum", "height_map", "boundary", "csg", "grid", "mixed", "surfaces", "empty"
]

var _scene: Node3D


func _initialize() -> void:
	await process_frame
	for name in SCENES:
		_scene = Node3D.new()
		root.add_child(_scene)
		call("_" + name)
		_save(name, name + ".json")
		_scene.free()
	_scene = load("res://addons/footwork/demo.tscn").instantiate()
	_save("outside", "outside.json")
	root.add_child(_scene)
	_save("course", "my levels/the course.json")
	_save("misnamed", "misnamed.obj")
	DirAccess.make_dir_absolute("res://folder.json")
	_save("unwritable", "folder.json")
	quit()


func _save(name: String, path: String) -> void:
	var report := LevelWriter.save(_scene, "res://" + path)
	FileAccess.open("res://%s.txt" % name, FileAccess.WRITE).store_string(report.problem + "\n".join(report.notes))


func _boxes() -> void:
	var parent := _add(Node3D.new(), Vector3(10, 0, 0))
	parent.rotation_degrees.y = 90
	parent.scale = Vector3.ONE * 2
	_body(_box(1, 2, 3), Vector3(1, 1, 0), parent)


func _tilted() -> void:
	for i in 4:
		var body := _body(_box(1, 2, 3), Vector3(10 * i, 0, 0))
		body.rotation_degrees = [Vector3(20, 30, 40), Vector3(25, 90, 0), Vector3(0, 89.99, 70), Vector3(0, 180, 90)][i]


## The parent stretches X after the box has been turned by 45 degrees, and mirrors it.
func _sheared() -> void:
	var parent := _add(Node3D.new())
	parent.scale = Vector3(-2, 1, 1)
	_body(_box(1, 1, 1), Vector3(3, 0, 0), parent).rotation_degrees.y = 45


func _sphere() -> void:
	_body(_with(SphereShape3D.new(), {radius = 2}), Vector3(0, 1, 0))


func _cylinder() -> void:
	_body(_with(CylinderShape3D.new(), {radius = 1, height = 6})).rotation_degrees.z = 90


func _capsule() -> void:
	_body(_with(CapsuleShape3D.new(), {radius = 1, height = 5}))


## A cube as a lattice, so that most of the points lie inside it, in its faces or on its edges.
func _convex() -> void:
	var points := PackedVector3Array()
	for i in 125:
		points.append(Vector3(i % 5, floori(i / 5.0) % 5, floori(i / 25.0)) * 0.3)
	_body(_with(ConvexPolygonShape3D.new(), {points = points}))


## Rounding leaves the 64 points of each end not quite in one plane.
func _slanted_drum() -> void:
	var slant := Transform3D(Basis.from_euler(Vector3(0.3, 0.7, 0.2)), Vector3(30, 5, 7))
	var points := PackedVector3Array()
	for i in 128:
		points.append(slant * Vector3(0.5, 1 if i < 64 else -1, 0).rotated(Vector3.UP, i * TAU / 64))
	_body(_with(ConvexPolygonShape3D.new(), {points = points}))


func _flat_convex() -> void:
	var points := [Vector3(0, 1, 0), Vector3(2, 1, 3), Vector3(1, 1, 1), Vector3(2, 1, 0), Vector3(0, 1, 3)]
	_body(_with(ConvexPolygonShape3D.new(), {points = PackedVector3Array(points)}))


func _polygon() -> void:
	var outline := PackedVector2Array([Vector2(0, 0), Vector2(4, 0), Vector2(4, 3)])
	_add(_with(CollisionPolygon3D.new(), {polygon = outline, depth = 2}), Vector3.ZERO, _add(StaticBody3D.new()))


func _concave() -> void:
	var corners := PackedVector3Array([Vector3(0, 0, 0), Vector3(3, 0, 0), Vector3(0, 0, 4)])
	_body(_with(ConcavePolygonShape3D.new(), {data = corners}), Vector3(0, 2, 0)).scale = Vector3.ONE * 2


## Two cells, with only the last corner raised.
func _height_map() -> void:
	var heights := PackedFloat32Array([0, 0, 0, 0, 0, 1])
	_body(_with(HeightMapShape3D.new(), {map_width = 3, map_depth = 2, map_data = heights})).scale = Vector3.ONE * 2


func _boundary() -> void:
	_body(_with(WorldBoundaryShape3D.new(), {plane = Plane(Vector3(0.6, 0.8, 0), 0.8)}), Vector3(0, 2, 0))


## A block with a pit that is 1 m wide and deep, a plain box, and a box that does not collide.
func _csg() -> void:
	var block := _add(_with(CSGBox3D.new(), {size = Vector3(4, 2, 4), use_collision = true}), Vector3(0, 1, 0))
	var pit := {size = Vector3(1, 2, 1), operation = CSGShape3D.OPERATION_SUBTRACTION}
	_add(_with(CSGBox3D.new(), pit), Vector3.UP, block)
	_add(_with(CSGBox3D.new(), {use_collision = true}), Vector3(5, 0.5, 0))
	_add(_with(CSGBox3D.new(), {name = "Ghost"}), Vector3(50, 0, 0))


## Cells are 2 m wide. The wedge rises toward +X, and its second copy has had a quarter turn to the left.
func _grid() -> void:
	var wedge := PackedVector3Array()
	for z: float in [-1, 1]:
		wedge.append_array([Vector3(-1, -1, z), Vector3(1, -1, z), Vector3(1, 1, z)])
	var library := MeshLibrary.new()
	for item in 3:
		library.create_item(item)
	library.set_item_shapes(0, [_box(2, 1, 2), Transform3D(Basis.IDENTITY, Vector3(0, -0.5, 0))])
	library.set_item_shapes(1, [_with(ConvexPolygonShape3D.new(), {points = wedge}), Transform3D.IDENTITY])
	var grid: GridMap = _add(_with(GridMap.new(), {name = "Tiles", mesh_library = library}), Vector3(0, 10, 0))
	grid.set_cell_item(Vector3i(0, 0, 0), 0)
	grid.set_cell_item(Vector3i(1, 0, 0), 1)
	grid.set_cell_item(Vector3i(2, 0, 0), 1, grid.get_orthogonal_index_from_basis(Basis(Vector3.UP, PI / 2)))
	grid.set_cell_item(Vector3i(9, 0, 0), 2)


## Only the floor and the lift are solids.
func _mixed() -> void:
	_scene.name = "Tür \\ 塔"
	_body(_box(10, 1, 10), Vector3(0, -0.5, 0))
	_body(_box(1, 1, 1), Vector3(0, 3, 0), _scene, _with(AnimatableBody3D.new(), {name = "Lift"}))
	_body(_box(1, 1, 1), Vector3(50, 0, 0)).get_child(0).disabled = true
	_body(_box(1, 1, 1), Vector3(50, 0, 0), _scene, _with(RigidBody3D.new(), {name = "Crate"}))
	_body(_box(1, 1, 1), Vector3(50, 0, 0), _scene, _with(StaticBody3D.new(), {name = "Net", collision_layer = 2}))
	_body(SeparationRayShape3D.new(), Vector3(50, 0, 0)).name = "Spike"
	_body(_box(1, 1, 1), Vector3(50, 0, 0), _scene, Area3D.new())
	_body(_box(1, 4, 0.2), Vector3(3, 2, 0), _scene, Area3D.new()).add_to_group("footwork_ladder")
	var pool := _body(_box(1, 1, 1), Vector3(-3, 1, 0), _scene, _with(Area3D.new(), {scale = Vector3.ONE * 2}))
	pool.add_to_group("footwork_water")
	var pond := _body(SphereShape3D.new(), Vector3(50, 0, 0), _scene, _with(Area3D.new(), {name = "Pond"}))
	pond.add_to_group("footwork_water")
	var character := _add(_with(Character.instantiate(), {rotation_degrees = Vector3(0, 135, 0)}), Vector3(1, 0, 2))
	_body(_box(1, 1, 1), Vector3(50, 0, 0), character)


func _surfaces() -> void:
	_with(_body(_box(1, 1, 1)), {"metadata/footwork_traction": 0.25, "metadata/footwork_speed_factor": 2})
	_with(_body(_box(1, 1, 1)), {constant_linear_velocity = Vector3(3, 0, -1)})
	var pad := _add(_with(CSGBox3D.new(), {use_collision = true}))
	_with(pad, {"metadata/footwork_belt": Vector3(0, 0, 2), "metadata/footwork_launch": Vector3(0, 9, 0)})
	_with(_body(_box(1, 1, 1)), {"name": "Wrong", "metadata/footwork_traction": 0, "metadata/footwork_launch": 9})


func _empty() -> void:
	_add(MeshInstance3D.new())


func _body(shape: Shape3D, at := Vector3.ZERO, parent: Node = _scene, body: Node3D = null) -> Node3D:
	var holder := body if body != null else StaticBody3D.new()
	holder.add_child(_with(CollisionShape3D.new(), {name = "Shape", shape = shape}))
	return _add(holder, at, parent)


func _add(node: Node3D, at := Vector3.ZERO, parent: Node = _scene) -> Node3D:
	node.position = at
	parent.add_child(node)
	return node


func _box(x: float, y: float, z: float) -> Shape3D:
	return _with(BoxShape3D.new(), {size = Vector3(x, y, z)})


func _with(object: Object, properties: Dictionary) -> Variant:
	for property: StringName in properties:
		object.set(property, properties[property])
	return object
