package dev.footwork.workbench.charts;

import dev.footwork.lab.MetricGroup;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Sides;
import dev.footwork.report.chart.TraceChart;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.measure.Shaping;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.view.Stretch;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.layout.Region;

/** What lies over the curves and is not drawn with them: the loop, the lit parts of the take, and the handles. */
public final class ChartMarks extends Group {
    private static final PseudoClass RESTING = PseudoClass.getPseudoClass("resting");

    private final Player player;
    private final ObservableValue<List<Stretch>> lit;
    private final Sides<JumpHandles> handles;
    private final Region loop = Sheet.mark("loop-shade");
    private final Group litShades = new Group();

    public ChartMarks(Player player, ObservableValue<List<Stretch>> lit, Measurements measurements, Shaping shaping) {
        this.player = player;
        this.lit = lit;
        handles = Sides.of(side -> new JumpHandles(side, measurements.resultsProperty(MetricGroup.JUMP), shaping));
        setManaged(false);
        getChildren().addAll(loop, litShades, handles.a(), handles.b());
        lit.subscribe(parts -> litShades
                .getChildren()
                .setAll(parts.stream().map(part -> Sheet.mark("lit-shade")).toList()));
    }

    boolean isDragging() {
        return handles.stream().anyMatch(JumpHandles::isDragging);
    }

    /** @param pointerX where the pointer is, if it is over the chart */
    void show(Drawing drawing, OptionalDouble pointerX) {
        boolean overTime = drawing.chart() instanceof TraceChart;
        Optional<Range> range = player.transport().loopProperty().get().filter(any -> overTime);
        loop.setVisible(range.isPresent());
        range.ifPresent(shown -> drawing.cover(loop, shown.min(), shown.max()));
        litShades.setVisible(overTime);
        for (int i = 0; i < lit.getValue().size(); i++) {
            Stretch part = lit.getValue().get(i);
            drawing.cover((Region) litShades.getChildren().get(i), part.from(), part.to());
        }
        showHandles(drawing, pointerX);
    }

    /** They show under the pointer, and more quietly on the first jump while the take is paused. */
    private void showHandles(Drawing drawing, OptionalDouble pointerX) {
        // In live play the curves scroll, and what has been played does not change with the settings.
        boolean offered = !player.isLive()
                && !isDragging()
                && (pointerX.isPresent() || !player.transport().isRunning());
        handles.stream().forEach(side -> {
            if (offered || side.isDragging()) {
                side.pseudoClassStateChanged(RESTING, offered && pointerX.isEmpty());
                side.show(drawing, pointerX.orElse(0));
            } else {
                side.setVisible(false);
            }
        });
    }
}
