extends "jump_model.gd"
## Gives the body its whole speed at once.


func start(state: State) -> void:
	state.legs.rate = -speed_without_footing(state)
	state.phase = State.Phase.RISE
	state.jump.jumping = true


## From v^2 = 2 g h, where h is counted from however deep the legs are to the peak over the standing pose.
func speed_without_footing(state: State) -> float:
	var height := _preset.jump.height + state.legs.depth - state.legs.standing_depth
	return sqrt(2 * _preset.gravity.acceleration * maxf(0, height))
