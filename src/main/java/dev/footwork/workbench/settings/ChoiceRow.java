package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;

/** A menu of models. Where A and B differ, it names both. */
final class ChoiceRow<E extends Enum<E>> extends Row {
    private final ChoiceSetting<E> choice;
    private final MenuButton menu = new MenuButton();
    private final HBox shown = new HBox();
    private List<String> shownNames = List.of();

    ChoiceRow(ChoiceSetting<E> choice, SettingsPanelModel model) {
        super(new SettingsPanelModel.Subject(choice, Optional.empty()), help(choice), model);
        this.choice = choice;
        shown.getStyleClass().add("choice-values");
        menu.setGraphic(shown);
        menu.setMaxWidth(Double.MAX_VALUE);
        menu.setAccessibleText(choice.about().label());
        Views.offer(menu, choice.choices(), ChoiceRow::name, value -> model.set(choice, value));
        setEditors(menu);
    }

    @Override
    void showValues(List<Side> edited, Sides<Settings> settings) {
        List<String> names = edited.stream()
                .map(side -> name(settings.get(side).get(choice)))
                .distinct()
                .toList();
        if (names.equals(shownNames)) {
            return;
        }
        shownNames = names;
        shown.getChildren().clear();
        for (int i = 0; i < names.size(); i++) {
            Label label = Views.label(names.get(i), "choice-value");
            shown.getChildren().add(names.size() > 1 ? Views.tint(label, edited.get(i)) : label);
        }
    }

    @Override
    Settings reset(Settings settings) {
        return settings.with(choice, choice.defaultValue());
    }

    @Override
    boolean isAtDefault(Settings settings) {
        return settings.get(choice) == choice.defaultValue();
    }

    private static String name(Enum<?> value) {
        return value.name().charAt(0)
                + value.name().substring(1).replace('_', ' ').toLowerCase(Locale.ROOT);
    }
}
