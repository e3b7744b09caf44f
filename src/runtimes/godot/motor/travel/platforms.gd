## Lets the moving solids act on the character, before and after its own move.
## The engine has moved them all to the end of the tick, so they must carry and push first. What they pushed is taken
## back afterwards as far as they allow, so nothing that the character outruns hurries it.

const Body = preload("../../mover/body.gd")
const Mover = preload("../../mover/mover.gd")
const State = preload("../../state.gd")
const TickReport = preload("../state/tick_report.gd")
const Transfer = preload("transfer.gd")
const Transitions = preload("transitions.gd")

var _mover: Mover
var _transfer: Transfer
var _transitions: Transitions
var _report: TickReport


func _init(mover: Mover, transfer: Transfer, transitions: Transitions, report: TickReport) -> void:
	_mover = mover
	_transfer = transfer
	_transitions = transitions
	_report = report


func go_first(state: State) -> void:
	var body := state.body
	var carrier := state.ride.carrier
	if carrier != null and carrier.has_moved:
		_transfer.turn_by(state, carrier.turn)
		_mover.platforms.carry(body, carrier)
	if _has_any_moved():
		var was_grounded := body.is_grounded()
		var from := body.feet
		_report.crushed = not _mover.platforms.give_way(body)
		state.ride.owed = from - body.feet
		_follow_support(state, was_grounded)


func go_last(state: State) -> void:
	var owed := state.ride.owed
	if owed == Vector3.ZERO:
		return
	var body := state.body
	var was_grounded := body.is_grounded()
	_report.elapsed = _report.seconds
	state.ride.owed = Vector3.ZERO
	if was_grounded:
		var velocity := body.velocity
		_mover.walk(body, owed)
		body.velocity = velocity
	elif _mover.platforms.slide(body, owed) and body.support == Body.Support.AIR:
		_mover.ground.stand_on_contact(body)
	_follow_support(state, was_grounded)


func _has_any_moved() -> bool:
	for platform in _mover.hull.space.platforms:
		if platform.has_moved:
			return true
	return false


func _follow_support(state: State, was_grounded: bool) -> void:
	if not state.body.is_grounded():
		if was_grounded:
			_transitions.walk_off(state)
	elif was_grounded or state.is_winding_up():
		_transitions.step_across(state)
	else:
		_transitions.touch_down(state, 0)
