package dev.footwork.workbench.shelf;

import dev.footwork.motor.settings.Preset;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.shelf.Blend;
import dev.footwork.workbench.model.shelf.Blender;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The slider that blends two variations, under the menus that choose them. It shows once there are two. */
public final class BlendPane extends VBox {
    private static final int PERCENT_PER_KEY = 5;

    private final Blender blender;
    private final MenuButton from = end("blend-from", "Blend from");
    private final MenuButton to = end("blend-to", "Blend to");
    private final Slider slider = new Slider(0, Blend.WHOLE_PERCENT, 0);
    private final Label caption = Views.label("", "caption", "percent");
    private final SideButtons sides;

    public BlendPane(Blender blender, Shelf shelf, PresetEditor presets) {
        this.blender = blender;
        getStyleClass().add("blend");
        setMinWidth(USE_PREF_SIZE);
        sides = new SideButtons(
                "the blend",
                blender::giveTo,
                side -> side == blender.sideProperty().get() && blender.isInUse());
        getChildren().addAll(new HBox(from, caption, to), new HBox(slider, sides));
        connectSlider(presets.history());
        blender.sideProperty().subscribe(side -> Views.tint(slider, side));
        blender.percentProperty().subscribe(this::refresh);
        presets.slotsProperty().subscribe(this::refresh);
        blender.blendProperty().subscribe(this::showEnds);
        shelf.variationsProperty().subscribe(this::offerEnds);
    }

    private void connectSlider(History history) {
        HBox.setHgrow(slider, Priority.ALWAYS);
        slider.setAccessibleText("Blend");
        slider.setBlockIncrement(PERCENT_PER_KEY);
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> history.beginGesture());
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> history.endGesture());
        blender.percentProperty().subscribe(percent -> slider.setValue(percent));
        slider.valueProperty().subscribe((old, value) -> {
            int percent = Math.round(value.floatValue());
            if (percent != blender.percentProperty().get()) {
                blender.slideTo(percent);
            }
        });
    }

    private void offerEnds(List<Preset> all) {
        Views.offer(from, all, Shelf::title, blender::startAt);
        Views.offer(to, all, Shelf::title, blender::endAt);
    }

    private void showEnds(Optional<Blend> blend) {
        Views.show(this, blend.isPresent());
        blend.ifPresent(ends -> {
            from.setText(Shelf.title(ends.from()));
            to.setText(Shelf.title(ends.to()));
        });
        refresh();
    }

    private void refresh() {
        caption.setText(blender.isInUse() ? blender.percentProperty().get() + " %" : "Blend");
        sides.refresh();
    }

    private static MenuButton end(String id, String purpose) {
        MenuButton button = new MenuButton();
        button.setId(id);
        button.getStyleClass().addAll("quiet", "end");
        button.setMnemonicParsing(false);
        Views.explain(button, purpose);
        return button;
    }
}
