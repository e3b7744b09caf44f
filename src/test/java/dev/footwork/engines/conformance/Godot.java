package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.engines.Export;
import dev.footwork.files.Library;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.Destination;
import dev.footwork.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Headless Godot 4 with one of its physics engines. The variable FOOTWORK_GODOT names its program. */
enum Godot implements Engine {
    GODOT_PHYSICS("Godot Physics", "GodotPhysics3D"),
    JOLT("Godot with Jolt", "Jolt Physics");

    /** Where in the project the export goes. */
    static final String ADDON = "addons/footwork";

    /** Godot carries on after an error in a script, so a script that never gets to its end is stopped by this. */
    private static final int MOST_FRAMES = 500_000;

    /** Jolt says this of its own threads when the machine is busy. It changes no result. */
    private static final String BUSY_MACHINE = "WARNING: Jolt Physics job system exceeded.*";

    private final String title;
    private final String setting;

    Godot(String title, String setting) {
        this.title = title;
        this.setting = setting;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public List<List<Row>> play(List<Case> cases, Path folder) throws Exception {
        Export.of(Library.builtInPreset("impulse"), Destination.GODOT).write(folder.resolve(ADDON));
        Engine.writeCases(cases, folder);
        assertThat(run(folder, "driver.gd")).doesNotContain("ERROR", "WARNING");
        return Engine.readRows(folder);
    }

    /** Makes the folder a project, runs one of the test's scripts in it, and returns all that was printed. */
    String run(Path folder, String script, String... arguments) throws IOException, InterruptedException {
        String program = System.getenv("FOOTWORK_GODOT");
        Programs.require(program != null, "Godot 4, with FOOTWORK_GODOT set to its program");
        Files.writeString(
                folder.resolve("project.godot"),
                "config_version=5\n[physics]\n3d/physics_engine=\"%s\"\n".formatted(setting));
        Files.writeString(folder.resolve(script), TextFiles.resource(Godot.class, script));
        Stream<String> command = Stream.of(
                program, "--headless", "--fixed-fps", "30", "--quit-after", "" + MOST_FRAMES, "--script", script, "--");
        return Programs.run(folder, Stream.concat(command, Stream.of(arguments)).toList())
                .replaceAll(BUSY_MACHINE, "");
    }
}
