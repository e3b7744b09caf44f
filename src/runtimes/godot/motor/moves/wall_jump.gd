extends "../travel/move.gd"
## A press in the air at a wall jumps straight out from it. The stick is then ignored for a moment.

const CoastingWalk = preload("../walk/coasting_walk.gd")
const Contact = preload("../../geometry/contact.gd")
const OffLegs = preload("off_legs.gd")
const Preset = preload("../../preset.gd")

## A wall that is this many metres away can be jumped off, so a press may come just before the body meets it.
const REACH := 0.1
## Walls that face within 60 degrees of the same way are the same wall.
const SAME_WALL_COSINE := 0.5

var _settings: Preset.WallSettings
var _off_legs: OffLegs
var _coast: CoastingWalk


func _init(parts: MotorParts) -> void:
	super(parts)
	_settings = parts.preset.wall
	_off_legs = OffLegs.new(parts)
	_coast = CoastingWalk.new(parts.preset)


func react(state: State) -> void:
	var wall := state.moves.wall
	wall.rising = wall.rising and state.is_in_jump_rise()
	if not _is_free(state):
		wall.at_wall = false
		wall.since_wall = JumpState.NEVER
		wall.lock_left = 0
		return
	_note_wall(state)
	if _may_jump(state) and _parts.rules.take_fresh_press(state, _intent):
		_jump(state)
	if wall.lock_left > State.TOLERANCE:
		_intent.face(state, wall.jump_bearing)


func amend(state: State, drive: Drive) -> float:
	drive.watching = drive.watching or _is_free(state)
	if state.moves.wall.lock_left > State.TOLERANCE:
		drive.walk = _coast
	return state.moves.wall.lock_left


func would_react(trial: State) -> bool:
	return _is_free(trial) and (_wall_to_jump_off(trial) != null) != trial.moves.wall.at_wall


func age(state: State, seconds: float) -> void:
	var wall := state.moves.wall
	if not wall.at_wall:
		wall.since_wall += seconds
	wall.lock_left = maxf(0, wall.lock_left - seconds)


static func _is_free(state: State) -> bool:
	return state.is_flying() and not state.moves.ledge.holding


func _note_wall(state: State) -> void:
	var wall := state.moves.wall
	var contact := _wall_to_jump_off(state)
	wall.at_wall = contact != null
	if contact != null:
		wall.since_wall = 0
		wall.bearing = state.bearing_of(contact.normal)
		wall.platform = _parts.mover.hull.platform_at(contact)


## The wall that has just been jumped off does not count until the rise is over, or mashing would fly up it.
func _wall_to_jump_off(state: State) -> Contact:
	var wall := state.moves.wall
	var contact := _senses.find_wall(state.body, _intent.direction, REACH)
	if contact != null and wall.rising and state.direction_of(wall.jump_bearing).dot(contact.normal) > SAME_WALL_COSINE:
		return null
	return contact


## A jump from the ground comes first, and that lasts through the ground's own coyote time.
func _may_jump(state: State) -> bool:
	return (
		state.moves.wall.since_wall <= _settings.coyoteTime + State.TOLERANCE
		and not (state.senses_ground and state.body.support == Body.Support.AIR)
		and _parts.rules.coyote_time_left(state) == 0
	)


func _jump(state: State) -> void:
	var wall := state.moves.wall
	state.body.velocity = state.direction_of(wall.bearing) * _settings.jumpSpeed
	state.body.velocity.y = _parts.flight.speed_to_rise(_settings.jumpHeight)
	_parts.transfer.push_off(state, wall.platform)
	state.smoothed_speed = _settings.jumpSpeed
	state.jump.holding = false
	state.moves.dash.stop()
	wall.at_wall = false
	wall.since_wall = JumpState.NEVER
	wall.rising = true
	wall.jump_bearing = wall.bearing
	wall.lock_left = _settings.lockTime
	_intent.face(state, wall.bearing)
	_off_legs.jump(state)
