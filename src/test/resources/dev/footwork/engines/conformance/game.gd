extends SceneTree
## Small stories of a game that uses the exported character. The one that the command line names is played on a floor,
## and what it saw is written to seen.json.

const Character = preload("res://addons/footwork/footwork_character.gd")
const PRESET := "res://addons/footwork/preset.json"

var _seen := {}


func _initialize() -> void:
	_add_box(StaticBody3D.new(), Vector3(0, -0.5, 0), Vector3(200, 1, 200))
	await _play(0.1)
	await call(OS.get_cmdline_user_args()[0])
	FileAccess.open("res://seen.json", FileAccess.WRITE).store_string(JSON.stringify(_seen))
	quit()


func stand() -> void:
	_add_bare()
	await _play(1)


func no_preset() -> void:
	root.add_child(Character.new())
	await _play(1)


func keys_and_gamepad() -> void:
	InputMap.add_action("footwork_left")
	var hero: Character = load("res://addons/footwork/character.tscn").instantiate()
	root.add_child(hero)
	_seen.own_binding_kept = InputMap.action_get_events("footwork_left").is_empty()
	_seen.signals = []
	hero.jumped.connect(_seen.signals.append.bind("jumped"))
	hero.left_ground.connect(_seen.signals.append.bind("left_ground"))
	hero.landed.connect(func(speed: float) -> void:
		_seen.signals.append("landed")
		_seen.landing_speed = speed)
	_key(KEY_W, true)
	_key(KEY_SPACE, true)
	_key(KEY_SPACE, false)
	await _play(1)
	_seen.by_key = -hero.velocity.z
	_key(KEY_W, false)
	_axis(JOY_AXIS_LEFT_X, 1)
	_axis(JOY_AXIS_TRIGGER_RIGHT, 1)
	await _play(1)
	_seen.by_pad = hero.velocity.x


func models() -> void:
	var imported := _add_bare()
	imported.model = _imported_model()
	imported.model.position.y = 0.9
	imported.add_child(imported.model)
	var wrapped := _add_bare(Vector3(0, 0, 5))
	var inner := _imported_model()
	inner.rotation.y = PI
	wrapped.model = Node3D.new()
	wrapped.model.add_child(inner)
	wrapped.add_child(wrapped.model)
	imported.drive(Vector2.RIGHT, false, false)
	wrapped.drive(Vector2.RIGHT, false, false)
	await _play(1.5)
	_seen.imported_front = (imported.model.find_child("Nose", true, false).global_position - imported.model.global_position).x
	_seen.wrapped_front = (inner.find_child("Nose", true, false).global_position - inner.global_position).x
	_seen.height = imported.model.global_position.y


func live_link() -> void:
	var hero := _add_bare()
	hero.drive(Vector2(0, 1), false, false)
	await _play(1)
	_write_preset('{"format": 1, "walk": {"speed": 9}, "legs": {"model": "spring"}}')
	_seen.seconds = 0.0
	_seen.longest_step = 0.0
	for _tick in 60:
		var before := hero.global_position
		await physics_frame
		_seen.seconds += 0.0 if hero.settings.walk.speed == 9 else 1.0 / 60
		_seen.longest_step = maxf(_seen.longest_step, before.distance_to(hero.global_position))
	_seen.changed = -hero.velocity.z
	_write_preset('{"format": 1, "walk": {"speed": 2')
	await _play(1)
	_seen.after_breaking = -hero.velocity.z


func record() -> void:
	var hero := _add_bare(Vector3(3, 0, 4))
	hero.drive(Vector2(0.5, 0.5), false, false)
	await _play(0.5)
	hero.recorder.start()
	await _play(0.3)
	hero.drive(Vector2(-1, 0), true, true)
	hero.drive(Vector2(-1, 0), false, true)
	await _play(1)
	hero.drive(Vector2.ZERO, true, false)
	await _play(1)
	hero.recorder.stop()


