package dev.footwork.lab.trial;

import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import java.util.List;

/** Whether the run-up to a jump is made with or without sprinting. */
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

    /** Input with the stick pushed all the way forward, at this pace. */
    public MotorInput forward() {
        MotorInput input = new MotorInput();
        input.moveForward = 1;
        input.buttons.setHeld(Button.SPRINT, this == SPRINT);
        return input;
    }
}
