package dev.footwork.workbench.settings;

import dev.footwork.workbench.model.effect.Effects;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/**
 * The foot of the panel, which says what the setting under the pointer changes and spells out a warning. Its height is
 * fixed, so that neither can move a slider.
 */
final class Footnote extends VBox {
    private static final PseudoClass IDLE = PseudoClass.getPseudoClass("idle");
    private static final String INVITATION =
            "Point at a setting to see what it changes, or at the height chart to drag the jump into shape.";

    private final SettingsPanelModel model;
    private final Effects effects;
    private final Label effect = Views.label("", "effect");
    private final Label warning = Views.label("", "warning");

    Footnote(SettingsPanelModel model, Effects effects) {
        this.model = model;
        this.effects = effects;
        getStyleClass().add("footnote");
        getChildren().addAll(effect, warning);
        warning.setOnMouseEntered(event -> warning.setTooltip(Views.tooltip(String.join("\n\n", model.allWarnings()))));
        model.onChange(this::refresh);
        model.pointedProperty().addListener((property, old, subject) -> refresh());
        effects.sentenceProperty().subscribe(sentence -> refresh());
    }

    private void refresh() {
        List<String> warnings = model.allWarnings();
        boolean idle = model.pointedProperty().getValue().isEmpty();
        effect.setText(idle ? INVITATION : effects.sentenceProperty().getValue());
        effect.pseudoClassStateChanged(IDLE, idle);
        effect.setWrapText(warnings.isEmpty());
        Views.show(effect, !idle || warnings.isEmpty());
        Views.show(warning, !warnings.isEmpty());
        if (!warnings.isEmpty()) {
            warning.setText(warnings.get(0) + (warnings.size() > 1 ? " (" + (warnings.size() - 1) + " more)" : ""));
        }
    }
}
