package dev.footwork.workbench.viewport.marks;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Side;
import dev.footwork.workbench.style.Views;
import dev.footwork.workbench.viewport.shapes.LabelSpace;
import dev.footwork.workbench.viewport.shot.Apex;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/**
 * The height of an apex, with a tick that points at it. Both stand to one side of the body, which falls through the
 * apex's own place.
 */
public final class ApexLabel extends HBox {
    /** The tick starts this many of the body's radii from the apex, which clears the arms too. */
    private static final double RADII_ASIDE = 1.25;

    private final Label height = Views.label("", "apex-label");
    private final boolean onLeft;

    public ApexLabel(Side side, boolean onLeft) {
        this.onLeft = onLeft;
        Region tick = new Region();
        tick.getStyleClass().add("apex-tick");
        getChildren().setAll(onLeft ? List.of(height, tick) : List.of(tick, height));
        setAlignment(Pos.CENTER);
        setManaged(false);
        setMouseTransparent(true);
        Views.tint(this, side);
    }

    /** It hides if there is no apex, or no room for it. */
    public void show(Optional<Apex> apex, LabelSpace space) {
        setVisible(false);
        apex.ifPresent(top -> {
            double aside = (onLeft ? -RADII_ASIDE : RADII_ASIDE) * top.radius();
            space.pixelOf(top.moment().bodyBase().fma(aside, space.camera.right()))
                    .ifPresent(at -> {
                        height.setText(Decimals.fixed(top.rise(), 2) + " m");
                        applyCss();
                        autosize();
                        space.put(this, at.x - (onLeft ? getWidth() : 0), at.y - getHeight() / 2);
                    });
        });
    }
}
