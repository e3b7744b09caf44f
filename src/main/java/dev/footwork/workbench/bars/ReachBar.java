package dev.footwork.workbench.bars;

import dev.footwork.report.ReachPaint;
import dev.footwork.workbench.model.reach.ReachTool;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.style.Views;
import dev.footwork.workbench.viewport.scenery.ReachNode;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.controlsfx.control.SegmentedButton;

/** The strip of the reach tool: what to paint, the key to the colours, and the places that are worth a look. */
public final class ReachBar {
    private static final int MOST_PLACES = 20;
    private static final double SWATCH_PIXELS = 10;

    public final HBox root = new HBox();

    private final ReachTool tool;

    public ReachBar(LevelTools tools, ReachTool tool) {
        this.tool = tool;
        root.setId("reach-bar");
        ToolStrip.follow(
                root,
                tools,
                LevelTools.Tool.REACH,
                () -> root.getChildren().addAll(choice(), key(), Views.gap(), keep(), places()));
    }

    private SegmentedButton choice() {
        SegmentedButton choice = new SegmentedButton();
        choice.getStyleClass().add("layouts");
        choice.setMinWidth(Region.USE_PREF_SIZE);
        ToggleButton each = new ToggleButton("Each side");
        ToggleButton difference = new ToggleButton("A against B");
        difference.setId("reach-difference");
        Views.addSegment(choice, each, () -> tool.comparingProperty().set(false));
        Views.addSegment(choice, difference, () -> tool.comparingProperty().set(true));
        each.setSelected(true);
        return choice;
    }

    private HBox key() {
        HBox key = new HBox();
        key.getStyleClass().add("block-fields");
        tool.comparedProperty()
                .subscribe(compared -> key.getChildren()
                        .setAll((compared ? ReachPaint.OF_TWO : ReachPaint.OF_ONE)
                                .stream().map(ReachBar::swatch).toList()));
        return key;
    }

    private static Label swatch(ReachPaint paint) {
        Label label = Views.label(paint.label(), "caption");
        label.setGraphic(new Rectangle(SWATCH_PIXELS, SWATCH_PIXELS, ReachNode.colourOf(paint)));
        label.setMinWidth(Region.USE_PREF_SIZE);
        Views.explain(label, paint.meaning());
        return label;
    }

    private Button keep() {
        Button keep = new Button("Keep in reach");
        keep.setId("reach-keep");
        keep.setMinWidth(Region.USE_PREF_SIZE);
        keep.setOnAction(event -> tool.keep());
        Views.explain(keep, "Pin the jumps of this way, so that solves keep them possible");
        tool.showsAWayProperty().subscribe(shown -> Views.show(keep, shown));
        return keep;
    }

    private MenuButton places() {
        MenuButton places = new MenuButton();
        places.setId("reach-places");
        places.setMinWidth(Region.USE_PREF_SIZE);
        Views.explain(places, "What only one side reaches, and the traps, largest first");
        tool.sightsProperty().subscribe(sights -> {
            places.setText(sights.size() == 1 ? "1 place" : sights.size() + " places");
            places.getItems()
                    .setAll(sights.stream()
                            .limit(MOST_PLACES)
                            .map(this::itemFor)
                            .toList());
            Views.show(places, !sights.isEmpty());
        });
        return places;
    }

    private MenuItem itemFor(ReachTool.Sight sight) {
        MenuItem item = new MenuItem(sight.text());
        item.setOnAction(event -> tool.flyTo(sight));
        return item;
    }
}