func meddling() -> void:
	var hero := _add_bare()
	await _play(0.1)
	hero.global_position = Vector3(20, 0.5, 20)
	await _play(0.5)
	_seen.after_teleport = [hero.position.x, snappedf(hero.position.y, 0.001), hero.position.z]
	hero.motor.state.vertical = 10
	await _play(0.5)
	_seen.thrown_to = hero.position.y
	var deck := _add_box(AnimatableBody3D.new(), Vector3(20, 1, 20), Vector3(4, 0.2, 4))
	await _play(1)
	deck.queue_free()
	await _play(1)
	_seen.after_freeing = hero.position.y
	_seen.crushed = false
	hero.crushed.connect(func() -> void: _seen.crushed = true)
	var press := _add_box(AnimatableBody3D.new(), Vector3(20, 3, 20), Vector3(9, 1, 9))
	for tick in 30:
		press.position.y = 3 - tick / 30.0
		await physics_frame


func switched_belt() -> void:
	var inlay := _add_box(StaticBody3D.new(), Vector3(0, -0.1, 0), Vector3(20, 0.2, 20))
	var hero := _add_bare()
	await _play(0.2)
	inlay.constant_linear_velocity = Vector3(3, 0, 0)
	inlay.set_meta("footwork_traction", "icy")
	await _play(0.2)
	_seen.on = hero.velocity.x
	inlay.constant_linear_velocity = Vector3.ZERO
	await _play(0.2)
	_seen.off = hero.velocity.x


func moves() -> void:
	var hero: Character = load("res://addons/footwork/character.tscn").instantiate()
	root.add_child(hero)
	_seen.moves = []
	hero.move_changed.connect(func(move: int) -> void: _seen.moves.append(Character.MoveKind.find_key(move)))
	for key: Key in [KEY_Q, KEY_Z]:
		_key(key, true)
		await _play(0.1)
		_key(key, false)
		await _play(1)


func motor_alone() -> void:
	var settings: Variant = load("res://addons/footwork/preset.gd").new(load(PRESET).data)
	var motor: Variant = load("res://addons/footwork/motor.gd").new(settings, 1.0 / 60)
	var controls: Variant = load("res://addons/footwork/controls.gd").new()
	controls.stick = Vector2(0, 1)
	var height := 0.0
	_seen.apex = 0.0
	_seen.distance = 0.0
	for tick in 120:
		controls.jump_pressed = tick == 30
		motor.tick(controls, height if height < motor.ground_search() else INF, Vector2.ZERO)
		motor.moved(motor.state.travel, motor.state.rise)
		height += motor.state.rise
		_seen.apex = maxf(_seen.apex, height)
		_seen.distance += motor.state.travel.y
	_seen.grounded = motor.state.grounded


## A body with the script and a preset, and nothing else.
func _add_bare(position := Vector3.ZERO) -> Character:
	var hero := Character.new()
	hero.preset = load(PRESET)
	hero.reads_keyboard = false
	hero.position = position
	root.add_child(hero)
	return hero


## A model that has been through a glTF file, with its nose a metre along +Z, where that format has the front.
func _imported_model() -> Node3D:
	var gltf := '{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],'
	gltf += ' "nodes": [{"name": "Nose", "translation": [0, 0, 1]}]}'
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_buffer(gltf.to_utf8_buffer(), "", state)
	return document.generate_scene(state)


func _add_box(body: StaticBody3D, centre: Vector3, size: Vector3) -> StaticBody3D:
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = size
	body.add_child(collider)
	body.position = centre
	root.add_child(body)
	return body


func _play(seconds: float) -> void:
	for _tick in roundi(seconds * Engine.physics_ticks_per_second):
		await physics_frame


func _write_preset(text: String) -> void:
	FileAccess.open(PRESET, FileAccess.WRITE).store_string(text)


func _key(code: Key, down: bool) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = code
	event.pressed = down
	Input.parse_input_event(event)


func _axis(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	Input.parse_input_event(event)
