## Watches a preset's file while the game runs. It compares the text, because a file's time is kept only to the second.

const Preset = preload("../preset.gd")

const SECONDS_BETWEEN_LOOKS := 0.1

var _path: String
var _text: String
var _looked_at_msec := 0
var _ticks_since_look := 0


func _init(path: String) -> void:
	_path = path
	_text = _read()


## To be called once a tick. Returns the preset if its file has changed and is sound, and otherwise null.
func poll() -> Preset:
	if not _is_due():
		return null
	var text := _read()
	if text == _text or text.is_empty():
		return null
	_text = text
	var json := JSON.new()
	var preset := Preset.new(json.data) if json.parse(text) == OK else null
	if preset != null and preset.problem.is_empty():
		return preset
	var cause := "Line %d is not JSON." % (json.get_error_line() + 1) if preset == null else preset.problem
	push_warning("Footwork keeps the old values, because %s is broken. %s" % [_path, cause])
	return null


## A game may run slower or faster than the clock on the wall, so whichever of the two is ahead counts.
func _is_due() -> bool:
	_ticks_since_look += 1
	var played := float(_ticks_since_look) / Engine.physics_ticks_per_second
	if maxf(played, (Time.get_ticks_msec() - _looked_at_msec) / 1000.0) < SECONDS_BETWEEN_LOOKS:
		return false
	_looked_at_msec = Time.get_ticks_msec()
	_ticks_since_look = 0
	return true


func _read() -> String:
	return FileAccess.get_file_as_string(_path) if FileAccess.file_exists(_path) else ""
