## The InputMap actions that drive a character. To bind one differently, add an action of that name in the project's
## settings. Any that is missing when the game starts is added with the workbench's keys and gamepad buttons.

const FORWARD := &"footwork_forward"
const BACK := &"footwork_back"
const LEFT := &"footwork_left"
const RIGHT := &"footwork_right"
const JUMP := &"footwork_jump"
const SPRINT := &"footwork_sprint"
const DASH := &"footwork_dash"
const DUCK := &"footwork_duck"
const LOOK_UP := &"footwork_look_up"
const LOOK_DOWN := &"footwork_look_down"
const LOOK_LEFT := &"footwork_look_left"
const LOOK_RIGHT := &"footwork_look_right"
const RECORD := &"footwork_record"

## A worn stick rests up to this far from its centre.
const STICK_DEAD_ZONE := 0.15
## A trigger that is pulled further than this share is down.
const TRIGGER_DOWN := 0.4


static func add_missing() -> void:
	_add(FORWARD, [_key(KEY_W), _axis(JOY_AXIS_LEFT_Y, -1)])
	_add(BACK, [_key(KEY_S), _axis(JOY_AXIS_LEFT_Y, 1)])
	_add(LEFT, [_key(KEY_A), _axis(JOY_AXIS_LEFT_X, -1)])
	_add(RIGHT, [_key(KEY_D), _axis(JOY_AXIS_LEFT_X, 1)])
	_add(JUMP, [_key(KEY_SPACE), _button(JOY_BUTTON_A)])
	_add(SPRINT, [_key(KEY_SHIFT), _button(JOY_BUTTON_LEFT_STICK), _axis(JOY_AXIS_TRIGGER_RIGHT, 1)], TRIGGER_DOWN)
	_add(DASH, [_key(KEY_Q), _button(JOY_BUTTON_X)])
	_add(DUCK, [_key(KEY_Z), _button(JOY_BUTTON_B)])
	_add(LOOK_UP, [_axis(JOY_AXIS_RIGHT_Y, -1)])
	_add(LOOK_DOWN, [_axis(JOY_AXIS_RIGHT_Y, 1)])
	_add(LOOK_LEFT, [_axis(JOY_AXIS_RIGHT_X, -1)])
	_add(LOOK_RIGHT, [_axis(JOY_AXIS_RIGHT_X, 1)])
	_add(RECORD, [_key(KEY_F9)])


## To the right, and forward.
static func stick() -> Vector2:
	return Input.get_vector(LEFT, RIGHT, BACK, FORWARD)


## To the right, and down.
static func look() -> Vector2:
	return Input.get_vector(LOOK_LEFT, LOOK_RIGHT, LOOK_UP, LOOK_DOWN)


static func _add(action: StringName, events: Array[InputEvent], dead_zone := STICK_DEAD_ZONE) -> void:
	if InputMap.has_action(action):
		return
	InputMap.add_action(action, dead_zone)
	for event in events:
		event.device = -1  # Any device.
		InputMap.action_add_event(action, event)


static func _key(code: Key) -> InputEvent:
	var event := InputEventKey.new()
	event.physical_keycode = code
	return event


static func _button(index: JoyButton) -> InputEvent:
	var event := InputEventJoypadButton.new()
	event.button_index = index
	return event


static func _axis(axis: JoyAxis, side: float) -> InputEvent:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = side
	return event
