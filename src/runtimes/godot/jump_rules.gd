# Decides when a press becomes a jump: the buffer, coyote time, the cooldown and air jumps.

enum Grant { NONE, FROM_GROUND, WITHOUT_FOOTING, AIR_JUMP }

const State = preload("state.gd")

var _jump: Dictionary
var _state: State
var _tick_seconds: float
var _crouches: bool
var _press_stands: bool
var _relaunches: bool
var _since_press := INF
var _press_used := false
var _air_jumps_used := 0


func _init(preset, state: State, tick_seconds: float):
	_jump = preset.jump
	_state = state
	_tick_seconds = tick_seconds
	_crouches = preset.crouches
	_press_stands = _jump.relaunch and not _crouches
	_relaunches = _press_stands and not preset.is_exact


func coyote_time_left() -> float:
	var left = _jump.coyoteTime - _state.since_ground
	return left if left > State.TOLERANCE else 0.0


# Seconds until the cooldown stops holding a press back.
func time_to_grant() -> float:
	var waits = _is_asking() and _state.probe_reports_ground and not _is_ready()
	return _jump.cooldown - _state.since_landing if waits else INF


func read_button(controls) -> void:
	if controls.jump_pressed and not _state.is_winding_up():
		_since_press = 0.0
		_press_used = false
	elif ((_press_stands or _jump.bufferNeedsHold) and not controls.jump_held) or _has_lapsed():
		_since_press = INF


# Answers the standing press, if there is one, and uses it up if the answer is a jump.
func answer() -> int:
	var grant = _entitlement() if _is_asking() and not _state.is_winding_up() else Grant.NONE
	if _has_lapsed() if grant == Grant.NONE else not _relaunches:
		_since_press = INF
	if grant != Grant.NONE:
		_press_used = true
		_air_jumps_used = _air_jumps_used + 1 if grant == Grant.AIR_JUMP else 0
	return grant


func age(seconds: float) -> void:
	_since_press += seconds
	_state.since_launch += seconds
	_state.since_ground = 0.0 if _state.grounded else _state.since_ground + seconds
	if _state.probe_reports_ground:
		_state.since_landing += seconds
	if _state.grounded:
		_air_jumps_used = 0


func _has_lapsed() -> bool:
	return _press_stands and not _state.probe_reports_ground


func _is_ready() -> bool:
	return _state.since_landing >= _jump.cooldown - State.TOLERANCE


func _is_asking() -> bool:
	if _press_stands:
		return _since_press != INF
	if _jump.bufferTime > 0:
		return _since_press <= _jump.bufferTime + State.TOLERANCE
	return _since_press < _tick_seconds - State.TOLERANCE


func _entitlement() -> int:
	var may_launch = _is_ready() and (_relaunches or not _state.is_in_jump_rise())
	if _state.grounded:
		return Grant.FROM_GROUND if may_launch and _state.probe_reports_ground else Grant.NONE
	var footing_of_sorts = _jump.fromSlide if _state.sliding else not _crouches and _state.probe_reports_ground
	if may_launch and (footing_of_sorts or coyote_time_left() > 0):
		return Grant.WITHOUT_FOOTING
	var has_air_jump = not _state.sliding and not _press_used and _air_jumps_used < _jump.airJumps
	return Grant.AIR_JUMP if has_air_jump else Grant.NONE
