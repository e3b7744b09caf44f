## Ground that sets the velocity of whoever lands or steps on it. A launch that points away from the ground throws the
## character, and one that lies along the ground only boosts it.

const Body = preload("../../mover/body.gd")
const Flight = preload("../jump/flight.gd")
const Intent = preload("../state/intent.gd")
const JumpState = preload("../state/jump_state.gd")
const State = preload("../../state.gd")
const Surface = preload("../../geometry/surface.gd")
const Transfer = preload("transfer.gd")
const Vectors = preload("../../geometry/vectors.gd")

## In metres a second. A throw that left the ground more slowly would be a shiver of hops too small to see.
const LEAST_THROW := 0.5

var _transfer: Transfer


func _init(transfer: Transfer) -> void:
	_transfer = transfer


## Launches a character that was put on a pad, and keeps the jump button from changing a throw as it rises.
func start_tick(state: State, intent: Intent) -> void:
	var body := state.body
	if body.is_grounded():
		meet(state)
	if body.is_grounded() or body.pad == null:
		return
	if state.phase == State.Phase.RISE and not state.jump.jumping:
		intent.jump_pressed = false
	else:
		body.pad = null


## For a body on the ground. A boost acts once, however long the body stays on it.
func meet(state: State) -> void:
	var body := state.body
	var ground := body.surface
	if ground == null or ground.launch == Vector3.ZERO:
		body.pad = null
		return
	if ground.launch.dot(body.ground_normal) >= LEAST_THROW:
		_throw_body(state, ground.launch)
	elif not Surface.are_alike(ground, body.pad):
		body.velocity = ground.launch.slide(body.ground_normal)
		_take_over(state)
	body.pad = ground


## The level part is a drift, or air control would brake it at once, and no pad could be aimed.
func _throw_body(state: State, launch: Vector3) -> void:
	state.body.velocity = launch
	state.body.belt = Vector3.ZERO
	state.hold_by(Body.Support.AIR)
	state.jump.since_press = JumpState.NEVER
	state.rise_in_air = 0
	_transfer.leave(state)
	state.ride.drift += launch * Vectors.LEVEL
	state.phase = Flight.phase_of(state.body)
	_take_over(state)


## Ends any move that would overwrite the new velocity, and lets the walk carry on from it.
func _take_over(state: State) -> void:
	state.moves.end_moves()
	_transfer.note_moved_by_ground(state)
