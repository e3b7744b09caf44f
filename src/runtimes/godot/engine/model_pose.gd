## Turns and dips a character's visible model, and keeps the offset, tilt and scale that it was given in the editor.

## A child whose +Z is within about 25 degrees of its parent's -Z has been turned round.
const TURNED_ROUND := -0.9

var model: Node3D

var _offset: Vector3
## Degrees from the way that the character faces to the model's own yaw.
var _turn: float


func _init(node: Node3D, faces_plus_z: bool) -> void:
	model = node
	_offset = node.position
	_turn = 180 if faces_plus_z else 0


## Whether a node is only there to turn a model round, so that the model looks along the node's -Z.
static func wraps_a_turn(node: Node3D) -> bool:
	var imported := node.scene_file_path.get_extension() not in ["", "tscn", "scn"]
	for child in node.get_children():
		if child is Node3D and not imported and (child as Node3D).basis.z.normalized().z < TURNED_ROUND:
			return true
	return false


## The facing is in degrees to the left, and the height in metres over the standing pose.
func show(facing: float, height: float) -> void:
	model.position = _offset.rotated(Vector3.UP, deg_to_rad(facing)) + Vector3.UP * height
	model.rotation.y = deg_to_rad(facing + _turn)
