@tool
## Saves a scene's colliders as a Footwork level. It needs no editor, so a game or a test can call it too.

const Placement = preload("placement.gd")
const SceneColliders = preload("scene_colliders.gd")
const Solids = preload("solids.gd")

const FORMAT := 1
## Footwork opens no level with more ladders and waters than this.
const MAX_VOLUMES := 1000


## How a save went.
class Report:
	## Why the level was not saved, in a sentence. It is empty if the level was saved.
	var problem := ""
	## What was left out or changed, with a sentence for each.
	var notes := PackedStringArray()


## Writes the JSON file, and any meshes into a folder beside it. The scene must be in the tree.
static func save(scene: Node, path: String) -> Report:
	var report := Report.new()
	if scene == null or not scene.is_inside_tree():
		report.problem = "The scene is not in the tree, so its colliders have no place. Add it to the tree first."
	elif path.get_extension().to_lower() != "json":
		report.problem = "Footwork would not know %s for a level. End its name with .json." % path
	else:
		_save(scene, path, report)
	return report


static func _save(scene: Node, path: String, report: Report) -> void:
	var found := SceneColliders.new(scene)
	var solids := Solids.new(path.get_file().get_basename() + "_meshes")
	for collider in found.solids:
		solids.add(collider)
	report.notes = found.notes + solids.notes
	var volumes := found.volumes.map(_volume)
	if solids.entries.is_empty() and volumes.is_empty():
		report.problem = "The scene has nothing to collide with. Add a StaticBody3D, or tick Use Collision on its CSG."
	elif volumes.size() > MAX_VOLUMES:
		report.problem = "A level may have up to %d ladders and waters. Remove or join some." % MAX_VOLUMES
	else:
		var files := solids.files.duplicate()
		if not files.is_empty():
			files[solids.folder.path_join(".gdignore")] = ""  # Or Godot would import each mesh.
		# It goes last, so that a workbench which is watching it finds the meshes whole.
		files[path.get_file()] = _json(scene.name, found.character, solids.entries, volumes)
		report.problem = _write(path.get_base_dir(), files)


static func _volume(collider: SceneColliders.Collider) -> Dictionary:
	var placement := Placement.new(collider.pose)
	var size := (collider.shape as BoxShape3D).size * collider.pose.basis.get_scale()
	return placement.add_to({"kind": collider.volume_kind, "name": collider.name, "size": Placement.lengths(size)})


## Each solid and volume has one line, so that version control shows which of them changed.
static func _json(name: String, character: Node3D, solids: Array, volumes: Array) -> String:
	var fields := PackedStringArray(['"format": %d' % FORMAT, '"name": ' + JSON.stringify(name)])
	if character != null:
		var yaw := Placement.rounded(character.global_rotation_degrees.y)
		fields.append('"spawn": ' + _line({"position": Placement.numbers(character.global_position), "yaw": yaw}))
	fields.append('"solids": ' + _list(solids))
	fields.append('"volumes": ' + _list(volumes))
	return "{\n  %s\n}\n" % ",\n  ".join(fields)


static func _list(entries: Array) -> String:
	return "[]" if entries.is_empty() else "[\n    %s\n  ]" % ",\n    ".join(entries.map(_line))


static func _line(entry: Dictionary) -> String:
	return JSON.stringify(entry, "", false)


## Returns what went wrong, if anything did.
static func _write(folder: String, texts: Dictionary) -> String:
	for name: String in texts:
		var path := folder.path_join(name)
		var error := _write_file(path, texts[name])
		if error != OK:
			return "%s cannot be written (%s). Choose another folder." % [path, error_string(error)]
	return ""


static func _write_file(path: String, text: String) -> Error:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_string(text)
	file.flush()
	return file.get_error()
