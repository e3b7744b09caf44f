## What a character has of the motion of platforms. Velocities are in metres a second.

const Platform = preload("../../level/platform.gd")

## The platform that the character moves with, and that its velocity is relative to; or null.
var carrier: Platform
## What the last carrier added to the velocity, until the next landing.
var inherited := Vector3.ZERO
## The level part of that, if air control is to leave it alone.
var drift := Vector3.ZERO
## Metres that platforms have moved the body too early in this tick. It goes back by that much at the tick's end.
var owed := Vector3.ZERO
## Degrees to the left that platforms have turned the character, in all.
var turned := 0.0


## Moves with this platform from now on, or with none.
func change_to(platform: Platform) -> void:
	carrier = platform
	inherited = Vector3.ZERO
	drift = Vector3.ZERO
