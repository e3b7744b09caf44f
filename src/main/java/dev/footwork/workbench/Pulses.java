package dev.footwork.workbench;

import java.util.List;
import javafx.animation.AnimationTimer;

/** Spreads work over JavaFX's pulses, each of which makes one frame. Use it on the UI thread. */
final class Pulses {
    private Pulses() {}

    /** Runs a step at the start of a later pulse. A count of 1 is the next one. */
    static void after(int count, Runnable step) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long nanos) {
                if (++pulses == count) {
                    stop();
                    step.run();
                }
            }
        }.start();
    }

    /** Runs the first step now, and the others one pulse apart. */
    static void inTurn(List<Runnable> steps) {
        steps.get(0).run();
        if (steps.size() > 1) {
            after(1, () -> inTurn(steps.subList(1, steps.size())));
        }
    }
}
