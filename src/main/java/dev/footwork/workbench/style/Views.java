package dev.footwork.workbench.style;

import dev.footwork.replay.Side;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** What every view does with nodes and properties. */
public final class Views {
    /** The centre of a slider's thumb stops this many pixels short of each end. */
    public static final double THUMB_RADIUS = 7;

    private static final PseudoClass SIDE_A = PseudoClass.getPseudoClass("side-a");
    private static final PseudoClass SIDE_B = PseudoClass.getPseudoClass("side-b");
    private static final double TOOLTIP_WIDTH = 320;

    private Views() {}

    /** Loads the FXML file that shares the view's name and package, with the view as its controller. */
    public static Region load(Object view) {
        return load(view, Region.class);
    }

    public static <T> T load(Object view, Class<T> root) {
        FXMLLoader loader =
                new FXMLLoader(view.getClass().getResource(view.getClass().getSimpleName() + ".fxml"));
        loader.setControllerFactory(type -> view);
        try {
            return root.cast(loader.load());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Shows the node, or takes it out of the layout altogether. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Makes {@code -fw-side} a side's colour for this node and all inside it; with no side, the neutral one. */
    public static <N extends Node> N tint(N node, @Nullable Side side) {
        node.pseudoClassStateChanged(SIDE_A, side == Side.A);
        node.pseudoClassStateChanged(SIDE_B, side == Side.B);
        if (!node.getStyleClass().contains("tinted")) {
            node.getStyleClass().add("tinted");
        }
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    /**
     * Gives a node a tooltip. A tooltip is a whole window, so it is not made until the pointer first enters the node.
     */
    public static void explain(Node node, String text) {
        node.setAccessibleHelp(text);
        node.setOnMouseEntered(event -> {
            Tooltip.install(node, tooltip(text));
            node.setOnMouseEntered(null);
        });
    }

    /** With no share to follow the bar is set to zero, because an indeterminate bar animates even while hidden. */
    public static void showProgress(ProgressBar bar, Optional<ReadOnlyDoubleProperty> share) {
        bar.progressProperty().unbind();
        bar.setProgress(0);
        share.ifPresent(bar.progressProperty()::bind);
    }

    /**
     * A scroll pane keeps a picture of its content, and draws all of it again when any part changes. For content that
     * changes in every frame of a drag, it is much quicker to repaint just that part.
     */
    public static void repaintInParts(ScrollPane pane) {
        pane.skinProperty().subscribe(() -> pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    }

    public static boolean isTyping(Scene scene) {
        return scene.getFocusOwner() instanceof TextInputControl;
    }

    /** A field takes its text when it loses the focus, which a menu or a shortcut does not cause. */
    public static void finishTyping(Scene scene) {
        if (isTyping(scene)) {
            scene.getRoot().requestFocus();
        }
    }

    /** Adds one of several choices. A second click leaves it chosen. */
    public static void addSegment(SegmentedButton group, ToggleButton button, Runnable chosen) {
        button.setOnAction(event -> {
            button.setSelected(true);
            chosen.run();
        });
        group.getButtons().add(button);
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(TOOLTIP_WIDTH);
        tooltip.setShowDelay(Duration.seconds(0.5));
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    /** Fills a menu button with one item for each choice. */
    public static <T> void offer(MenuButton button, List<T> choices, Function<T, String> text, Consumer<T> chosen) {
        button.getItems()
                .setAll(choices.stream()
                        .map(choice -> item(text.apply(choice), () -> chosen.accept(choice)))
                        .toList());
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Pushes what follows it to the end of a row. */
    public static Region gap() {
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        return gap;
    }
}
