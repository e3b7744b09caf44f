package dev.footwork.workbench.style;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;

/** The theme in use, for every window and for what is drawn without CSS. */
public record Skin(ObservableValue<Theme> theme, ObservableValue<Palette> palette) {
    public static Skin following(ObservableValue<Boolean> light) {
        ObservableValue<Theme> theme = light.map(isLight -> isLight ? Theme.LIGHT : Theme.DARK);
        ObjectProperty<Palette> palette = new SimpleObjectProperty<>();
        palette.bind(theme.map(Theme::palette));
        return new Skin(theme, palette);
    }

    /** The scene follows the theme from now on. */
    public void dress(Scene scene) {
        theme.subscribe(chosen -> chosen.applyTo(scene));
    }
}
