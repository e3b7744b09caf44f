extends SceneTree
## Moves a plain CharacterBody3D by the rules of Godot's template script or of Kenney's kit, and prints where its feet
## are after each tick. Each case of templates.json has its rules, its solids as points, and its controls.

const TICK := 1.0 / 60

## The physics server takes a few ticks to take in new bodies, and the character to find the floor.
const SETTLING_TICKS := 5

const AT_REST := {"right": 0, "forward": 0, "jump": false}

var _jumps_left := 0


func _initialize() -> void:
	for case: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://templates.json")):
		await _play(case)
	quit()


func _play(case: Dictionary) -> void:
	var level := Node3D.new()
	for points: Array in case.solids:
		var hull := ConvexPolygonShape3D.new()
		hull.points = PackedVector3Array(points.map(func(p: Array) -> Vector3: return Vector3(p[0], p[1], p[2])))
		level.add_child(_with_shape(StaticBody3D.new(), hull, 0))
	var kenney: bool = case.preset == "kenney-platformer"
	var capsule := CapsuleShape3D.new()
	if kenney:
		capsule.radius = 0.3
		capsule.height = 1
	var body: CharacterBody3D = _with_shape(CharacterBody3D.new(), capsule, capsule.height / 2)
	level.add_child(body)
	root.add_child(level)
	var rule := _kenney if kenney else _template
	var rows := PackedStringArray()
	for tick: int in range(-SETTLING_TICKS, case.ticks.size()):
		await physics_frame
		var controls: Dictionary = case.ticks[tick] if tick >= 0 else AT_REST
		rule.call(body, Vector3(controls.right, 0, -controls.forward), controls.jump)
		body.move_and_slide()
		if tick >= 0:
			rows.append("%f,%f,%f" % [body.position.x, body.position.y, body.position.z])
	print("feet ", " ".join(rows))
	level.free()


func _template(body: CharacterBody3D, stick: Vector3, pressed: bool) -> void:
	var rise := body.velocity.y
	if not body.is_on_floor():
		rise -= 9.8 * TICK
	elif pressed:
		rise = 4.5
	body.velocity = stick.normalized() * 5 + Vector3.UP * rise


## The kit keeps its own vertical speed, whatever a collision does to the body's.
func _kenney(body: CharacterBody3D, stick: Vector3, pressed: bool) -> void:
	var rise: float = body.get_meta("rise", 0.0)
	if pressed and _jumps_left > 0:
		_jumps_left -= 1
		rise = 7
	rise -= 25 * TICK
	if rise < 0 and body.is_on_floor():
		_jumps_left = 2
		rise = 0
	body.set_meta("rise", rise)
	body.velocity = body.velocity.lerp(stick * 250 * TICK, 10 * TICK)
	body.velocity.y = rise


func _with_shape(body: PhysicsBody3D, shape: Shape3D, lift: float) -> PhysicsBody3D:
	var collision := CollisionShape3D.new()
	collision.shape = shape
	collision.position.y = lift
	body.add_child(collision)
	return body
