package dev.footwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.Library;
import dev.footwork.files.PresetSchema;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.groups.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Keeps the made parts of the manual current. With {@code -Dmanual.update} it makes them again first. */
class ManualTest {
    private static final Path DOCS = Path.of("docs");

    @BeforeAll
    static void updateIfAsked() throws IOException {
        if (Boolean.getBoolean("manual.update")) {
            Files.writeString(DOCS.resolve("settings.md"), SettingsPage.markdown());
            Files.writeString(DOCS.resolve("preset.schema.json"), PresetSchema.json());
            for (ManualChart chart : ManualChart.ALL) {
                Files.write(DOCS.resolve("images/" + chart.file() + ".png"), chart.png());
            }
        }
    }

    @Test
    void theSettingsPageIsCurrent() throws IOException {
        assertThat(Files.readString(DOCS.resolve("settings.md")))
                .as("run: mvn test -Dtest=ManualTest -Dmanual.update")
                .isEqualTo(SettingsPage.markdown());
        assertThat(Files.readString(DOCS.resolve("preset.schema.json"))).isEqualTo(PresetSchema.json());
    }

    @Test
    void everySettingExplainsItselfAndItsSliderHoldsItsDefault() {
        assertThat(Catalogue.ALL).allSatisfy(setting -> {
            assertThat(setting.about().feel()).endsWith(".");
            if (setting instanceof NumberSetting number) {
                assertThat(number.slider().contains(number.defaultValue())).isTrue();
                assertThat(number.accepts(number.slider().min())
                                && number.accepts(number.slider().max()))
                        .isTrue();
            }
        });
    }

    @Test
    void everyLinkLeadsSomewhereAndEveryPresetIsDescribed() throws IOException {
        try (Stream<Path> pages = Files.list(DOCS)) {
            for (Path page : Stream.concat(pages.filter(Files::isRegularFile), Stream.of(Path.of("README.md")))
                    .toList()) {
                Pattern.compile("]\\(([^):#]+)[)#]")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link ->
                                assertThat(page.resolveSibling(link.group(1))).exists());
            }
        }
        assertThat(Files.readString(DOCS.resolve("presets.md")))
                .contains(Library.PRESETS.stream().map(name -> "`" + name + "`").toList());
    }
}
