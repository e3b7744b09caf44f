package dev.footwork.workbench.shelf;

import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workbench.style.Views;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** The shelf's commands and their keys: 1 stands for A, and 2 for B. */
public final class ShelfMenu {
    private static final Sides<String> DIGITS = new Sides<>("1", "2");

    private ShelfMenu() {}

    public static List<MenuItem> items(Shelf shelf) {
        List<MenuItem> items = new ArrayList<>(List.of(new SeparatorMenuItem()));
        DIGITS.forEach((side, digit) ->
                items.add(item("Keep " + side + " on the shelf", "Shortcut+" + digit, () -> shelf.keep(side))));
        // Shift is held for a sprint, which must not stop a flip.
        DIGITS.forEach((side, digit) ->
                items.add(item("Next variation as " + side, "Ignore Shift+" + digit, () -> shelf.flip(side))));
        return items;
    }

    private static MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = Views.item(text, action);
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }
}
