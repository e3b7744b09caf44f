package dev.footwork.workbench;

import dev.footwork.files.LevelSource;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;

/** The level that the window was asked to open on. It is loaded while the window's frame is already showing. */
public interface FirstLevel {
    LevelSource source();

    LoadedLevel load(Progress progress) throws BadInputException;
}
