## What the ladder and water rules and the moves remember.

## The move that a character is making. LEDGE is hanging from a ledge, or pulling up on to it.
enum MoveKind { NONE, DASH, WALL_SLIDE, LEDGE, DUCK, DUCK_SLIDE, GLIDE }
## Where the character is in a leap from water, in order. A jump starts one, and so can buoyancy.
enum Leap { NONE, CLIMBING_OUT, ALOFT, PLUNGING, SURFACING }

const DashState = preload("dash_state.gd")
const DuckState = preload("duck_state.gd")
const Ladder = preload("../../level/ladder.gd")
const LedgeState = preload("ledge_state.gd")
const WallState = preload("wall_state.gd")

## The ladder that is being climbed.
var ladder: Ladder
## 1 when it is climbed along its own toward, and -1 from the other side.
var side := 1
## True from a jump off a ladder until something holds the character again.
var pushed_off := false
var leap := Leap.NONE
## The most that a full stick gives during a leap, in metres a second. It is infinite once a bank is underfoot.
var pace := 0.0

var ledge := LedgeState.new()
var dash := DashState.new()
var wall := WallState.new()
var duck := DuckState.new()
var gliding := false


## The most urgent of the moves that are under way.
func current() -> MoveKind:
	if ledge.holding:
		return MoveKind.LEDGE
	if dash.dashing:
		return MoveKind.DASH
	if wall.sliding:
		return MoveKind.WALL_SLIDE
	if gliding:
		return MoveKind.GLIDE
	if duck.ducked:
		return MoveKind.DUCK_SLIDE if duck.sliding else MoveKind.DUCK
	return MoveKind.NONE


## Whether a move sets the whole velocity, which leaves nothing for a slide or a glide to do.
func is_taken_over() -> bool:
	return ledge.holding or dash.dashing


## Ends the moves, but not a climb or a swim.
func end_moves() -> void:
	ledge = LedgeState.new()
	dash = DashState.new()
	wall = WallState.new()
	duck = DuckState.new()
	gliding = false


func reset() -> void:
	pushed_off = false
	leap = Leap.NONE
	end_moves()
