## What ducking remembers. How much lower the body is, is the body's own matter.

var ducked := false
## Whether the character has its feet down and the button held. A slide can start only as that begins.
var planted := false
var sliding := false
## How fast this slide loses speed on level ground, in metres a second squared.
var braking := 0.0
