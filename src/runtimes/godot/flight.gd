# The forces on a body in the air: gravity with its scales, drag, and what a held button does.

const Doubles = preload("doubles.gd")
const State = preload("state.gd")

# Drag that fades with height has no closed form, so it is held steady for no longer than this.
const DRAG_SPAN = 1.0 / 600

var _gravity: Dictionary
var _jump: Dictionary
var _state: State


func _init(preset, state: State):
	_gravity = preset.gravity
	_jump = preset.jump
	_state = state


# Ends the hold if the button is up or the rise is over, and makes a cut jump's cut.
func read_button(held: bool) -> void:
	if _state.holding and not (held and _state.vertical > State.TOLERANCE):
		_state.holding = false
		if _jump.hold == "cut" and _state.vertical > 0:
			_state.vertical *= _jump.releaseFactor


func step(seconds: float, skip_gravity: bool) -> void:
	if not skip_gravity:
		var kept = 1 - drag(0.0) * seconds
		_state.velocity *= kept
		_state.vertical = Doubles.most(-_gravity.maxFallSpeed, _state.vertical * kept - _pull() * seconds)
	if _sustain_left() > 0:
		_state.vertical += _gravity.acceleration * seconds


# Seconds for which the acceleration stays as it is, and the body keeps rising or keeps falling.
func steady_time() -> float:
	var span = DRAG_SPAN if _gravity.airDrag > 0 else INF
	if _sustain_left() > 0:
		return Doubles.least(span, _sustain_left())
	var slowing = -acceleration(0.0)
	return Doubles.least(span, (_state.vertical - _next_threshold()) / slowing) if slowing > 0 else span


# The mean vertical acceleration over a steady span.
func acceleration(seconds: float) -> float:
	var pull = 0.0 if _sustain_left() > 0 else _pull()
	var at_start = -pull - drag(0.0) * _state.vertical
	var at_middle = -pull - drag(seconds) * (_state.vertical + at_start * seconds / 2)
	return max(0.0, at_middle) if _state.vertical <= State.TOLERANCE - _gravity.maxFallSpeed else at_middle


# The drag in the middle of a span, per second.
func drag(seconds: float) -> float:
	if _gravity.airDragFade == 0:
		return _gravity.airDrag
	var share = (_state.rise_in_air + _state.vertical * seconds / 2) / _gravity.airDragFade
	return _gravity.airDrag * pow(1 - clamp(share, 0.0, 1.0), 4)


func _sustain_left() -> float:
	if not _state.holding or _jump.hold != "sustain":
		return 0.0
	var left = _jump.extraHeight / _state.launch_speed - _state.since_launch
	return left if left > State.TOLERANCE else 0.0


func _apex_zone() -> float:
	return _gravity.apexSpeed if _state.jumping and _gravity.apexScale != 1 else 0.0


func _pull() -> float:
	var vertical = _state.vertical - State.TOLERANCE
	var pull = _gravity.acceleration
	if vertical <= 0:
		pull *= _gravity.fallScale
	elif _state.holding and _jump.hold == "lighten":
		pull *= _jump.holdGravityScale
	return pull * _gravity.apexScale if vertical <= _apex_zone() and vertical > -_apex_zone() else pull


# The next vertical velocity below this one at which the pull changes.
func _next_threshold() -> float:
	var vertical = _state.vertical - State.TOLERANCE
	var zone = _apex_zone()
	if vertical > 0:
		return zone if vertical > zone else 0.0
	return Doubles.most(-zone, -_gravity.maxFallSpeed) if vertical > -zone else -_gravity.maxFallSpeed
