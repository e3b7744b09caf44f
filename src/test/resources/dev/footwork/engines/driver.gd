extends SceneTree
# Plays each case of cases.json with a KinematicBody over a box, as footwork_character.gd does in Godot 4.

const Preset = preload("res://preset.gd")
const Motor = preload("res://motor.gd")
const Controls = preload("res://controls.gd")

const LEAST_SKIN = 0.005

var cases: Array
var rows := File.new()
var body: KinematicBody
var floor_body: StaticBody
var frames := 0


func _initialize():
	var file := File.new()
	file.open("res://cases.json", File.READ)
	cases = parse_json(file.get_as_text())
	rows.open("res://rows.csv", File.WRITE)


# The physics server needs a step to take new shapes in, so each case is built in one frame and played in a later one.
func _iteration(delta):
	if cases.empty():
		return
	frames += 1
	if frames % 3 == 1:
		build(cases.front())
	elif frames % 3 == 0:
		play(cases.pop_front(), delta)
		body.free()
		floor_body.free()
	if cases.empty():
		rows.close()
		quit()


func build(case):
	var settings = Preset.new(case.preset).body
	var capsule := CapsuleShape.new()
	capsule.radius = settings.radius
	capsule.height = max(0.001, settings.height - 2 * settings.radius)
	var centre = max(LEAST_SKIN, settings.skin) + settings.radius + capsule.height / 2
	body = KinematicBody.new()
	add(body, capsule, Transform(Basis(Vector3.RIGHT, PI / 2), Vector3.UP * centre))
	var box := BoxShape.new()
	box.extents = Vector3(80, 1, 80)
	floor_body = StaticBody.new()
	add(floor_body, box, Transform(Basis(), Vector3.DOWN))
	if case.wall > 0:
		add(floor_body, box, Transform(Basis(Vector3.RIGHT, PI / 2), Vector3.FORWARD * (case.wall + 1)))
	if case.ceiling > 0:
		add(floor_body, box, Transform(Basis(), Vector3.UP * (case.ceiling + 1)))


func add(owner, shape, place):
	var collider := CollisionShape.new()
	collider.shape = shape
	collider.transform = place
	owner.add_child(collider)
	if not owner.is_inside_tree():
		root.add_child(owner)


func play(case, delta):
	var preset = Preset.new(case.preset)
	var motor = Motor.new(preset, 1.0 / preset.timing.tickRate)
	var controls = Controls.new()
	for tick in case.ticks:
		controls.stick = Vector2(tick[0], tick[1])
		controls.sprint = tick[2] > 0
		controls.jump_held = tick[3] > 0
		controls.jump_pressed = tick[4] > 0
		controls.yaw = tick[5]
		var hit = body.move_and_collide(Vector3.DOWN * motor.ground_search(), true, true, true)
		if hit == null:
			motor.tick(controls, INF, Vector2.ZERO)
		else:
			var gap = body.translation.y + preset.body.radius * (1 - hit.normal.y) - hit.position.y
			motor.tick(controls, gap, Vector2(hit.normal.x, -hit.normal.z))
		var before = body.translation
		body.move_and_slide(Vector3(motor.state.travel.x, motor.state.rise, -motor.state.travel.y) / delta, Vector3.UP)
		var feet = body.translation
		motor.moved(Vector2(feet.x - before.x, before.z - feet.z), feet.y - before.y)
		rows.store_line("%f,%f,%f,%f,%f" % [feet.x, feet.y, feet.z, feet.y + motor.body_offset(), motor.state.facing])
