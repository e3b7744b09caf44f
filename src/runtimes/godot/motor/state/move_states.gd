## What the ladder and water rules remember.

## Where the character is in a leap from water, in order. A jump starts one, and so can buoyancy.
enum Leap { NONE, CLIMBING_OUT, ALOFT, PLUNGING, SURFACING }

const Ladder = preload("../../level/ladder.gd")

## The ladder that is being climbed.
var ladder: Ladder
## 1 when it is climbed along its own toward, and -1 from the other side.
var side := 1
## True from a jump off a ladder until something holds the character again.
var pushed_off := false
var leap := Leap.NONE
## The most that a full stick gives during a leap, in metres a second. It is infinite once a bank is underfoot.
var pace := 0.0


func reset() -> void:
	pushed_off = false
	leap = Leap.NONE
