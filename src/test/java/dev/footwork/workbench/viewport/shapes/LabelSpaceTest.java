package dev.footwork.workbench.viewport.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.camera.CameraPose;
import javafx.geometry.Rectangle2D;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class LabelSpaceTest {
    /** With a right angle of view, 400 pixels span 20 m at a distance of 10 m. That is 20 pixels to the metre. */
    private final LabelSpace space = new LabelSpace(
            new CameraPose(new Vector3d(0, 0, 10), new Vector3d(0, 0, -1), new Vector3d(0, 1, 0), 90, 0, false),
            600,
            400);

    @Test
    void aLabelCoversNoEarlierOneAndIsNeverCutByTheEdge() {
        assertThat(space.claim(new Rectangle2D(10, 10, 50, 20))).isTrue();
        assertThat(space.claim(new Rectangle2D(59, 29, 50, 20))).isFalse();
        assertThat(space.claim(new Rectangle2D(10, 30 + LabelSpace.GAP, 50, 20)))
                .isTrue();
        assertThat(space.claim(new Rectangle2D(551, 10, 50, 20))).isFalse();
    }

    @Test
    void aLabelKeepsOffTheFigure() {
        // The body spans the pixels from 290 to 310 across, and from 160 to 200 down.
        space.keepClear(new Vector3d(), new Vector3d(0, 2, 0), 0.5);
        assertThat(space.claim(new Rectangle2D(309, 150, 50, 11))).isFalse();
        assertThat(space.claim(new Rectangle2D(311, 170, 50, 20))).isTrue();
    }
}
