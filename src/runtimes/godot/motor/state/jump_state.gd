## What the jump rules remember. Times are in seconds.

## Longer than any time.
const NEVER := INF

## Since a press that is still asking for a jump.
var since_press := NEVER
## Whether that press has launched a jump already, and is kept only so that it can launch it again.
var press_used := false
## Since the feet were on walkable ground, unless they were thrown off it.
var since_ground := 0.0
## Spent on the ground since the latest landing.
var since_landing := NEVER
var since_launch := 0.0
var air_jumps_used := 0
## From a launch to the next touch-down.
var jumping := false
## Whether the button still shapes this jump.
var holding := false
var launch_speed := 0.0
var direction := Vector3.UP


## Ends the jump because something other than ground holds the character. That gives the air jumps back.
func interrupt() -> void:
	jumping = false
	holding = false
	air_jumps_used = 0
	since_ground = NEVER
