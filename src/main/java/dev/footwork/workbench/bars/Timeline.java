package dev.footwork.workbench.bars;

import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Run;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.style.Views;
import java.util.function.DoubleConsumer;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** The time cursor as a slider, with a flag over it at each end of the loop. */
final class Timeline extends Pane {

    private static final double FLAG_PIXELS = 10;
    private static final double LOOP_PIXELS = 3;

    private final Player player;
    private final Slider slider = new Slider();
    private final Region loop = new Region();
    private final Region start;
    private final Region end;
    private boolean showing;

    Timeline(Player player, Review review) {
        this.player = player;
        start = flag("loop-start", "Drag to start the loop here ([)", review::loopFrom);
        end = flag("loop-end", "Drag to end the loop here (])", review::loopUntil);
        loop.getStyleClass().add("loop-range");
        loop.setManaged(false);
        loop.setMouseTransparent(true);
        slider.setId("timeline");
        slider.setAccessibleText("Time");
        slider.setManaged(false);
        slider.valueProperty().addListener((property, old, time) -> {
            if (!showing) {
                player.seek(time.doubleValue());
            }
        });
        getChildren().addAll(slider, loop, start, end);
    }

    void draw() {
        showing = true;
        slider.setMax(Math.max(Run.TIME_TOLERANCE, player.duration()));
        slider.setBlockIncrement(TimingSettings.tickSeconds(player.settings().get(player.leader())));
        slider.setValue(player.time());
        showing = false;
        Range range = player.transport().loopWithin(slider.getMax());
        double left = pixelOf(range.min());
        double right = pixelOf(range.max());
        start.resizeRelocate(left - FLAG_PIXELS, 2, FLAG_PIXELS, FLAG_PIXELS);
        end.resizeRelocate(right, 2, FLAG_PIXELS, FLAG_PIXELS);
        loop.resizeRelocate(left, 2, right - left, LOOP_PIXELS);
        loop.setVisible(player.transport().loopProperty().get().isPresent());
        start.setVisible(!player.isLive());
        end.setVisible(!player.isLive());
    }

    @Override
    protected void layoutChildren() {
        double height = slider.prefHeight(-1);
        slider.resizeRelocate(0, Math.rint((getHeight() - height) / 2), getWidth(), height);
    }

    private Region flag(String styleClass, String advice, DoubleConsumer moved) {
        Region flag = new Region();
        flag.getStyleClass().addAll("loop-flag", styleClass);
        flag.setManaged(false);
        flag.setPickOnBounds(true);
        Tooltip.install(flag, Views.tooltip(advice));
        flag.setOnMouseDragged(event -> {
            double x = sceneToLocal(event.getSceneX(), 0).getX();
            moved.accept(new Range(0, 1).clamp((x - Views.THUMB_RADIUS) / trackPixels()) * player.duration());
        });
        return flag;
    }

    private double pixelOf(double seconds) {
        return Math.rint(Views.THUMB_RADIUS + trackPixels() * seconds / slider.getMax());
    }

    private double trackPixels() {
        return getWidth() - 2 * Views.THUMB_RADIUS;
    }
}
