package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Dial;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.presets.MoveSettings;
import dev.footwork.workbench.model.presets.SettingWords;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A slider and a number field. Where A and B differ, they show one side, in its colour, and a mark shows the other. */
final class DialRow extends Row {
    /** The significant digits that are shown of a derived value. */
    private static final int DERIVED_DIGITS = 3;

    private final Dial dial;
    private final Settings defaults;
    private final Notices notices;
    private final MarkedSlider slider;
    private final TextField field = new TextField();
    private final HBox number;
    private String shownText = "";
    private double shownValue;

    DialRow(Setting<?> setting, Dial dial, SettingsPanelModel model, Notices notices) {
        super(
                new SettingsPanelModel.Subject(setting, Optional.of(dial)),
                dial == setting ? help(setting) : dial.feel(),
                model);
        this.dial = dial;
        this.notices = notices;
        defaults = MoveSettings.defaultsFor(setting);
        slider = new MarkedSlider(dial, MoveSettings.isSwitch(setting), this::turn);
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> model.beginDrag());
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> model.endDrag());
        field.setAccessibleText(dial.label());
        field.setOnAction(event -> node.requestFocus());
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.setText(shownText);
                node.requestFocus();
            }
        });
        field.focusedProperty().addListener((property, old, focused) -> {
            if (focused) {
                // The click that brought the focus places the caret after this, so selecting has to wait.
                Platform.runLater(field::selectAll);
            } else {
                commitTyped();
            }
            showNumber();
        });
        number = new HBox(field, Views.label(dial.unit().symbol(), "unit"));
        number.getStyleClass().add("number");
        number.setMinWidth(Region.USE_PREF_SIZE);
        setEditors(slider, number);
        if (dial != setting) {
            node.setId(node.getId() + "-" + dial.label().replace(' ', '-').toLowerCase(Locale.ROOT));
        }
    }

    @Override
    void showValues(List<Side> edited, Sides<Settings> settings) {
        Side side = edited.get(0);
        double value = dial.read(settings.get(side));
        double other = dial.read(settings.get(side.other()));
        boolean differs = other != value && MoveSettings.applies(setting, settings.get(side.other()));
        if (differs) {
            Views.tint(node, side);
        }
        slider.show(value);
        slider.mark(side.other(), other, differs);
        slider.nameMark(differs && edited.size() > 1 ? side.other() + " " + rounded(other) : "");
        shownValue = value;
        showNumber();
    }

    private String rounded(double value) {
        return SettingWords.number(dial == setting ? value : Decimals.round(value, DERIVED_DIGITS));
    }

    /** A setting shows all its digits while it is being typed. */
    private void showNumber() {
        String text = dial == setting && field.isFocused() ? Decimals.shortest(shownValue) : rounded(shownValue);
        if (!text.equals(shownText)) {
            shownText = text;
            field.setText(text);
        }
    }

    @Override
    List<String> warnings() {
        return dial == setting ? super.warnings() : List.of();
    }

    @Override
    Settings reset(Settings settings) {
        return dial.turn(settings, dial.read(defaults));
    }

    @Override
    boolean isAtDefault(Settings settings) {
        return dial == setting
                ? dial.read(settings) == dial.read(defaults)
                : Decimals.round(dial.read(settings), DERIVED_DIGITS)
                        == Decimals.round(dial.read(defaults), DERIVED_DIGITS);
    }

    private void turn(double value) {
        model.edit(setting, settings -> dial.turn(settings, value));
        refresh();
    }

    private void commitTyped() {
        String typed = field.getText();
        field.setText(shownText);
        if (typed.equals(shownText)) {
            return;
        }
        try {
            double value = 0;
            for (Side side : model.editedSides(setting)) {
                value = dial.check(model.presets().settings().get(side), typed);
            }
            notices.dismissProblem();
            turn(value);
        } catch (InvalidSettingException e) {
            notices.complain(e.getMessage());
        }
    }
}
