package dev.footwork.workbench.panes;

import dev.footwork.workbench.style.Views;
import dev.footwork.workspace.Habits;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Lays out the four panes with dividers between them, or gives the whole window to one of them. */
public final class Panes {
    /** The parts of the window that can fill it. */
    public enum Part {
        VIEWS("Only the 3D views", KeyCode.F5, 0),
        CHARTS("Only the charts", KeyCode.F6, 490),
        METRICS("Only the metrics", KeyCode.F7, 324),
        SETTINGS("Only the settings", KeyCode.F8, 392);

        private final String command;
        private final KeyCode key;
        private final double leastPixelsWide;

        Part(String command, KeyCode key, double leastPixelsWide) {
            this.command = command;
            this.key = key;
            this.leastPixelsWide = leastPixelsWide;
        }
    }

    /** In pixels. The bars over and under the views need this much. */
    private static final double LEAST_WORK_WIDTH = 820;

    private final HBox root = new HBox();
    private final VBox work = new VBox();
    private final HBox analysis = new HBox();
    private final Map<Part, StackPane> parts = new EnumMap<>(Part.class);
    private final List<Divider> dividers;

    /** The part that has the window to itself, if one has. */
    private final ObjectProperty<Optional<Part>> filling = new SimpleObjectProperty<>(Optional.empty());

    /** Each part has its place from the start, and is empty until it is filled. */
    public Panes(ObjectProperty<Habits.Shares> shares) {
        for (Part part : Part.values()) {
            parts.put(part, new StackPane());
            part(part).setMinWidth(part.leastPixelsWide);
        }
        analysis.setId("analysis");
        work.setMinWidth(LEAST_WORK_WIDTH);
        root.setMinSize(0, 0);
        Divider settings = Divider.inRow(root, work, part(Part.SETTINGS), Habits.Shares.FIRST.settings());
        Divider below = Divider.inColumn(work, part(Part.VIEWS), analysis, Habits.Shares.FIRST.analysis());
        Divider metrics = Divider.inRow(analysis, part(Part.CHARTS), part(Part.METRICS), Habits.Shares.FIRST.metrics());
        dividers = List.of(settings, below, metrics);
        settings.share.set(shares.get().settings());
        below.share.set(shares.get().analysis());
        metrics.share.set(shares.get().metrics());
        dividers.forEach(divider -> divider.share.subscribe(
                () -> shares.set(new Habits.Shares(settings.share.get(), below.share.get(), metrics.share.get()))));
        filling.subscribe(this::arrange);
    }

    public Region root() {
        return root;
    }

    public void fill(Part part, Region content) {
        part(part).getChildren().setAll(content);
    }

    /** Whether a part is on the screen, and so worth drawing. */
    public boolean shows(Part part) {
        return part(part).isVisible() && part(part).getParent().isVisible();
    }

    /** Brings all the panes back if another part has the window to itself. */
    public void uncover(Part part) {
        filling.set(filling.get().filter(part::equals));
    }

    /** Gives the window to the views, or back to all the panes. */
    public void showOnlyTheViews(boolean only) {
        filling.set(only ? Optional.of(Part.VIEWS) : Optional.empty());
    }

    /** Gives the window to a part, or takes it back if that part has it. */
    public void toggle(Part part) {
        filling.set(Optional.of(part).filter(any -> !filling.get().equals(Optional.of(part))));
    }

    /**
     * Esc brings all the panes back. A filter sees the key even if a menu button with the focus would use it up.
     *
     * @param secret whether the hidden panes must stay hidden, as in a blind trial
     */
    public void install(Scene scene, BooleanSupplier secret) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !Views.isTyping(scene) && !secret.getAsBoolean()) {
                filling.set(Optional.empty());
            }
        });
    }

    public List<MenuItem> menuItems() {
        return Stream.of(Part.values()).map(this::itemFor).toList();
    }

    private MenuItem itemFor(Part part) {
        CheckMenuItem item = new CheckMenuItem(part.command);
        item.setAccelerator(new KeyCodeCombination(part.key));
        item.setOnAction(event -> toggle(part));
        filling.subscribe(chosen -> item.setSelected(chosen.equals(Optional.of(part))));
        return item;
    }

    private void arrange(Optional<Part> chosen) {
        parts.forEach((part, node) -> Views.show(node, chosen.orElse(part) == part));
        dividers.forEach(divider -> Views.show(divider, chosen.isEmpty()));
        Views.show(analysis, part(Part.CHARTS).isVisible() || part(Part.METRICS).isVisible());
        Views.show(work, part(Part.VIEWS).isVisible() || analysis.isVisible());
    }

    private StackPane part(Part part) {
        return Objects.requireNonNull(parts.get(part));
    }
}
