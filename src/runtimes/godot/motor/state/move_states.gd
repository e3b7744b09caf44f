## What the ladder and water rules remember.

const Ladder = preload("../../level/ladder.gd")

## The ladder that is being climbed.
var ladder: Ladder
## 1 when it is climbed along its own toward, and -1 from the other side.
var side := 1
## True from a jump off a ladder until something holds the character again.
var pushed_off := false
## True during the rise of a jump out of water.
var climbing_out := false


func reset() -> void:
	pushed_off = false
	climbing_out = false
