@tool
extends EditorPlugin
## Adds an item to Project > Tools that saves the open scene as a Footwork level.

const LevelWriter = preload("level_writer.gd")

const MENU_ITEM := "Save Scene as Footwork Level..."
## The dialog shows so many notes. The Output panel has them all.
const SHOWN_NOTES := 12

var _file_dialog: EditorFileDialog
var _message: AcceptDialog


func _enter_tree() -> void:
	_file_dialog = EditorFileDialog.new()
	_file_dialog.access = EditorFileDialog.ACCESS_FILESYSTEM
	_file_dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE
	_file_dialog.title = MENU_ITEM.trim_suffix("...")
	_file_dialog.add_filter("*.json", "Footwork level")
	_file_dialog.file_selected.connect(_save)
	_message = AcceptDialog.new()
	_message.title = "Footwork"
	EditorInterface.get_base_control().add_child(_file_dialog)
	EditorInterface.get_base_control().add_child(_message)
	add_tool_menu_item(MENU_ITEM, _ask_for_file)


func _exit_tree() -> void:
	remove_tool_menu_item(MENU_ITEM)
	_file_dialog.queue_free()
	_message.queue_free()


func _ask_for_file() -> void:
	var scene := EditorInterface.get_edited_scene_root()
	if scene == null:
		_tell("No scene is open. Open the one that you want to save as a level.")
		return
	var stem := scene.scene_file_path.get_file().get_basename()
	_file_dialog.current_file = (stem if not stem.is_empty() else "level") + ".json"
	_file_dialog.popup_file_dialog()


func _save(path: String) -> void:
	var report := LevelWriter.save(EditorInterface.get_edited_scene_root(), path)
	var headline := report.problem if not report.problem.is_empty() else "Saved %s." % path
	var lines := PackedStringArray([headline]) + report.notes
	print("Footwork: " + "\n".join(lines))
	if report.notes.size() > SHOWN_NOTES:
		lines.resize(1 + SHOWN_NOTES)
		lines.append("The Output panel lists %d more." % (report.notes.size() - SHOWN_NOTES))
	_tell("\n".join(lines))


## It waits for the file dialog to close, since the editor allows one exclusive window at a time.
func _tell(text: String) -> void:
	_message.dialog_text = text
	_message.reset_size()
	_message.popup_centered.call_deferred()
