## What happened in the latest move. The mover reuses it.

## Metres that steps and snaps lifted the feet, beyond what slopes did. It is negative going down.
var step_rise := 0.0
## Whether a wall was in the way.
var blocked := false
## The share of a flight that was made before a floor or a ceiling ended it, or 1 if none did.
var share := 1.0
var hit_ceiling := false
## Of that floor or ceiling.
var normal := Vector3.UP


func clear() -> void:
	step_rise = 0
	blocked = false
	share = 1
	hit_ceiling = false
