## What a hold on a ledge remembers. A pull-up goes straight up, and then straight in over the edge.

var holding := false
## Whether the pull-up goes on whatever the stick does.
var committed := false
## The way in over the edge; see State.bearing_of.
var bearing := 0.0
## Seconds of pulling that are left until the feet are level with the top, and of going in after that.
var rise_left := 0.0
var over_left := 0.0
## In metres a second.
var rise_speed := 0.0
var over_speed := 0.0
## Seconds for which a character that has let go will not take hold again.
var rest_left := 0.0
