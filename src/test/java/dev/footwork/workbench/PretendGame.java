package dev.footwork.workbench;

import dev.footwork.engines.Export;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.PresetFile;
import dev.footwork.files.TakeFile;
import dev.footwork.files.TraceCsv;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Does to a folder what an export and a running game do. */
public record PretendGame(Path folder) {
    public static PretendGame exported(Preset preset, Path folder) throws BadInputException {
        Export.of(preset, Destination.GODOT).write(folder);
        return new PretendGame(folder);
    }

    public Path presetFile() {
        return folder.resolve(Export.PRESET);
    }

    public Path traceFile() {
        return folder.resolve("recordings~/play.csv");
    }

    public Preset preset() {
        try {
            return PresetFile.read(presetFile());
        } catch (BadInputException e) {
            throw new AssertionError(e);
        }
    }

    public double jumpHeight() {
        return preset().settings().get(JumpSettings.HEIGHT);
    }

    /** Records a built-in take on a flat floor. */
    public void record(String takeName, Settings settings) throws BadInputException {
        Take take = Library.namedTake(takeName).take();
        Trace trace =
                Run.play(settings, LevelSource.loadBuiltIn(BuiltInLevel.FLAT).level(), take);
        String csv = IntStream.range(0, trace.rows())
                .mapToObj(row -> TraceCsv.row(trace, row))
                .collect(Collectors.joining("", TraceCsv.header(), ""));
        TextFiles.makeFolder(folder.resolve("recordings~"));
        TakeFile.write(
                traceFile().resolveSibling("play.take.json"), new NamedTake("Played in Godot", take, Optional.empty()));
        TextFiles.write(traceFile(), csv);
    }
}
