extends "off_legs.gd"
## Ladders: pushing toward one climbs, pulling away descends, no input holds, and a jump pushes off.

const Ladder = preload("../../level/ladder.gd")

## A stick within 60 degrees of the ladder's line climbs or descends. Any other moves along the rungs.
const LEAST_COSINE := 0.5
## The hands reach rungs this share of the body's height over the feet.
const REACH := 0.75
## After pushing off, the character cannot take hold again for this many seconds.
const PUSH_OFF_SECONDS := 0.3
## How far the body may be outside a volume and still touch it, in metres.
const TOUCH := 0.01
## A fall is not caught this near to the ladder's foot, in metres, or a landing's bounce would take hold again.
const LOWEST_CATCH := 0.5

var _toward: Vector3


func play(state: State) -> bool:
	var body := state.body
	if body.support != Body.Support.LADDER and not _take_hold(state):
		return false
	var ladder := state.moves.ladder
	_toward = ladder.toward * state.moves.side
	if _takes_jump(state, true):
		_push_off(state)
		return false
	_climb(state, ladder)
	_finish(state)
	if body.is_grounded() or not _touches(body, ladder) or not _parts.mover.hull.space.ladders.has(ladder):
		_leave(state)
	else:
		body.leave_ground()
		body.support = Body.Support.LADDER
		state.travel_yaw = Vectors.yaw_of(_toward)
	return true


func _take_hold(state: State) -> bool:
	state.moves.pushed_off = state.moves.pushed_off and state.jump.jumping
	for ladder in _parts.mover.hull.space.ladders:
		var side := -1 if not ladder.has_wall and _depth_of(state.body.feet, ladder) > 0 else 1
		_toward = ladder.toward * side
		if _touches(state.body, ladder) and _wants(state, ladder, side):
			_enter(state, Body.Support.LADDER)
			state.moves.ladder = ladder
			state.moves.side = side
			return true
	return false


## A push toward the ladder takes hold of it, unless the character stands on top. So does falling past it.
func _wants(state: State, ladder: Ladder, side: int) -> bool:
	var body := state.body
	var pushing := _push_direction() > 0
	if body.is_grounded():
		var before_rungs := side * _depth_of(body.foothold, ladder) < ladder.rungs - TOUCH
		return pushing and before_rungs and _room_above(body, ladder) > TOUCH
	if state.moves.pushed_off:
		return pushing and state.jump.since_launch > PUSH_OFF_SECONDS
	var falling := body.support != Body.Support.WATER and body.velocity.y <= 0
	return pushing or (falling and _room_above(body, ladder) < ladder.length - LOWEST_CATCH)


func _climb(state: State, ladder: Ladder) -> void:
	var body := state.body
	var seconds := _parts.report.seconds
	var push := _push_direction()
	var pace := _parts.preset.ladder.speed * _parts.intent.stick_length
	if push == 0:
		body.velocity = (_parts.intent.direction * pace).slide(_toward)
	elif push < 0 and _gap_to_rungs(state, ladder) < -TOUCH:
		# Still over the ledge's lip, on which going down would land again.
		body.velocity = _toward * maxf(-pace, _gap_to_rungs(state, ladder) / seconds)
	else:
		body.velocity = ladder.rise * minf(push * pace, _room_above(body, ladder) / seconds)
	_move(body, body.velocity * seconds)
	if push > 0:
		_lean_in(state, ladder, pace * seconds)


## A climber presses on toward the rungs, and so goes on to the ledge as soon as the wall ends.
func _lean_in(state: State, ladder: Ladder, distance: float) -> void:
	if _room_above(state.body, ladder) > ladder.top_out + TOUCH:
		distance = clampf(_gap_to_rungs(state, ladder), 0, distance)
	var travel := (_toward * Vectors.LEVEL).normalized() * distance
	state.body.velocity += travel / _parts.report.seconds
	_move(state.body, travel)


func _push_off(state: State) -> void:
	state.body.velocity = -_toward * _parts.preset.ladder.jumpSpeed
	state.smoothed_speed = _parts.preset.ladder.jumpSpeed
	state.travel_yaw = Vectors.yaw_of(-_toward)
	_parts.intent.direction = -_toward
	state.moves.pushed_off = true
	_jump(state)


## 1 toward the ladder, -1 away from it, and otherwise 0.
func _push_direction() -> float:
	var cosine := _parts.intent.direction.dot(_toward)
	return signf(cosine) if _parts.intent.stick_length > 0 and absf(cosine) >= LEAST_COSINE else 0.0


func _touches(body: Body, ladder: Ladder) -> bool:
	var radius := _parts.mover.hull.radius
	var room := _room_above(body, ladder)
	var aside := (body.feet - ladder.centre).slide(ladder.toward).slide(ladder.rise)
	return (
		room >= -TOUCH
		and room <= ladder.length + REACH * _parts.preset.body.height
		and absf(_depth_of(body.feet, ladder)) <= ladder.half_depth + radius + TOUCH
		and aside.length() <= ladder.half_width + radius / 2
	)


## Metres from the round bottom of the body to the plane of the rungs.
func _gap_to_rungs(state: State, ladder: Ladder) -> float:
	var hull := _parts.mover.hull
	return ladder.rungs - state.moves.side * _depth_of(state.body.feet + hull.to_centre, ladder) - hull.radius


## Metres from the feet to the ladder's top.
static func _room_above(body: Body, ladder: Ladder) -> float:
	return ladder.length / 2 - (body.feet - ladder.centre).dot(ladder.rise)


static func _depth_of(point: Vector3, ladder: Ladder) -> float:
	return (point - ladder.centre).dot(ladder.toward)
