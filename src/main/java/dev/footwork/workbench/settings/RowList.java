package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.groups.LegResponse;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The rows of one group or move, and a link to those that are tucked away. */
final class RowList {
    private static final PseudoClass WARNED = PseudoClass.getPseudoClass("warned");

    final VBox node = new VBox();

    /** Its owner puts this beside the title. */
    final Hyperlink more = new Hyperlink();

    private final String name;
    private final SettingsPanelModel model;
    private final List<Place> places = new ArrayList<>();

    RowList(String name, List<Setting<?>> settings, SettingsPanelModel model, Notices notices) {
        this.name = name;
        this.model = model;
        for (Setting<?> setting : settings) {
            places.add(new Place(setting, () -> rowFor(setting, model, notices)));
            if (setting.equals(LegSettings.DAMPING)) {
                Stream.of(LegResponse.values())
                        .forEach(dial ->
                                places.add(new Place(setting, () -> new DialRow(setting, dial, model, notices))));
            }
        }
        more.getStyleClass().add("more");
        more.setOnAction(event -> {
            if (!model.expanded().remove(name)) {
                model.expanded().add(name);
            }
        });
    }

    /** No row comes or goes during a drag, because it would move the slider from under the pointer. */
    void refresh() {
        if (!model.draggingProperty().get()) {
            chooseRows();
        }
        places.forEach(Place::refresh);
    }

    private void chooseRows() {
        boolean expanded = model.expanded().contains(name);
        List<Place> offered =
                places.stream().filter(place -> model.isOffered(place.setting)).toList();
        List<Place> tucked = offered.stream()
                .filter(place -> model.isTuckedAway(place.setting))
                .toList();
        places.forEach(place -> place.show(offered.contains(place) && (expanded || !tucked.contains(place))));
        more.setText(expanded ? "Fewer" : tucked.size() + " more");
        more.pseudoClassStateChanged(WARNED, !expanded && tucked.stream().anyMatch(Place::isWarned));
        more.setVisible(!tucked.isEmpty());
        Views.show(node, !offered.isEmpty());
    }

    private static Row rowFor(Setting<?> setting, SettingsPanelModel model, Notices notices) {
        if (setting instanceof NumberSetting number) {
            return new DialRow(number, number, model, notices);
        }
        return setting instanceof FlagSetting flag
                ? new FlagRow(flag, model)
                : choiceRow((ChoiceSetting<?>) setting, model);
    }

    private static <E extends Enum<E>> Row choiceRow(ChoiceSetting<E> choice, SettingsPanelModel model) {
        return new ChoiceRow<>(choice, model);
    }

    /** Where a row goes. Most rows never show, and styling them would slow the start, so each is made on demand. */
    private final class Place {
        private final Setting<?> setting;
        private final Supplier<Row> maker;
        private @Nullable Row row;

        Place(Setting<?> setting, Supplier<Row> maker) {
            this.setting = setting;
            this.maker = maker;
        }

        boolean isWarned() {
            return !model.warnings(setting).isEmpty();
        }

        void show(boolean shown) {
            if (shown && row == null) {
                row = maker.get();
                long rowsAbove = places.stream()
                        .limit(places.indexOf(this))
                        .filter(above -> above.row != null)
                        .count();
                node.getChildren().add((int) rowsAbove, row.node);
            }
            if (row != null) {
                Views.show(row.node, shown);
            }
        }

        void refresh() {
            if (row != null && row.node.isVisible()) {
                row.refresh();
            }
        }
    }
}
