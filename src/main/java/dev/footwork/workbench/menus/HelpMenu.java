package dev.footwork.workbench.menus;

import dev.footwork.workbench.style.Views;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** The Help menu. */
public final class HelpMenu {
    private HelpMenu() {}

    public static Menu of(Runnable search, Runnable showKeys, Runnable showManual, Runnable showAbout) {
        return new Menu(
                "Help",
                null,
                item("Search commands and settings…", "Shortcut+P", search),
                new SeparatorMenuItem(),
                item("Keys and shortcuts", "F1", showKeys),
                item("Manual", "Shift+F1", showManual),
                new SeparatorMenuItem(),
                Views.item("About Footwork", showAbout));
    }

    private static MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = Views.item(text, action);
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }
}
