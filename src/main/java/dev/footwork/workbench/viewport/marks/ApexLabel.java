package dev.footwork.workbench.viewport.marks;

import dev.footwork.camera.CameraPose;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Side;
import dev.footwork.workbench.style.Views;
import dev.footwork.workbench.viewport.shot.Apex;
import java.util.Optional;
import javafx.scene.control.Label;

/** The height of an apex, written beside its ring. */
public final class ApexLabel extends Label {
    /** It stands this far from the ring's centre, in metres. */
    private static final double OFFSET = 0.42;

    private final boolean onLeft;

    public ApexLabel(Side side, boolean onLeft) {
        this.onLeft = onLeft;
        getStyleClass().add("apex-label");
        setMouseTransparent(true);
        Views.tint(this, side);
    }

    /** It hides if there is no apex, or if it would not fit in a view of this size. */
    public void show(Optional<Apex> apex, CameraPose camera, double width, double height) {
        setVisible(false);
        apex.ifPresent(top -> camera.project(top.moment().bodyBase().fma(onLeft ? -OFFSET : OFFSET, camera.right()))
                .ifPresent(point -> {
                    setText(Decimals.fixed(top.rise(), 2) + " m");
                    double x = width / 2 + point.x * height - (onLeft ? getWidth() : 0);
                    double y = height / 2 - point.y * height - getHeight() / 2;
                    setTranslateX(Math.rint(x));
                    setTranslateY(Math.rint(y));
                    setVisible(x > 0 && y > 0 && x + getWidth() < width && y + getHeight() < height);
                }));
    }
}
