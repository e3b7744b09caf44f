package dev.footwork.workbench;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Fills the window in steps at the start. Styling a pane takes longer than several frames, so the 3D views play first,
 * and the other panes follow one frame apart. Each pane keeps its place while it is empty.
 */
final class Unveiling extends AnimationTimer {
    /** A pulse waits for the frame before it to be drawn, so by this one the views have drawn two frames. */
    private static final int PULSES_FOR_THE_VIEWS = 3;

    private final Deque<Runnable> steps = new ArrayDeque<>();
    private int pulses;

    /** Empties the panes. {@code done} runs a frame after the last one is full again. */
    Unveiling(List<Pane> panes, Runnable done) {
        for (Pane pane : panes) {
            List<Node> content = List.copyOf(pane.getChildren());
            pane.getChildren().clear();
            steps.add(() -> pane.getChildren().addAll(content));
        }
        steps.add(done);
    }

    @Override
    public void handle(long nanos) {
        if (++pulses >= PULSES_FOR_THE_VIEWS) {
            steps.remove().run();
        }
        if (steps.isEmpty()) {
            stop();
        }
    }
}
