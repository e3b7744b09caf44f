## Everything that one tick hands to the next, in metres, seconds and degrees. Yaws are to the left of -Z.

const Body = preload("mover/body.gd")
const JumpState = preload("motor/state/jump_state.gd")
const LegState = preload("motor/state/leg_state.gd")
const MoveStates = preload("motor/state/move_states.gd")
const RideState = preload("motor/state/ride_state.gd")
const State = preload("state.gd")
const Vectors = preload("geometry/vectors.gd")

## Where a character is in a jump or a fall. A crouch jump pushes the body down in CROUCH, and its legs throw the body
## up in PUSH. LAND lasts until the legs are at rest.
enum Phase { NONE, CROUCH, PUSH, RISE, FALL, LAND }

## Times that differ by less than this are equal. Sums of ticks are never quite round.
const TOLERANCE := 1e-9
## The same for speeds, which Godot's vectors hold in single precision.
const SPEED_TOLERANCE := 1e-4
## The fastest that anything may go. It keeps every number finite when an unstable preset blows up.
const SPEED_CAP := 1000.0

var body := Body.new()
var legs := LegState.new()
var jump := JumpState.new()
var ride := RideState.new()
var moves := MoveStates.new()
var phase := Phase.NONE
var facing := 0.0
## In degrees a second.
var turn_rate := 0.0
## Where the stick last pointed.
var travel_yaw := 0.0
## The level speed that the smoothed walk carries on from.
var smoothed_speed := 0.0
## What the ground check tells the jump and walk rules. It may differ from what really holds the body.
var senses_ground := true
## The latest sample of a ground check that lags, which the rules will read in the next tick.
var ground_sample := true
## Whether a wall braked the latest move.
var wall_braked := false
## Metres that the feet have risen since they left the ground.
var rise_in_air := 0.0

## The level move of the latest tick, to the right and forward.
var travel := Vector2.ZERO
## The vertical move of the latest tick.
var rise := 0.0

## Whether the feet are on ground that can be walked on.
var grounded: bool:
	get:
		return body.is_grounded()
	set(value):
		body.support = Body.Support.GROUND if value else Body.Support.AIR

## Whether the feet are on ground that is too steep to stand on.
var sliding: bool:
	get:
		return body.support == Body.Support.SLIDE

var jumping: bool:
	get:
		return jump.jumping

## To the right and forward. On the ground it has the speed along the slope.
var velocity: Vector2:
	get:
		var level := Vector2(body.velocity.x, -body.velocity.z)
		return level.normalized() * body.velocity.length() if body.is_grounded() else level
	set(value):
		body.velocity = Vector3(value.x, body.velocity.y, -value.y)
		smoothed_speed = value.length()
		if body.is_grounded():
			body.lay_velocity_on_ground(value.length())

## The speed upward, off the ground. Setting it above 0 throws the character, as a spring pad would.
var vertical: float:
	get:
		return 0.0 if body.is_grounded() else body.velocity.y
	set(value):
		if value > 0:
			body.velocity += body.belt
			body.belt = Vector3.ZERO
			body.leave_ground()
			jump.since_ground = JumpState.NEVER
			legs.rate = 0
			phase = Phase.RISE
		if not body.is_grounded():
			body.velocity.y = value

## How far the legs are pressed in from full stretch.
var depth: float:
	get:
		return legs.depth
	set(value):
		legs.depth = value

## How fast that depth grows.
var rate: float:
	get:
		return legs.rate
	set(value):
		legs.rate = value


## Metres that the body is above its standing pose over the feet. It is negative in a crouch.
func body_offset() -> float:
	return legs.standing_depth - legs.depth + legs.step_lag


## The level speed, relative to the ground. In the air, that is a platform whose speed the character keeps.
func speed() -> float:
	return ((body.velocity - drift()) * Vectors.LEVEL).length()


## The velocity that air control and drag are relative to.
func drift() -> Vector3:
	return ride.drift if body.support == Body.Support.AIR else Vector3.ZERO


func is_winding_up() -> bool:
	return phase == Phase.CROUCH or phase == Phase.PUSH


## Whether the legs carry the body: on the ground, or in a crouch that has just run off an edge.
func is_on_legs() -> bool:
	return body.support == Body.Support.GROUND or phase == Phase.CROUCH or phase == Phase.PUSH


## Whether nothing carries the body: it is in the air, or sliding down steep ground.
func is_flying() -> bool:
	return (body.support == Body.Support.AIR or body.support == Body.Support.SLIDE) and not is_winding_up()


## Whether the body is flying, and is at the top of its flight or past it.
func is_falling() -> bool:
	return body.velocity.y <= SPEED_TOLERANCE and is_flying()


func is_in_jump_rise() -> bool:
	return phase == Phase.RISE and jump.jumping


func is_lifting_off() -> bool:
	return legs.is_lifting_off()


## A level direction in a form that follows a turntable: its yaw, less the turn of platforms.
func bearing_of(direction: Vector3) -> float:
	return Vectors.yaw_of(direction) - ride.turned


## The unit direction that a bearing now stands for.
func direction_of(bearing: float) -> Vector3:
	return Vectors.at_yaw(bearing + ride.turned)


## Gets ready to rehearse a span of another character's. It copies what a rehearsal changes, and shares the rest.
func become_trial_of(other: State) -> void:
	body.copy_from(other.body)
	legs.depth = other.legs.depth
	jump = other.jump
	ride = other.ride
	moves = other.moves
	phase = other.phase
	smoothed_speed = other.smoothed_speed
	senses_ground = other.senses_ground
	rise_in_air = other.rise_in_air


## Starts afresh: at rest, with the legs settled, and ready to jump. It keeps the way that it faces.
func settle() -> void:
	body.velocity = Vector3.ZERO
	legs.settle(legs.standing_depth)
	jump = JumpState.new()
	ride.change_to(null)
	moves.reset()
	phase = Phase.NONE
	turn_rate = 0
	smoothed_speed = 0
	rise_in_air = 0


## Takes the character off the ground, or out of its jump, and lets a ladder or water hold it.
func hold_by(support: Body.Support) -> void:
	body.leave_ground()
	body.support = support
	moves.reset()
	jump.interrupt()
	legs.rate = 0
	phase = Phase.NONE
	ground_sample = false
	senses_ground = false
