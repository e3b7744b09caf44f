package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.engines.Export;
import dev.footwork.files.Library;
import dev.footwork.motor.settings.Destination;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files of an export for Unity, and what it does to those that are there already. */
class UnityExportTest {
    private static final String OUR_SCRIPT = "using System;\n\nnamespace Footwork\n{\n}\n";

    @TempDir
    Path project;

    private Path folder;
    private Export export;

    @BeforeEach
    void prepare() throws Exception {
        folder = project.resolve(MonoProject.EXPORT);
        export = Export.of(Library.builtInPreset("crouch"), Destination.UNITY);
    }

    @Test
    void everyFileAndFolderHasAGuidOfItsOwnThatIsTheSameInEveryProject() throws Exception {
        Path other = project.resolve("Packages/hero");
        export.write(folder);
        export.write(other);
        List<String> guids = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder).skip(1)) {
            for (Path asset :
                    files.filter(file -> !file.toString().endsWith(".meta")).toList()) {
                String meta = folder.relativize(asset) + ".meta";
                assertThat(folder.resolve(meta)).hasSameTextualContentAs(other.resolve(meta));
                List<String> lines = Files.readAllLines(folder.resolve(meta));
                assertThat(lines.contains("folderAsset: yes")).as(meta).isEqualTo(Files.isDirectory(asset));
                guids.add(lines.get(1));
            }
        }
        assertThat(guids).doesNotHaveDuplicates().allMatch(line -> line.matches("guid: [0-9a-f]{32}"));
        assertThat(folder.toFile().list())
                .contains("FootworkCharacter.cs", "package.json", "preset.json", "Footwork.asmdef");
        assertThat(export.clashes(folder)).isEmpty();
    }

    @Test
    void exportingOverTheFirstReleaseKeepsItsGuidsAndRemovesItsOldScripts() throws Exception {
        write(OUR_SCRIPT, "FootworkCharacter.cs", "Motor.cs", "Walk.cs", "Transitions.cs");
        write("guid: theirs", "FootworkCharacter.cs.meta", "preset.json.meta", "Walk.cs.meta");
        export.write(folder);
        assertThat(folder.resolve("FootworkCharacter.cs.meta")).hasContent("guid: theirs");
        assertThat(folder.resolve("preset.json.meta")).hasContent("guid: theirs");
        assertThat(folder.toFile().list())
                .contains("Footwork.asmdef")
                .doesNotContain("Walk.cs", "Walk.cs.meta", "Transitions.cs");
    }

    @Test
    void aGamesOwnScriptWithARetiredNameStays() throws Exception {
        export.write(folder);
        write("class Walk {}", "Walk.cs", "Walk.cs.meta");
        assertThat(export.clashes(folder)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hero.cs", "Enemies/Bat.cs", "Game.asmdef", "../Game.asmdef"})
    void theAssemblyDefinitionIsLeftOutWhereItWouldSplitAGamesScripts(String theirs) throws Exception {
        Files.createDirectories(folder);
        write("", theirs);
        export.write(folder);
        assertThat(folder.toFile().list())
                .contains("Motor.cs")
                .doesNotContain("Footwork.asmdef", "Footwork.asmdef.meta");
    }

    private void write(String text, String... names) throws IOException {
        for (String name : names) {
            Path file = folder.resolve(name).normalize();
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        }
    }
}
