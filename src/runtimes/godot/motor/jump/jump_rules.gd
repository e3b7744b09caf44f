## Decides when a press becomes a jump: the buffer, coyote time, the cooldown and air jumps.

const Body = preload("../../mover/body.gd")
const Intent = preload("../state/intent.gd")
const JumpModel = preload("jump_model.gd")
const JumpState = preload("../state/jump_state.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")
const TickReport = preload("../state/tick_report.gd")

## On what footing a jump is granted. WITHOUT_FOOTING is a jump that is allowed without firm footing: in coyote time,
## on a slide, or while the ground check still reports ground.
enum Grant { NONE, FROM_GROUND, WITHOUT_FOOTING, AIR_JUMP }

var _settings: Preset.JumpSettings
var _report: TickReport
var _trusts_ground_check: bool
## Whether a press keeps asking until the button is let go or the character is in the air. No buffer is used.
var _press_stands: bool
## Whether such a press also launches more than once.
var _relaunches: bool
var _needs_hold: bool


func _init(preset: Preset, model: JumpModel, report: TickReport) -> void:
	_settings = preset.jump
	_report = report
	_trusts_ground_check = model.is_instant
	_press_stands = model.is_instant and preset.jump.relaunch
	_relaunches = _press_stands and not preset.is_exact
	_needs_hold = _press_stands or preset.jump.bufferNeedsHold


func read_button(state: State, intent: Intent) -> void:
	if intent.jump_pressed and not state.is_winding_up():
		state.jump.since_press = 0
		state.jump.press_used = false
	elif (_needs_hold and not intent.jump_held) or (_press_stands and not state.senses_ground):
		state.jump.since_press = JumpState.NEVER
	intent.jump_pressed = false


## Answers the press that is waiting, if there is one, and uses it up if the answer is a jump.
func grant(state: State) -> Grant:
	var jump := state.jump
	var answer := _entitlement(state) if _is_asking(jump) and not state.is_winding_up() else Grant.NONE
	if answer == Grant.NONE:
		if _press_stands and not state.senses_ground:
			jump.since_press = JumpState.NEVER
		return answer
	jump.press_used = true
	if not _relaunches:
		jump.since_press = JumpState.NEVER
	jump.air_jumps_used = jump.air_jumps_used + 1 if answer == Grant.AIR_JUMP else 0
	return answer


## Uses up the waiting press, if there is one, for a jump that needs no ground.
func take_press(state: State) -> bool:
	var asking := _is_asking(state.jump)
	state.jump.since_press = JumpState.NEVER
	state.jump.press_used = state.jump.press_used or asking
	return asking


## The same for a move, which is asked before the button is read. A press that has jumped already is left alone.
func take_fresh_press(state: State, intent: Intent) -> bool:
	var asking := intent.jump_pressed or (_is_asking(state.jump) and not state.jump.press_used)
	intent.jump_pressed = false
	if asking:
		state.jump.since_press = JumpState.NEVER
	return asking


## Keeps this tick's press in the buffer for the ground, so that it does not become an air jump.
func keep_press_for_ground(state: State, intent: Intent) -> void:
	if intent.jump_pressed:
		intent.jump_pressed = false
		state.jump.since_press = 0
		state.jump.press_used = true


## Seconds until the cooldown stops holding a press back.
func time_to_grant(state: State) -> float:
	var waits := not _is_ready(state.jump) and state.senses_ground and _is_asking(state.jump)
	return _settings.cooldown - state.jump.since_landing if waits else JumpState.NEVER


## Seconds for which the rules go on as if the ground were still there.
func coyote_time_left(state: State) -> float:
	var left := _settings.coyoteTime - state.jump.since_ground
	return left if left > State.TOLERANCE else 0.0


## Lets time pass, before the move that ends it has changed what holds the body.
func age(state: State, seconds: float, was_grounded: bool) -> void:
	var jump := state.jump
	jump.since_press += seconds
	jump.since_launch += seconds
	jump.since_ground = 0.0 if was_grounded else jump.since_ground + seconds
	if state.senses_ground:
		jump.since_landing += seconds
	if was_grounded:
		jump.air_jumps_used = 0


## Whether a crouch has lost its ground, and has no coyote time left to finish in.
func is_wind_up_stranded(state: State) -> bool:
	return state.is_winding_up() and not state.body.is_grounded() and coyote_time_left(state) == 0


func _is_asking(jump: JumpState) -> bool:
	if _press_stands:
		return jump.since_press != JumpState.NEVER
	if _settings.bufferTime == 0:
		return jump.since_press < _report.seconds - State.TOLERANCE
	return jump.since_press <= _settings.bufferTime + State.TOLERANCE


func _entitlement(state: State) -> Grant:
	var jump := state.jump
	var may_launch := _is_ready(jump) and (_relaunches or not state.is_in_jump_rise())
	if state.body.is_grounded():
		return Grant.FROM_GROUND if may_launch and state.senses_ground else Grant.NONE
	if may_launch and (_has_footing_of_sorts(state) or coyote_time_left(state) > 0):
		return Grant.WITHOUT_FOOTING
	var in_air := state.body.support == Body.Support.AIR
	return Grant.AIR_JUMP if in_air and not jump.press_used and jump.air_jumps_used < _settings.airJumps else Grant.NONE


func _has_footing_of_sorts(state: State) -> bool:
	if state.body.support == Body.Support.SLIDE:
		return _settings.fromSlide
	return _trusts_ground_check and state.senses_ground


func _is_ready(jump: JumpState) -> bool:
	return jump.since_landing >= _settings.cooldown - State.TOLERANCE
