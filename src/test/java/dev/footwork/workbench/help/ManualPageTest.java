package dev.footwork.workbench.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualPageTest {
    @Test
    void everyPageIsBundledAndLinksLeadBetweenThem() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            assertThat(files.map(file -> "docs/" + file.getFileName()).filter(name -> name.endsWith(".md")))
                    .isNotEmpty()
                    .allSatisfy(
                            name -> assertThat(ManualPage.FRONT.follow(name)).isPresent());
        }
        ManualPage window = ManualPage.FRONT.follow("docs/window.md").orElseThrow();
        assertThat(window.follow("tutorial.md#glossary")).contains(page("docs/tutorial.md#glossary"));
        assertThat(window.follow("#controls")).contains(page("docs/window.md#controls"));
        assertThat(window.file("images/probe.png")).isPresent();
        assertThat(window.follow("../presets")).isEmpty();
    }

    private static ManualPage page(String address) {
        return new ManualPage(URI.create(address));
    }
}
