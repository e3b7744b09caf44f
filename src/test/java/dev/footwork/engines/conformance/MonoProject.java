package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.engines.Export;
import dev.footwork.files.Library;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.Destination;
import dev.footwork.peers.PhysxServer;
import dev.footwork.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder with an export for Unity in it, which is built and run under Mono with a stand-in for UnityEngine. */
record MonoProject(Path folder) {
    /** Where in the project the export goes. */
    static final String EXPORT = "Assets/Footwork";

    private static final List<String> STAND_IN =
            List.of("Maths.cs", "Objects.cs", "Input.cs", "Pipe.cs", "Colliders.cs", "Physics.cs");

    /** A program that hangs is ended after so long, which also ends the serving of its queries. */
    private static final long PATIENCE_MINUTES = 30;

    /** Exports, and builds the stand-in and the runtime as assemblies of their own, as Unity would. */
    static MonoProject of(Path folder, String symbols) throws Exception {
        Programs.require(Programs.isInstalled("mcs") && Programs.isInstalled("mono"), "Mono, from mono-mcs");
        Export.of(Library.builtInPreset("impulse"), Destination.UNITY).write(folder.resolve(EXPORT));
        MonoProject project = new MonoProject(folder);
        project.compile(STAND_IN, "-target:library", "-out:UnityEngine.dll");
        project.compileRuntime(symbols);
        return project;
    }

    /** The symbols are those that Unity would define, with commas between them. */
    private void compileRuntime(String symbols) throws IOException, InterruptedException {
        String sources = "-recurse:" + EXPORT + "/*.cs";
        compile(List.of(), "-target:library", "-out:Footwork.dll", "-r:UnityEngine.dll", "-d:" + symbols, sources);
    }

    /** Builds one of the test's scripts as a program of the same name, with any others that it uses. */
    void build(String program, String... others) throws IOException, InterruptedException {
        compile(
                Stream.concat(Stream.of(program + ".cs", "Stage.cs"), Stream.of(others))
                        .toList(),
                "-out:" + program + ".exe",
                "-r:UnityEngine.dll,Footwork.dll",
                EXPORT + "/Files/Json.cs");
    }

    /** Runs a program while PhysX answers its queries, and returns its log. */
    String run(boolean preciseSweeps, String program, String... arguments) throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        List<String> command = Stream.concat(Stream.of("mono", program + ".exe"), Stream.of(arguments))
                .toList();
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(log.toFile())
                .start();
        CompletableFuture.delayedExecutor(PATIENCE_MINUTES, TimeUnit.MINUTES).execute(process::destroyForcibly);
        try {
            new PhysxServer(preciseSweeps).serve(process.getInputStream(), process.getOutputStream());
            assertThat(process.waitFor()).as(Files.readString(log)).isZero();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(log);
    }

    private void compile(List<String> scripts, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("mcs", "-optimize", "-warnaserror"));
        command.addAll(List.of(arguments));
        for (String script : scripts) {
            Files.writeString(folder.resolve(script), TextFiles.resource(MonoProject.class, "unity/" + script));
            command.add(script);
        }
        Programs.run(folder, command);
    }
}
