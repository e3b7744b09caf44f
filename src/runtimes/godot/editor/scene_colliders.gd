@tool
## Finds the shapes of a scene that the character would meet, and notes what a level cannot hold.

const SurfaceMarks = preload("../engine/surface_marks.gd")

const CHARACTER_SCRIPT := "footwork_character.gd"
const VOLUME_KINDS: Array[String] = ["ladder", "water"]
const EVERY_LAYER := 0xFFFFFFFF


## One shape, and where it is in the world.
class Collider:
	## The path of its node, from the top of the scene.
	var name: String
	var shape: Shape3D
	var pose: Transform3D
	## One of VOLUME_KINDS, or empty for a solid.
	var volume_kind := ""
	## Null for plain ground.
	var surface: SurfaceMarks.Surface


var solids: Array[Collider] = []
var volumes: Array[Collider] = []
## The first Footwork character, or null.
var character: CharacterBody3D
var notes := PackedStringArray()

var _scene: Node
var _mask := EVERY_LAYER


func _init(scene: Node) -> void:
	_scene = scene
	for body: CharacterBody3D in scene.find_children("*", "CharacterBody3D", true, false):
		if character == null and _is_footwork_script(body.get_script()):
			character = body
			_mask = body.collision_mask
	if character == null:
		notes.append("The scene has no Footwork character, so Footwork will choose the spawn.")
	_visit(scene)


static func _is_footwork_script(script: Script) -> bool:
	if script == null:
		return false
	return script.resource_path.get_file() == CHARACTER_SCRIPT or _is_footwork_script(script.get_base_script())


func _visit(node: Node) -> void:
	if node == character:
		return
	var first_solid := solids.size()
	if node is Area3D:
		_add_area(node as Area3D)
	elif node is StaticBody3D or (node is RigidBody3D and (node as RigidBody3D).freeze):
		_add_body(node as PhysicsBody3D)
	elif node is PhysicsBody3D or node is SoftBody3D:
		_note(node, "is left out, because it is a %s, which moves freely." % node.get_class())
		return
	elif node is CSGShape3D:
		_add_csg(node as CSGShape3D)
	elif node is GridMap:
		_add_grid(node as GridMap)
	if solids.size() > first_solid and SurfaceMarks.is_marked(node):
		_mark(solids.slice(first_solid), node)
	for child in node.get_children():
		_visit(child)


func _mark(colliders: Array[Collider], node: Node) -> void:
	var surface := SurfaceMarks.read(node)
	for collider in colliders:
		collider.surface = surface
	for fault in SurfaceMarks.faults_of(node):
		_note(node, fault)


func _add_area(area: Area3D) -> void:
	for kind in VOLUME_KINDS:
		if not area.is_in_group("footwork_" + kind):
			continue
		for collider in _colliders_of(area):
			collider.volume_kind = kind
			if collider.shape is BoxShape3D:
				volumes.append(collider)
			else:
				_note(area, "has a shape that is left out, because a ladder or water needs a BoxShape3D.")
		return


func _add_body(body: PhysicsBody3D) -> void:
	if not _is_in_mask(body, body.collision_layer):
		return
	solids.append_array(_colliders_of(body))
	var still := body as StaticBody3D
	if body is AnimatableBody3D:
		_note(body, "stands still in the level, because its motion is left out.")
	elif still != null and still.constant_angular_velocity:
		_note(body, "turns nothing in the level, because its constant angular velocity is left out.")


## A body's shape owners cover its CollisionPolygon3Ds as well as its CollisionShape3Ds.
func _colliders_of(object: CollisionObject3D) -> Array[Collider]:
	var colliders: Array[Collider] = []
	for id in object.get_shape_owners():
		if object.is_shape_owner_disabled(id):
			continue
		var holder := object.shape_owner_get_owner(id) as Node
		var pose := object.global_transform * object.shape_owner_get_transform(id)
		for i in object.shape_owner_get_shape_count(id):
			colliders.append(_collider(holder if holder else object, object.shape_owner_get_shape(id, i), pose))
	return colliders


func _add_csg(csg: CSGShape3D) -> void:
	if not csg.is_root_shape():
		return
	if not csg.use_collision:
		_note(csg, "is left out, because its Use Collision is off.")
	elif _is_in_mask(csg, csg.collision_layer):
		solids.append(_collider(csg, _shape_of(csg), csg.global_transform))


static func _shape_of(csg: CSGShape3D) -> Shape3D:
	if csg is CSGBox3D and csg.find_children("*", "CSGShape3D", false, false).is_empty():
		var box := BoxShape3D.new()
		box.size = (csg as CSGBox3D).size
		return box
	# Godot works CSG out at the end of the frame, which is too late for a scene that has just been added.
	if csg.has_method(&"_update_shape"):
		csg.call(&"_update_shape")
	var triangles := ConcavePolygonShape3D.new()
	var meshes := csg.get_meshes()
	if not meshes.is_empty():
		triangles.set_faces((meshes[1] as Mesh).get_faces())
	return triangles


func _add_grid(grid: GridMap) -> void:
	if grid.mesh_library == null or not _is_in_mask(grid, grid.collision_layer):
		return
	var items := grid.mesh_library.get_item_list()
	var bare_cells := 0
	for cell in grid.get_used_cells():
		var item := grid.get_cell_item(cell)
		var shapes_and_poses := grid.mesh_library.get_item_shapes(item) if items.has(item) else []
		var turn := grid.get_cell_item_basis(cell) * grid.cell_scale
		var pose := grid.global_transform * Transform3D(turn, grid.map_to_local(cell))
		bare_cells += int(shapes_and_poses.is_empty())
		for i in range(0, shapes_and_poses.size(), 2):
			solids.append(_collider(grid, shapes_and_poses[i], pose * shapes_and_poses[i + 1]))
	if bare_cells > 0:
		_note(grid, "has cells whose items have no collision shape. They are left out (%d in all)." % bare_cells)


func _is_in_mask(node: Node, layers: int) -> bool:
	if layers & _mask == 0:
		_note(node, "is left out, because it is on no layer that the character collides with.")
	return layers & _mask != 0


func _collider(node: Node, shape: Shape3D, pose: Transform3D) -> Collider:
	var collider := Collider.new()
	collider.name = _name_of(node)
	collider.shape = shape
	collider.pose = pose
	return collider


func _note(node: Node, rest_of_sentence: String) -> void:
	notes.append("%s %s" % [_name_of(node), rest_of_sentence])


func _name_of(node: Node) -> String:
	return String(node.name) if node == _scene else String(_scene.get_path_to(node))
