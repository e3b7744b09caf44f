extends "../travel/mode.gd"
## Ladders: pushing toward one climbs, pulling away descends, no input holds, and a jump pushes off.

const Ladder = preload("../../level/ladder.gd")
const OffLegs = preload("off_legs.gd")

## A stick within 60 degrees of the ladder's line climbs or descends. Any other moves along the rungs.
const LEAST_COSINE := 0.5
## The hands reach rungs this share of the body's height over the feet.
const REACH := 0.75
## After pushing off, the character cannot take hold again for this many seconds.
const PUSH_OFF_SECONDS := 0.3
## How far the body may be outside a volume and still touch it, in metres.
const TOUCH := 0.01
## A climber may be this many metres over the top without letting go.
const TOP_SLACK := 0.05
## On a leaning ladder, a descent that clips the ledge's lip by more than this many metres may land on it.
const LEANING_TOUCH := 0.001
## A fall is not caught this near to the ladder's foot, in metres, or a landing's bounce would take hold again.
const LOWEST_CATCH := 0.5

var _off_legs: OffLegs
var _toward: Vector3


func _init(parts: MotorParts) -> void:
	super(parts)
	_off_legs = OffLegs.new(parts)


func play(state: State) -> bool:
	var body := state.body
	if body.support != Body.Support.LADDER and not _take_hold(state):
		return false
	_toward = state.moves.ladder.toward * state.moves.side
	if _off_legs.takes_jump(state, true):
		_push_off(state)
		return false
	# A stack of volumes becomes another ladder whenever one of them comes near or is left behind.
	var is_there := _parts.mover.hull.space.ladders.has(state.moves.ladder) or _change_ladder(state, 0)
	if _is_at_end(body, state.moves.ladder):
		_change_ladder(state, _push_direction())
	_climb(state, state.moves.ladder)
	_off_legs.finish(state)
	var holds_on := is_there and _touches(body, state.moves.ladder, TOP_SLACK)
	if body.is_grounded() or not (holds_on or _change_ladder(state, 0)):
		_off_legs.leave(state)
	else:
		body.leave_ground()
		body.support = Body.Support.LADDER
		state.travel_yaw = Vectors.yaw_of(_toward)
	return true


func _take_hold(state: State) -> bool:
	state.moves.pushed_off = state.moves.pushed_off and state.jump.jumping
	for ladder in _parts.mover.hull.space.ladders:
		var side := _side_of(state.body, ladder)
		_toward = ladder.toward * side
		if _is_in_reach(state.body, ladder) and _wants(state, ladder, side):
			_off_legs.enter(state, Body.Support.LADDER)
			state.moves.ladder = ladder
			state.moves.side = side
			return true
	return false


## A push toward the ladder takes hold of it, unless the character stands on top. So does a fall meant for it.
func _wants(state: State, ladder: Ladder, side: int) -> bool:
	var body := state.body
	var pushing := _push_direction() > 0
	if body.is_grounded():
		var before_rungs := side * _depth_of(body.foothold, ladder) < ladder.rungs - TOUCH
		var left := minf(_climb_left(body.feet, ladder), _climb_left(body.foothold, ladder))
		return pushing and before_rungs and left > TOUCH
	if state.moves.pushed_off:
		return pushing and state.jump.since_launch > PUSH_OFF_SECONDS
	var falling := body.support != Body.Support.WATER and body.velocity.y <= 0
	var high_enough := _room_above(body.feet, ladder) < ladder.length - LOWEST_CATCH
	return pushing or (falling and high_enough and _is_fall_meant(state))


## Whether the character has leapt at the ladder and let the stick go, or has walked off the ledge behind it.
func _is_fall_meant(state: State) -> bool:
	var advance := ((state.body.feet - state.body.foothold) * Vectors.LEVEL).dot(_toward)
	return advance > TOUCH if _aim() > 0 else _aim() < 0 and advance < 0 and not state.jump.jumping


## Whether this tick's climb passes the top, or goes on under the foot.
func _is_at_end(body: Body, ladder: Ladder) -> bool:
	var push := _push_direction()
	if push > 0:
		var pace := _parts.preset.ladder.speed * _parts.intent.stick_length
		return _climb_left(body.feet, ladder) < pace * _parts.report.seconds
	return push < 0 and _room_above(body.feet, ladder) > ladder.length


## Changes to a ladder in reach that faces the same way and leads on: up for 1, down for -1, anywhere for 0.
func _change_ladder(state: State, way: float) -> bool:
	var body := state.body
	var left := _climb_left(body.feet, state.moves.ladder)
	for next in _parts.mover.hull.space.ladders:
		var side := _side_of(body, next)
		var leads_on := way == 0 or _room_above(body.feet, next) < next.length
		if way > 0:
			leads_on = _climb_left(body.feet, next) > left + TOUCH
		if leads_on and side * next.toward.dot(_toward) >= LEAST_COSINE and _is_in_reach(body, next):
			state.moves.ladder = next
			state.moves.side = side
			_toward = next.toward * side
			return true
	return false


