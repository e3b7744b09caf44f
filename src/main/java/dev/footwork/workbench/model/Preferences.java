package dev.footwork.workbench.model;

import dev.footwork.input.DrivingKey;
import dev.footwork.workspace.EditScope;
import dev.footwork.workspace.Habits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The user's habits, as properties. */
public final class Preferences {
    private static final int MOST_RECENT = 10;

    private final BooleanProperty lightTheme = new SimpleBooleanProperty();
    private final ObjectProperty<EditScope> editScope = new SimpleObjectProperty<>(EditScope.BOTH);
    private final ObjectProperty<Optional<Habits.Frame>> frame = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Habits.Shares> shares = new SimpleObjectProperty<>(Habits.Shares.FIRST);
    private final ReadOnlyObjectWrapper<List<String>> recent = new ReadOnlyObjectWrapper<>(List.of());
    private final ObjectProperty<Map<DrivingKey, String>> keys = new SimpleObjectProperty<>(Map.of());

    public BooleanProperty lightThemeProperty() {
        return lightTheme;
    }

    public ObjectProperty<EditScope> editScopeProperty() {
        return editScope;
    }

    public ObjectProperty<Optional<Habits.Frame>> frameProperty() {
        return frame;
    }

    public ObjectProperty<Habits.Shares> sharesProperty() {
        return shares;
    }

    public ReadOnlyObjectProperty<List<String>> recentProperty() {
        return recent.getReadOnlyProperty();
    }

    public ObjectProperty<Map<DrivingKey, String>> keysProperty() {
        return keys;
    }

    public void noteRecent(Path file) {
        recent.set(Stream.concat(Stream.of(file.toAbsolutePath().normalize().toString()), recent.get().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList());
    }

    public Habits capture() {
        return new Habits(lightTheme.get(), editScope.get(), frame.get(), shares.get(), recent.get(), keys.get());
    }

    public void restore(Habits habits) {
        lightTheme.set(habits.lightTheme());
        editScope.set(habits.editScope());
        frame.set(habits.frame());
        shares.set(habits.shares());
        recent.set(habits.recent());
        keys.set(habits.keys());
    }
}
