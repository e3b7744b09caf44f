extends SceneTree
## Plays each case of cases.jsonl with the exported character, as a game would drive it, and writes rows.txt. It also
## writes costs.txt, with each case's mean microseconds for a tick of the character.

const Character = preload("res://addons/footwork/footwork_character.gd")

## The physics server takes a few ticks to take in new bodies.
const SETTLING_TICKS := 3

var _rows := FileAccess.open("res://rows.txt", FileAccess.WRITE)
var _costs := FileAccess.open("res://costs.txt", FileAccess.WRITE)


func _initialize() -> void:
	var cases := FileAccess.open("res://cases.jsonl", FileAccess.READ)
	while cases.get_position() < cases.get_length():
		await _play(JSON.parse_string(cases.get_line()))
	_rows.close()
	_costs.close()
	quit()


func _play(case: Dictionary) -> void:
	Engine.physics_ticks_per_second = int(case.rate)
	var level := Node3D.new()
	var bodies: Array = case.solids.map(_make_solid)
	for node: Node in bodies + case.volumes.map(_make_volume):
		level.add_child(node)
	root.add_child(level)
	for _tick in SETTLING_TICKS:
		await physics_frame
	var character := _make_character(case)
	level.add_child(character)
	character.set_physics_process(false)
	var rows := PackedStringArray()
	var microseconds := 0
	for tick: int in case.ticks.size():
		_move_solids(case.solids, bodies, tick + 1)
		await physics_frame
		var controls: Array = case.ticks[tick]
		character.view.rotation_degrees = Vector3(-controls[3], controls[2], 0)
		var stick := Vector2(controls[0], controls[1])
		character.drive(stick, controls[4] > 0, controls[5] > 0, controls[6] > 0, controls[7] > 0)
		var before := Time.get_ticks_usec()
		character._physics_process(1.0 / case.rate)
		microseconds += Time.get_ticks_usec() - before
		rows.append(_row_of(character))
		if character.is_on_floor() != character.grounded:
			push_error("%s, tick %d: is_on_floor() is %s" % [case.name, tick, character.is_on_floor()])
	_rows.store_line(" ".join(rows))
	_costs.store_line(str(float(microseconds) / rows.size()))
	level.free()


## A synced body takes its new place in the step after it is set.
func _move_solids(solids: Array, bodies: Array, tick: int) -> void:
	for i in solids.size():
		if solids[i].poses.size() > 1:
			bodies[i].transform = _pose(solids[i].poses[tick])


## The model looks along its +Z, as an imported one does.
func _row_of(character: Character) -> String:
	var feet := character.global_position
	var ahead := character.model.global_basis.z
	var support := character.motor.state.body.support
	var facing := rad_to_deg(atan2(-ahead.x, -ahead.z))
	var height: float = character.get_child(-1).shape.height
	var row := [feet.x, feet.y, feet.z, character.model.position.y, facing, support, character.current_move, height]
	return "%f,%f,%f,%f,%f,%d,%d,%f" % row


func _make_character(case: Dictionary) -> Character:
	var character := Character.new()
	character.preset = JSON.new()
	character.preset.parse(case.preset)
	character.reads_keyboard = false
	character.position = _vector(case.spawn)
	character.model = Node3D.new()
	character.view = Node3D.new()
	character.add_child(character.model)
	character.add_child(character.view)
	return character


func _make_solid(solid: Dictionary) -> Node3D:
	var body: StaticBody3D = AnimatableBody3D.new() if solid.poses.size() > 1 else StaticBody3D.new()
	body.transform = _pose(solid.poses[0])
	if solid.has("surface"):
		body.set_meta("footwork_traction", solid.surface.traction)
		body.set_meta("footwork_speed_factor", solid.surface.speedFactor)
		body.set_meta("footwork_launch", _vector(solid.surface.launch))
		body.constant_linear_velocity = _vector(solid.surface.belt)
	var corners := PackedVector3Array(solid.corners.map(_vector))
	match solid.kind:
		"box":
			return _with_shape(body, _box(solid.size))
		"convex":
			var convex := ConvexPolygonShape3D.new()
			convex.points = corners
			return _with_shape(body, convex)
	var mesh := ConcavePolygonShape3D.new()
	corners.reverse()  # Godot's faces are wound clockwise.
	mesh.set_faces(corners)
	return _with_shape(body, mesh)


func _make_volume(volume: Dictionary) -> Node3D:
	var area := Area3D.new()
	area.transform = _pose(volume.pose)
	area.add_to_group("footwork_" + volume.kind)
	return _with_shape(area, _box(volume.size))


func _with_shape(object: CollisionObject3D, shape: Shape3D) -> Node3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	object.add_child(collider)
	return object


func _box(size: Array) -> Shape3D:
	var box := BoxShape3D.new()
	box.size = _vector(size)
	return box


func _pose(numbers: Array) -> Transform3D:
	return Transform3D(_vector(numbers), _vector(numbers.slice(3)), _vector(numbers.slice(6)), _vector(numbers.slice(9)))


func _vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])
