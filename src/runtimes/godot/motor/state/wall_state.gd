## What the wall slide and the wall jump remember.

const Platform = preload("../../level/platform.gd")

var sliding := false
## Whether a wall is near enough to jump off.
var at_wall := false
## Seconds since one was.
var since_wall := INF
## The way straight out from that wall; see State.bearing_of.
var bearing := 0.0
## The moving solid that the wall belongs to, or null.
var platform: Platform
## Whether the character is still rising from a wall jump.
var rising := false
## The way out from the wall of that jump.
var jump_bearing := 0.0
## Seconds for which the stick is still ignored after a wall jump.
var lock_left := 0.0
