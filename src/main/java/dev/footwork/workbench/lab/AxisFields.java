package dev.footwork.workbench.lab;

import dev.footwork.lab.solve.Sweep;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;

/** One axis of a sweep: a setting, the two ends and a count. */
final class AxisFields {
    private static final int USUAL_COUNT = 25;

    private final MenuButton chooser = new MenuButton();
    private final TextField from = field("From");
    private final TextField to = field("To");
    private final TextField count = field("Points");
    private final boolean optional;
    private final Runnable changed;
    private Optional<NumberSetting> setting = Optional.empty();

    AxisFields(boolean optional, Runnable changed) {
        this.optional = optional;
        this.changed = changed;
        chooser.getStyleClass().add("axis-setting");
        chooser.setId(optional ? "up" : "across");
        count.setText(Integer.toString(USUAL_COUNT));
        Stream.of(from, to, count).forEach(field -> field.setOnAction(event -> changed.run()));
    }

    Node[] nodes() {
        return new Node[] {
            chooser,
            Views.label("from", "caption"),
            from,
            Views.label("to", "caption"),
            to,
            Views.label("in", "caption"),
            count,
            Views.label("points", "caption")
        };
    }

    /** Lists the settings by group. The chosen one stays if it is among them. */
    void offer(List<NumberSetting> choices, NumberSetting otherwise) {
        chooser.getItems()
                .setAll(optional ? List.of(Views.item("Nothing: a curve", () -> pick(Optional.empty()))) : List.of());
        for (SettingGroup group : Catalogue.GROUPS) {
            Menu menu = new Menu(group.title());
            choices.stream()
                    .filter(group.settings()::contains)
                    .forEach(choice ->
                            menu.getItems().add(Views.item(choice.label(), () -> pick(Optional.of(choice)))));
            if (!menu.getItems().isEmpty()) {
                chooser.getItems().add(menu);
            }
        }
        if (setting.filter(choices::contains).isEmpty()) {
            show(Optional.of(otherwise));
        }
    }

    Optional<Sweep.Axis> axis() throws InvalidSettingException {
        return setting.isEmpty()
                ? Optional.empty()
                : Optional.of(Sweep.Axis.parse(setting.get(), from.getText(), to.getText(), count.getText()));
    }

    private void pick(Optional<NumberSetting> chosen) {
        show(chosen);
        changed.run();
    }

    private void show(Optional<NumberSetting> chosen) {
        setting = chosen;
        chooser.setText(chosen.map(Catalogue::fullLabel).orElse("Nothing: a curve"));
        Stream.of(from, to, count).forEach(field -> field.setDisable(chosen.isEmpty()));
        chosen.ifPresent(number -> {
            from.setText(Decimals.shortest(number.slider().min()));
            to.setText(Decimals.shortest(number.slider().max()));
        });
    }

    private static TextField field(String name) {
        TextField field = new TextField();
        field.setAccessibleText(name);
        field.setPrefColumnCount(4);
        return field;
    }
}
