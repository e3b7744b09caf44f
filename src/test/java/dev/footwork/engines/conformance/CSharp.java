package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.Library;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The runtime for Unity under Mono, adapter included, with its queries answered by PhysX. It is not Unity itself.
 *
 * @param preciseSweeps which of PhysX's two kinds of sweep answers, since Unity does not say which it uses
 */
public record CSharp(boolean preciseSweeps) implements Engine {
    public static final CSharp ON_PHYSX = new CSharp(Boolean.getBoolean("physx.precise"));

    /** These run the code of the moves, the surfaces and the finely stepped walks, for the count of garbage. */
    private static final String MORE_SCENES = """
            dashes: acrobat
            chimney: acrobat
            pull-up: acrobat
            slide on to ice: acrobat
            glide: acrobat
            belt: quake timing.integration=exact
            pad: unreal-template timing.integration=exact
            """;

    @Override
    public String title() {
        return "C# on PhysX";
    }

    @Override
    public List<List<Row>> play(List<Case> cases, Path folder) throws Exception {
        MonoProject project = MonoProject.of(folder, "ENABLE_LEGACY_INPUT_MANAGER");
        project.build("Driver");
        Engine.writeCases(cases, folder);
        assertThat(project.run(preciseSweeps, "Driver")).doesNotContain("ERROR");
        return Engine.readRows(folder);
    }

    /** The mean of the bytes that a tick and a frame allocate in every scene, once Mono has compiled the code. */
    public double bytesPerTick(Path folder) throws Exception {
        List<Case> once = Stream.concat(
                        IntStream.range(0, Scenes.ALL.size())
                                .mapToObj(i -> Case.of(
                                        Scenes.ALL.get(i),
                                        Library.PRESETS.get(i % Library.PRESETS.size()) + " timing.tickRate=30")),
                        MORE_SCENES
                                .lines()
                                .map(line -> line.split(": "))
                                .map(parts -> Case.of(Scenes.named(parts[0]), parts[1] + " timing.tickRate=30")))
                .toList();
        List<List<Row>> rows = play(Stream.concat(once.stream(), once.stream()).toList(), folder);
        long bytes = Files.readAllLines(folder.resolve("garbage.txt")).stream()
                .skip(once.size())
                .mapToLong(Long::parseLong)
                .sum();
        return (double) bytes
                / rows.stream().skip(once.size()).mapToInt(List::size).sum();
    }

    @Override
    public String toString() {
        return title();
    }
}
