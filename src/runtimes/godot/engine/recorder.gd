## Records play as a take and a trace, in the workbench's own formats. A workbench that is linked to this folder plays
## the take, and draws the trace over its own.

const Body = preload("../mover/body.gd")
const Controls = preload("../controls.gd")
const MoveStates = preload("../motor/state/move_states.gd")
const State = preload("../state.gd")

## Godot does not import what is in it.
const FOLDER := "recordings~"
const TAKE := "play.take.json"
const TRACE := "play.csv"
const COLUMNS := "time,x,y,z,height,verticalVelocity,speed,state,phase,legDepth,facing,move"
## A recording stops by itself after this many seconds.
const LONGEST := 600.0

## Where the two files are written.
var folder := "user://".path_join(FOLDER)

var _wanted := false
var _take := {}
var _keys: Array[Dictionary] = []
var _rows := PackedStringArray()
## The controls that the keys so far have set.
var _held := {}
var _time := 0.0
var _start_height := 0.0
var _start_facing := 0.0


## A take cannot start in the middle of a jump, so recording begins when the character next stands on the ground.
func start() -> void:
	_wanted = true


func toggle() -> void:
	if _wanted:
		stop()
	else:
		start()
		print("Footwork is recording.")


## Writes what has been recorded, if anything has.
func stop() -> void:
	_wanted = false
	if _rows.size() > 1:
		_take.duration = _time
		DirAccess.make_dir_recursive_absolute(folder)
		var written := _write(".gdignore", "") and _write(TAKE, JSON.stringify(_take, "", false, true))
		if written and _write(TRACE, COLUMNS + "\n" + "\n".join(_rows)):
			print("Footwork has recorded %.1f s in %s." % [_time, folder])
	_rows.clear()


func before_tick(state: State, controls: Controls) -> void:
	if _wanted and _rows.is_empty() and state.grounded and state.phase == State.Phase.NONE:
		_begin(state)
	if _rows.is_empty():
		return
	_press_if(controls.jump_pressed, "jump")
	_press_if(controls.dash_pressed, "dash")
	_press_if(controls.duck_pressed, "duck")
	# A jump or a dash that was down before the recording began must not become a press in the take.
	_set_controls({
		"move": [controls.stick.x, controls.stick.y],
		"yaw": controls.yaw - _start_facing,
		"pitch": clampf(controls.pitch, -90, 90),
		"jump": controls.jump_held and _held.jump,
		"sprint": controls.sprint,
		"dash": controls.dash_held and _held.dash,
		"duck": controls.duck_held,
	})


func after_tick(state: State, seconds: float) -> void:
	if not _rows.is_empty():
		_time += seconds
		_add_row(state)
		if _time >= LONGEST:
			stop()


func _begin(state: State) -> void:
	var body := state.body
	_time = 0
	_start_height = body.feet.y
	_start_facing = state.facing
	_held = {"jump": false, "dash": false, "duck": false}
	_keys = []
	var spawn := {"position": _list(body.feet), "yaw": state.facing, "velocity": _list(body.velocity)}
	_take = {"format": 1, "name": "Played in Godot", "spawn": spawn, "duration": 0, "keys": _keys}
	_add_row(state)


func _press_if(pressed: bool, button: String) -> void:
	if pressed:
		_set_controls({button: false})
		_set_controls({button: true})


## Adds a key for those that have changed.
func _set_controls(controls: Dictionary) -> void:
	var key := {"time": _time}
	for control: String in controls:
		if not _held.has(control) or _held[control] != controls[control]:
			key[control] = controls[control]
	if key.size() > 1:
		_held.merge(controls, true)
		_keys.append(key)


func _add_row(state: State) -> void:
	var body := state.body
	var carried := state.ride.carrier.velocity_at(body.feet).y if state.ride.carrier != null else 0.0
	_rows.append("%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%s,%s,%.6f,%.6f,%s" % [
		_time,
		body.feet.x,
		body.feet.y,
		body.feet.z,
		body.feet.y - _start_height + state.body_offset(),
		body.velocity.y + carried + body.belt.y - state.legs.rate + state.legs.step_lag_rate,
		state.speed(),
		str(Body.Support.find_key(body.support)).to_lower(),
		str(State.Phase.find_key(state.phase)).to_lower(),
		state.legs.depth,
		wrapf(state.facing - _start_facing, -180, 180),
		str(MoveStates.MoveKind.find_key(state.moves.current())).to_camel_case(),
	])


## Writes beside the file and then renames, so that the workbench never reads half of one.
func _write(name: String, text: String) -> bool:
	var path := folder.path_join(name)
	var file := FileAccess.open(path + ".tmp", FileAccess.WRITE)
	if file != null:
		file.store_line(text)
		file.close()
	if file == null or DirAccess.rename_absolute(path + ".tmp", path) != OK:
		push_error("Footwork cannot write %s. Check that the folder is not read-only." % path)
		return false
	return true


static func _list(vector: Vector3) -> Array[float]:
	return [vector.x, vector.y, vector.z]
