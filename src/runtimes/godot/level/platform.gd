## A solid that moves. The engine has already moved it to where it is at the end of the tick that is being played.

## Takes a point along with the solid, from the start of the tick to its end.
var step := Transform3D.IDENTITY
## Degrees that it has turned to the left in this tick.
var turn := 0.0
var has_moved := false
## The instance id of the engine's body.
var owner_id := 0

var _pose: Transform3D
var _seconds := 1.0


func _init(pose: Transform3D) -> void:
	_pose = pose


## To be called once a tick.
func follow(pose: Transform3D, seconds: float) -> void:
	has_moved = pose != _pose
	step = pose * _pose.affine_inverse() if has_moved else Transform3D.IDENTITY
	turn = rad_to_deg(atan2(step.basis.z.x - step.basis.x.z, step.basis.x.x + step.basis.z.z))
	_pose = pose
	_seconds = seconds


func stop() -> void:
	follow(_pose, _seconds)


## The mean of a step forward and a step back is along the tangent, where a turning solid's own step is a chord.
func velocity_at(point: Vector3) -> Vector3:
	return (step * point - point * step) / (2 * _seconds)
