## The forces on a body in the air: gravity with its scales, drag, and what a held button does.

const Body = preload("../../mover/body.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")

## Drag has no closed form once it fades with height, so it is held steady for no longer than this, in seconds.
const DRAG_SPAN := 1.0 / 120

## Whether a move is holding the body up.
var is_suspended := false

var _gravity: Preset.GravitySettings
var _jump: Preset.JumpSettings
var _apex_speed: float
## The preset's values, as the moves have amended them for this span.
var _acceleration: float
var _drag: float
var _max_fall_speed: float


func _init(preset: Preset) -> void:
	_gravity = preset.gravity
	_jump = preset.jump
	_apex_speed = 0.0 if _gravity.apexScale == 1 else _gravity.apexSpeed
	amend(false, INF)


static func phase_of(body: Body) -> State.Phase:
	return State.Phase.RISE if body.velocity.y > State.SPEED_TOLERANCE else State.Phase.FALL


## Until the next call, turns gravity and drag off or on, and caps the fall, in metres a second.
func amend(suspend: bool, fall_cap: float) -> void:
	is_suspended = suspend
	_acceleration = 0.0 if suspend else _gravity.acceleration
	_drag = 0.0 if suspend else _gravity.airDrag
	_max_fall_speed = minf(_gravity.maxFallSpeed, fall_cap)


## The upward speed with which a jump that the button does not shape rises by a height, drag aside. From the speed a at
## which the apex zone starts, it rises a^2 / 2 s g under the zone's gravity s g.
func speed_to_rise(height: float) -> float:
	var in_zone := _apex_speed * _apex_speed / (2 * _gravity.apexScale * _gravity.acceleration)
	if height <= in_zone:
		return sqrt(2 * _gravity.apexScale * _gravity.acceleration * height)
	return sqrt(_apex_speed * _apex_speed + 2 * _gravity.acceleration * (height - in_zone))


## Ends the hold if the button is up or the rise is over, and makes a cut jump's cut.
func read_button(state: State, held: bool) -> void:
	if state.jump.holding and not (held and state.body.velocity.y > State.SPEED_TOLERANCE):
		state.jump.holding = false
		if _jump.hold == "cut" and state.body.velocity.y > 0:
			state.body.velocity.y *= _jump.releaseFactor


## One engine-style tick of gravity and drag.
func step(state: State, seconds: float) -> void:
	var pull := _pull(state)
	var body := state.body
	body.velocity = body.velocity.lerp(state.drift(), _drag_at(state.rise_in_air) * seconds)
	body.velocity.y -= pull * seconds
	limit_fall(body)


## One engine-style tick of a sustained jump's lift.
func step_sustain(state: State, seconds: float) -> void:
	if _sustain_left(state) > 0:
		state.body.velocity += state.jump.direction * (_acceleration * seconds)


## The same, but a hold that runs out inside the tick lifts only until then.
func step_sustain_to_its_end(state: State, seconds: float) -> void:
	step_sustain(state, minf(seconds, _sustain_left(state)))


## Seconds for which the vertical acceleration stays as it is, and the body keeps rising or keeps falling.
func steady_time(state: State) -> float:
	var span := DRAG_SPAN if _drag > 0 else INF
	if _sustain_left(state) > 0:
		return minf(span, _sustain_left(state))
	var vertical := state.body.velocity.y
	var slowing := -acceleration(state, 0)
	return minf(span, (vertical - _next_threshold(state, vertical)) / slowing) if slowing > 0 else span


## The mean vertical acceleration over a steady span. Drag is taken at the span's middle.
func acceleration(state: State, seconds: float) -> float:
	var vertical := state.body.velocity.y
	var mean := 0.0 if _sustain_left(state) > 0 else -_pull(state)
	if _drag > 0:
		var at_start := mean - _drag_at(state.rise_in_air) * vertical
		mean -= drag_over(state, seconds) * (vertical + at_start * seconds / 2)
	return maxf(0, mean) if vertical <= -_max_fall_speed + State.SPEED_TOLERANCE else mean


## The drag in the middle of a steady span, per second.
func drag_over(state: State, seconds: float) -> float:
	return _drag_at(state.rise_in_air + state.body.velocity.y * seconds / 2)


func limit_fall(body: Body) -> void:
	body.velocity.y = maxf(body.velocity.y, -_max_fall_speed)


func _pull(state: State) -> float:
	var vertical := state.body.velocity.y - State.SPEED_TOLERANCE
	var pull := _acceleration
	if vertical <= 0:
		pull *= _gravity.fallScale
	elif state.jump.holding and _jump.hold == "lighten":
		pull *= _jump.holdGravityScale
	var near_apex := vertical <= _apex_speed and vertical > -_apex_speed
	return pull * _gravity.apexScale if near_apex and state.jump.jumping else pull


## The next vertical velocity below this one at which the pull changes.
func _next_threshold(state: State, vertical: float) -> float:
	var zone := _apex_speed if state.jump.jumping else 0.0
	if vertical > zone + State.SPEED_TOLERANCE:
		return zone
	if vertical > State.SPEED_TOLERANCE:
		return 0
	return -minf(zone, _max_fall_speed) if vertical > -zone + State.SPEED_TOLERANCE else -_max_fall_speed


func _sustain_left(state: State) -> float:
	if not state.jump.holding or _jump.hold != "sustain":
		return 0
	var left := _jump.extraHeight / state.jump.launch_speed - state.jump.since_launch
	return left if left > State.TOLERANCE else 0.0


func _drag_at(rise: float) -> float:
	if _gravity.airDragFade == 0:
		return _drag
	return _drag * pow(1 - clampf(rise / _gravity.airDragFade, 0, 1), 4)
