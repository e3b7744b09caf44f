## What happened inside the latest tick. The motor reuses it.

## The length of the tick.
var seconds := 1.0 / 60
## Seconds of it that have been played so far.
var elapsed := 0.0
## Seconds of those that the turn rules count as spent on the ground.
var seconds_on_ground := 0.0
## Whether the character boarded or left a platform, and so was moved by more than its own walk.
var changed_carrier := false
## Whether the feet left the ground for a jump, or a jump began in the air, on a ladder or in water.
var jumped := false
var landed := false
## How fast the body was coming down when it landed, in metres a second.
var landing_speed := 0.0
## Whether a moving solid left no room.
var crushed := false


func clear() -> void:
	elapsed = 0
	seconds_on_ground = 0
	changed_carrier = false
	jumped = false
	landed = false
	crushed = false
