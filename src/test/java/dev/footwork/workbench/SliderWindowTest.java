package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Side;
import dev.footwork.testing.Tuning;
import java.util.List;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.junit.jupiter.api.Test;

class SliderWindowTest extends WindowFixture {
    private static final String THUMB = "#jump-airJumps .thumb";

    /** A crouch jump has no Height until it has an air jump, and that row lies above the slider. */
    @Test
    void aDraggedSliderStaysPutAndEndsWhereTheButtonCameUp() {
        robot.interact(() -> {
            models.presets().edit(List.of(Side.A), any -> Tuning.preset("crouch", "gravity.acceleration=21.2849"));
            models.presets().edit(List.of(Side.B), any -> Tuning.preset("crouch", "gravity.acceleration=30"));
        });
        assertThat(read(() -> text("#gravity-acceleration .other-value"))).isEqualTo("B 30");
        click("#jump .hyperlink");
        await(
                "the slider",
                () -> stage.getScene().lookup(THUMB) != null && boundsOf(THUMB).getWidth() > 0);
        Bounds start = read(() -> boundsOf(THUMB));
        double trackPixels = read(() -> boundsOf("#jump-airJumps .track").getWidth());

        send(MouseEvent.MOUSE_PRESSED, start, 0);
        send(MouseEvent.MOUSE_DRAGGED, start, trackPixels / 4);
        assertThat(read(this::airJumps)).isEqualTo(1);
        assertThat(read(() -> boundsOf(THUMB).getCenterY())).isEqualTo(start.getCenterY());

        send(MouseEvent.MOUSE_RELEASED, start, trackPixels);
        assertThat(read(this::airJumps)).isEqualTo(4);
        assertThat(read(() -> node("#jump-height").isVisible())).isTrue();
        robot.interact(models.history()::undo);
        assertThat(read(this::airJumps)).isZero();
    }

    private double airJumps() {
        return models.presets().settings().a().get(JumpSettings.AIR_JUMPS);
    }

    private Bounds boundsOf(String selector) {
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
        return node(selector).localToScene(node(selector).getLayoutBounds());
    }

    /** The robot cannot release a button without first reporting the movement, so these events are made here. */
    private void send(EventType<MouseEvent> type, Bounds from, double pixelsRight) {
        Point2D at = new Point2D(from.getCenterX() + pixelsRight, from.getCenterY());
        boolean held = !type.equals(MouseEvent.MOUSE_RELEASED);
        robot.interact(() -> {
            Node thumb = node(THUMB);
            PickResult pick = new PickResult(thumb, at.getX(), at.getY());
            Event.fireEvent(
                    thumb,
                    new MouseEvent(
                            type,
                            at.getX(),
                            at.getY(),
                            at.getX(),
                            at.getY(),
                            MouseButton.PRIMARY,
                            1,
                            false,
                            false,
                            false,
                            false,
                            held,
                            false,
                            false,
                            false,
                            false,
                            false,
                            pick));
        });
    }
}