func _climb(state: State, ladder: Ladder) -> void:
	var body := state.body
	var seconds := _parts.report.seconds
	var push := _push_direction()
	var pace := _parts.preset.ladder.speed * _parts.intent.stick_length
	if push == 0:
		body.velocity = (_parts.intent.direction * pace).slide(_toward)
	elif push < 0 and _gap_to_lip(state, ladder) < -(LEANING_TOUCH if ladder.leans else TOUCH):
		# Still over the ledge's lip, on which going down would land again.
		var level := _toward - ladder.rise * _toward.dot(ladder.plumb)
		body.velocity = level * maxf(-pace, _gap_to_lip(state, ladder) / seconds)
	else:
		body.velocity = ladder.rise * minf(push * pace, _climb_left(body.feet, ladder) / seconds)
	_off_legs.move(body, body.velocity * seconds)
	if push > 0:
		_lean_in(state, ladder, pace * seconds)


## A climber presses on toward the rungs, and so goes on to the ledge as soon as the wall ends.
func _lean_in(state: State, ladder: Ladder, distance: float) -> void:
	if _room_above(state.body.feet, ladder) > ladder.top_out + TOUCH:
		distance = clampf(_gap_to_rungs(state, ladder), 0, distance)
	var travel := (_toward * Vectors.LEVEL).normalized() * distance
	state.body.velocity += travel / _parts.report.seconds
	_off_legs.move(state.body, travel)


func _push_off(state: State) -> void:
	state.body.velocity = -_toward * _parts.preset.ladder.jumpSpeed
	state.smoothed_speed = _parts.preset.ladder.jumpSpeed
	state.travel_yaw = Vectors.yaw_of(-_toward)
	_parts.intent.direction = -_toward
	state.moves.pushed_off = true
	_off_legs.jump(state)


static func _side_of(body: Body, ladder: Ladder) -> int:
	return -1 if not ladder.has_wall and _depth_of(body.feet, ladder) > 0 else 1


## The aim of a stick that is tilted, and 0 for one at rest.
func _push_direction() -> float:
	return _aim() if _parts.intent.stick_length > 0 else 0.0


## Where the stick points or last pointed: 1 toward the ladder, -1 away from it, and otherwise 0.
func _aim() -> float:
	var cosine := _parts.intent.direction.dot(_toward)
	return signf(cosine) if absf(cosine) >= LEAST_COSINE else 0.0


## A volume may poke through its wall, but the rungs are only on the near side.
func _is_in_reach(body: Body, ladder: Ladder) -> bool:
	var behind_wall := ladder.has_wall and _depth_of(body.feet, ladder) >= maxf(ladder.rungs, ladder.lip)
	return not behind_wall and _touches(body, ladder, TOUCH)


## The feet may be over the top by the slack, or over the ledge of a ladder that ends short.
func _touches(body: Body, ladder: Ladder, slack: float) -> bool:
	var radius := _parts.mover.hull.radius
	var room := _room_above(body.feet, ladder)
	var aside := (body.feet - ladder.centre).slide(ladder.toward).slide(ladder.rise)
	return (
		room >= -_shortfall(ladder) - slack
		and room <= ladder.length + REACH * _parts.preset.body.height
		and absf(_depth_of(body.feet, ladder)) <= ladder.half_depth + ladder.overhang() + radius + TOUCH
		and aside.length() <= ladder.half_width + radius / 2
	)


## Metres from the round bottom of the body to the plane of the rungs.
func _gap_to_rungs(state: State, ladder: Ladder) -> float:
	var hull := _parts.mover.hull
	return ladder.rungs - state.moves.side * _depth_of(state.body.feet + hull.to_centre, ladder) - hull.radius


## The same to the lip of the ledge, where that stands out before the rungs.
func _gap_to_lip(state: State, ladder: Ladder) -> float:
	var at_lip := _climb_left(state.body.feet, ladder) < _parts.mover.hull.radius
	return _gap_to_rungs(state, ladder) - (ladder.overhang() if at_lip else 0.0)


## Metres along the rails to where the climb ends. That is the ledge, for a climber who can get on to it.
func _climb_left(point: Vector3, ladder: Ladder) -> float:
	var room := _room_above(point, ladder)
	var ends_under_top := ladder.ledge < 0 and room + ladder.ledge > -TOP_SLACK
	return maxf(0, room + ladder.ledge) if ends_under_top else room + _shortfall(ladder)


## Metres by which the ladder ends short of a ledge that the hands can reach from its top.
func _shortfall(ladder: Ladder) -> float:
	return maxf(0, ladder.ledge) if ladder.ledge <= REACH * _parts.preset.body.height else 0.0


## Metres along the rails from a point's height to the ladder's top.
static func _room_above(point: Vector3, ladder: Ladder) -> float:
	return ladder.length / 2 - (point - ladder.centre).dot(ladder.plumb)


static func _depth_of(point: Vector3, ladder: Ladder) -> float:
	return (point - ladder.centre).dot(ladder.toward)
