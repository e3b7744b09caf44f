package dev.footwork.workbench.help;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the commands out of the menus as they are now, so that the search needs no list of its own. */
public final class CommandFindings {
    private CommandFindings() {}

    /** A picker's commands are listed under its accessible name. */
    public static Stream<Finding> of(List<Menu> menus, List<MenuButton> pickers) {
        return Stream.concat(
                menus.stream().flatMap(menu -> under(menu.getText(), "", menu.getItems())),
                pickers.stream().flatMap(picker -> under(picker.getAccessibleText(), "", picker.getItems())));
    }

    /** An item of a submenu, such as "A…", means nothing without the submenu's name, which {@code prefix} holds. */
    private static Stream<Finding> under(String place, String prefix, List<MenuItem> items) {
        return items.stream()
                .filter(item -> item.isVisible() && StringUtils.isNotBlank(item.getText()))
                .flatMap(item -> item instanceof Menu menu
                        ? under(place, prefix + menu.getText() + ": ", menu.getItems())
                        : Stream.of(finding(place, prefix + item.getText(), item)));
    }

    private static Finding finding(String place, String title, MenuItem item) {
        String key = item.getAccelerator() == null ? "" : item.getAccelerator().getDisplayText();
        if (isDisabled(item)) {
            return new Finding(title, place, key, "This has nothing to act on at the moment.", Optional.empty());
        }
        String note = item instanceof CheckMenuItem check ? (check.isSelected() ? "This is on." : "This is off.") : "";
        return new Finding(title, place, key, note, Optional.of(() -> choose(item)));
    }

    private static boolean isDisabled(@Nullable MenuItem item) {
        return item != null && (item.isDisable() || isDisabled(item.getParentMenu()));
    }

    /** Firing an item does not tick it, as a click does. */
    private static void choose(MenuItem item) {
        if (item instanceof CheckMenuItem check) {
            check.setSelected(!check.isSelected());
        } else if (item instanceof RadioMenuItem radio) {
            radio.setSelected(true);
        }
        item.fire();
    }
}
