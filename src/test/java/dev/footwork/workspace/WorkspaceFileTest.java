package dev.footwork.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.text.BadInputException;
import dev.footwork.lab.Probe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceFileTest {
    @Test
    void aScriptMayWriteAnIndexWithAPointAndLeaveNamesEmpty(@TempDir Path folder)
            throws IOException, BadInputException {
        Workspace read = WorkspaceFile.read(Files.writeString(folder.resolve("work.json"), """
                { format: 1, level: "flat", presets: { a: { format: 1 }, b: { format: 1 } }, take: 1.0,
                  takes: [{ format: 1, duration: 1, keys: [] }, { format: 1, name: null, duration: 2, keys: [] }],
                  probes: [{ name: "", from: [0, 0, 0], to: [0, 0, -2] }] }
                """));
        assertThat(read.take().take().duration()).isEqualTo(2);
        assertThat(read.take().name()).isEqualTo("Take");
        assertThat(read.probes()).extracting(Probe::name).containsExactly("Probe");
    }
}
