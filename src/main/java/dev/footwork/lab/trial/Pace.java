package dev.footwork.lab.trial;

import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import java.util.List;

/** How fast a jump is run at. */
public enum Pace {
    WALK("Walking"),
    SPRINT("Sprinting");

    public static final List<Pace> BOTH = List.of(values());

    private final String label;

    Pace(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The stick fully forward. */
    public MotorInput forward() {
        MotorInput input = new MotorInput();
        input.moveForward = 1;
        input.buttons.setHeld(Button.SPRINT, this == SPRINT);
        return input;
    }
}
