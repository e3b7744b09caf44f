## Something that changes walking or falling for a while, such as a glide or a dash.
## A move does not move the body itself. It amends one span, and the integrator plays that span. Because the move also
## says when its amendment runs out, it ends at its true time inside a tick, whatever the tick rate.

const Body = preload("../../mover/body.gd")
const Drive = preload("drive.gd")
const Intent = preload("../state/intent.gd")
const JumpState = preload("../state/jump_state.gd")
const MotorParts = preload("motor_parts.gd")
const Senses = preload("../../mover/senses.gd")
const State = preload("../../state.gd")

var _parts: MotorParts
var _intent: Intent
var _senses: Senses


func _init(parts: MotorParts) -> void:
	_parts = parts
	_intent = parts.intent
	_senses = parts.mover.senses


## Starts or stops the move. It is called at the start of a tick before the jump rules read their button, and again
## whenever a jump or a span may have changed something. So calling it twice must do no more than calling it once.
func react(_state: State) -> void:
	pass


## Writes what the move changes, and returns for how many seconds that holds. A timer that has run out sets no limit.
func amend(_state: State, _drive: Drive) -> float:
	return Drive.FOR_NOW


## Whether the move would start or stop because of where a trial of the character has got to. It changes nothing.
func would_react(_trial: State) -> bool:
	return false


## Lets the seconds pass that the span really lasted.
func age(_state: State, _seconds: float) -> void:
	pass
