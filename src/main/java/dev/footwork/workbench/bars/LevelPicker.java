package dev.footwork.workbench.bars;

import dev.footwork.files.LevelSource;
import dev.footwork.files.LoadedLevel;
import dev.footwork.level.Landmark;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;

/** The menu of levels, and beside it the menu of the open level's stations. */
public final class LevelPicker {
    private final Levels levels;
    private final Pilot pilot;
    private final Runnable openFile;
    private final MenuButton level = new MenuButton();
    private final MenuButton station = new MenuButton("Go to");

    public LevelPicker(Levels levels, Pilot pilot, Runnable openFile) {
        this.levels = levels;
        this.pilot = pilot;
        this.openFile = openFile;
        level.setId("level");
        level.getStyleClass().add("picker");
        level.setMnemonicParsing(false);
        level.setAccessibleText("Level");
        station.setId("station");
        station.setMinWidth(Region.USE_PREF_SIZE);
        station.setAccessibleText("Go to a station");
        levels.currentProperty().subscribe(current -> {
            listLevels(current);
            listStations(current.level().stations());
        });
    }

    List<MenuButton> buttons() {
        return List.of(level, station);
    }

    /** The menu keeps every file that has been opened, with the options that it last had. */
    private void listLevels(LoadedLevel current) {
        List<LevelSource> offered = Stream.<LevelSource>concat(
                        Stream.of(BuiltInLevel.values()).map(LevelSource.BuiltIn::new), levels.files().stream())
                .toList();
        Views.offer(level, offered, LevelSource::title, levels::open);
        level.getItems().addAll(new SeparatorMenuItem(), Views.item("Open a file…", openFile));
        level.setText(current.level().name().replaceAll("\\s+", " "));
        level.setTooltip(
                current.source() instanceof LevelSource.FromFile source
                        ? Views.tooltip(source.file().toString())
                        : null);
    }

    private void listStations(List<Landmark> stations) {
        Views.offer(station, stations, Landmark::name, chosen -> pilot.goTo(chosen.spawn()));
        Views.show(station, !stations.isEmpty());
    }
}
