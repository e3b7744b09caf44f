## What a dash remembers. Times are in seconds.

var dashing := false
var seconds_left := 0.0
## Since the end of the latest dash.
var since_end := INF
## Since a press that is still asking for a dash.
var since_press := INF
## The dash's direction; see State.bearing_of.
var bearing := 0.0
## Whether the dash was running along the ground when it was last asked.
var on_ground := false
var air_dashes_used := 0


## Ends a dash that is under way, and leaves the velocity as it is.
func stop() -> void:
	if dashing:
		dashing = false
		since_end = 0
