## The moves that a preset has on. It gathers their amendments, and hands them to the walk and the flight.

const Drive = preload("drive.gd")
const MotorParts = preload("motor_parts.gd")
const Move = preload("move.gd")
const State = preload("../../state.gd")

## Whether there are any. A call is dear in GDScript, so the integrators ask this first.
var are_on: bool
## The latest amendments.
var drive := Drive.new()

var _parts: MotorParts
## The most urgent first.
var _moves: Array[Move]


func _init(parts: MotorParts, moves: Array[Move]) -> void:
	_parts = parts
	_moves = moves
	are_on = not moves.is_empty()


## A move that turns the figure does so afresh each time, so the stick has it back the moment that the move ends.
func react(state: State) -> void:
	_parts.intent.face_stick(state)
	for move in _moves:
		move.react(state)


## Returns the seconds until the first amendment runs out. The most urgent move writes last, and so wins.
func amend(state: State) -> float:
	drive.clear()
	var seconds := Drive.FOR_NOW
	for i in range(_moves.size() - 1, -1, -1):
		var holds := _moves[i].amend(state, drive)
		if holds > State.TOLERANCE:
			seconds = minf(seconds, holds)
	_parts.walk.amend(drive.walk, drive.speed_cap)
	var fall_cap := INF if state.body.is_grounded() else drive.fall_cap
	_parts.flight.amend(drive.suspended, fall_cap)
	state.body.velocity.y = maxf(state.body.velocity.y, -fall_cap)
	return seconds


func would_react(trial: State) -> bool:
	for move in _moves:
		if move.would_react(trial):
			return true
	return false


func age(state: State, seconds: float) -> void:
	for move in _moves:
		move.age(state, seconds)
