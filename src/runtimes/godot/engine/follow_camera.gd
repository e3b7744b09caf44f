extends SpringArm3D
## A plain camera for the ready-made character, which is its parent. It starts from the preset's camera settings.
## A click captures the mouse and Esc frees it; a gamepad's right stick looks too.

const Character = preload("../footwork_character.gd")
const InputActions = preload("input_actions.gd")
const Preset = preload("../preset.gd")

## In third person the camera starts by looking so many degrees down.
const START_PITCH := 15.0

## In degrees: to the left of -Z, and below level.
var _yaw := 0.0
var _pitch := START_PITCH
var _turned_by_platforms := 0.0

@onready var _character: Character = get_parent()
@onready var _camera: Camera3D = $Camera


func _ready() -> void:
	add_excluded_object(_character.get_rid())
	_yaw = _character.global_rotation_degrees.y
	global_position = _character.global_position


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED and _character.settings:
		_look_by((event as InputEventMouseMotion).relative * _character.settings.camera.sensitivity)


func _physics_process(delta: float) -> void:
	if _character.settings == null:
		return
	var settings := _character.settings.camera
	var first_person := settings.mode == "first"
	var turned := _character.motor.state.ride.turned
	if first_person or _character.settings.turn.model == "look":
		_yaw += turned - _turned_by_platforms
	_turned_by_platforms = turned
	_look_by(InputActions.look() * settings.stickSensitivity * delta)
	global_rotation_degrees = Vector3(-_pitch, _yaw, 0)
	global_position = _eye() if first_person else _follow(settings, delta)
	spring_length = 0.0 if first_person else settings.distance
	_camera.fov = settings.fieldOfView
	if _character.model != null:
		_character.model.visible = not first_person


## To the right, and down.
func _look_by(degrees: Vector2) -> void:
	_yaw -= degrees.x
	_pitch = clampf(_pitch + degrees.y, _character.settings.camera.minPitch, _character.settings.camera.maxPitch)


func _eye() -> Vector3:
	var height := _character.settings.body.eyeHeight + _character.motor.body_offset() - _character.duck_depth
	return _character.global_position + Vector3.UP * height


func _follow(settings: Preset.CameraSettings, delta: float) -> Vector3:
	var target := _character.global_position + Vector3.UP * (settings.targetHeight * _character.height_share())
	var next := target.lerp(global_position, exp(-delta / settings.followTime))
	next.y = lerpf(target.y, global_position.y, exp(-delta / settings.verticalFollowTime))
	return next
