package dev.footwork.workbench.charts;

import dev.footwork.files.recording.Axes;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.fit.Fits;
import dev.footwork.workbench.style.Views;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Names a recording's line in the charts, and fits a side to it. */
final class FitBar extends HBox {
    private static final double PIXELS = 30;
    private static final int SCALE_COLUMNS = 4;

    private final TextField scale = new TextField();
    private final CheckBox zUp = new CheckBox("Z up");

    FitBar(Fits fits) {
        Label name = Views.label("", "game-name");
        Hyperlink status = new Hyperlink();
        status.getStyleClass().add("fit-status");
        status.setAccessibleText("What the fit found");
        status.textProperty().bind(fits.statusProperty());
        status.textProperty().subscribe(words -> Views.show(status, !words.isEmpty()));
        status.setOnAction(event -> fits.explain());
        status.setTooltip(Views.tooltip("The root mean square error. Click to see what the fit changed."));
        getStyleClass().add("fit-bar");
        setMinHeight(PIXELS);
        getChildren()
                .addAll(GameLegend.dashes(), name, button(Side.A, fits), button(Side.B, fits), status, Views.gap());
        addAxes(fits);
        fits.shownProperty()
                .subscribe(shown -> shown.map(Fits.Shown::recording).ifPresent(open -> {
                    name.setText(open.name());
                    show(open.axes());
                }));
    }

    private static Button button(Side side, Fits fits) {
        Button button = Views.tint(new Button("Fit " + side), side);
        button.setId("fit" + side);
        button.setMinWidth(USE_PREF_SIZE);
        button.setFocusTraversable(false);
        button.setTooltip(
                Views.tooltip("Changes " + side + " so that it moves like the recording. Undo takes it back."));
        button.setOnAction(event -> fits.fit(side));
        return button;
    }

    private void addAxes(Fits fits) {
        Runnable reread = () -> fits.reread(scale.getText(), zUp.isSelected());
        scale.setId("fitScale");
        scale.setPromptText("auto");
        scale.setAccessibleText("Scale");
        scale.setPrefColumnCount(SCALE_COLUMNS);
        scale.setTooltip(Views.tooltip("The metres in one unit of the file, such as 0.01 for centimetres. It is"
                + " negative if heights grow downward. With none, the header's unit counts, or else metres."));
        scale.setOnAction(event -> requestFocus());
        scale.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                reread.run();
            }
        });
        zUp.setMinWidth(USE_PREF_SIZE);
        zUp.setTooltip(Views.tooltip("The heights are in the column z, as Unreal and Blender have them."));
        zUp.setOnAction(event -> reread.run());
        Label title = Views.label("Scale");
        title.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(title, scale, zUp);
    }

    private void show(Axes axes) {
        scale.setText(
                axes.metresPerUnit().isPresent()
                        ? Decimals.shortest(axes.metresPerUnit().getAsDouble())
                        : "");
        zUp.setSelected(axes.zUp());
    }
}
