package dev.footwork.workbench.shelf;

import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.shelf.JumpCurves;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workbench.style.Views;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One variation on the shelf: its jump, its name, and the sides that play with it. */
final class VariationCard extends HBox {
    private final SideButtons sides;

    /** A click on the thumbnail gives the variation to the {@code leader}. */
    VariationCard(Preset variation, JumpCurves curves, VariationActions actions, Supplier<Side> leader) {
        Shelf shelf = actions.shelf();
        getStyleClass().add("variation");
        setMinWidth(USE_PREF_SIZE);
        sides = new SideButtons(
                Shelf.title(variation),
                side -> shelf.put(side, variation),
                side -> shelf.on(side).map(Preset::settings).equals(Optional.of(variation.settings())));
        Thumbnail thumbnail = new Thumbnail(variation, curves);
        thumbnail.setOnMouseClicked(event -> shelf.put(leader.get(), variation));
        Views.explain(thumbnail, (variation.description() + "\nClick to play it as the leader.").strip());
        Button name = nameButton(variation, actions);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox top = new HBox(name, menu(variation, actions));
        getChildren().addAll(thumbnail, new VBox(top, new HBox(sides, thumbnail.apexLabel())));
    }

    void refresh() {
        sides.refresh();
    }

    private static Button nameButton(Preset variation, VariationActions actions) {
        Button name = new Button(Shelf.title(variation));
        name.getStyleClass().addAll("quiet", "name");
        name.setMnemonicParsing(false);
        name.setOnAction(event -> actions.rename(variation));
        Views.explain(name, Shelf.title(variation) + "\nClick to rename it.");
        return name;
    }

    private static MenuButton menu(Preset variation, VariationActions actions) {
        MenuButton menu = new MenuButton();
        menu.getStyleClass().addAll("quiet", "actions");
        menu.setMinWidth(USE_PREF_SIZE);
        menu.setAccessibleText("More for " + Shelf.title(variation));
        menu.getItems().setAll(actions.menuFor(variation));
        return menu;
    }
}
