extends SceneTree
## Plays each line of demos.jsonl, which names a scene and has the controls of each tick, and writes rows.txt. The
## scene runs by itself, as in a game. It also writes titles.txt, with the text that each scene shows.

const Character = preload("res://some game/hero/footwork_character.gd")


func _initialize() -> void:
	var rows := FileAccess.open("res://rows.txt", FileAccess.WRITE)
	var titles := FileAccess.open("res://titles.txt", FileAccess.WRITE)
	for line in FileAccess.get_file_as_string("res://demos.jsonl").split("\n", false):
		var demo: Dictionary = JSON.parse_string(line)
		await process_frame
		var scene: Node = load(demo.scene).instantiate()
		root.add_child(scene)
		rows.store_line(" ".join(await _play(scene.character, demo.ticks)))
		titles.store_line(scene.get_node("Title").text)
		scene.free()
	rows.close()
	titles.close()
	quit()


## The signal comes before any node's tick, so each wait for it lets one whole tick pass.
func _play(character: Character, ticks: Array) -> PackedStringArray:
	character.reads_keyboard = false
	character.view = Node3D.new()
	character.get_parent().add_child(character.view)
	await physics_frame
	while not character.is_physics_processing():
		await physics_frame
	var rows := PackedStringArray()
	for controls: Array in ticks:
		character.view.rotation_degrees.y = controls[1]
		character.drive(Vector2(0, controls[0]), false, false)
		await physics_frame
		var feet := character.global_position
		var state := character.motor.state
		var row := [feet.x, feet.y, feet.z, state.body_offset(), state.facing, state.body.support]
		row += [character.current_move, character.settings.body.height - state.body.duck_depth]
		rows.append("%f,%f,%f,%f,%f,%d,%d,%f" % row)
	return rows
