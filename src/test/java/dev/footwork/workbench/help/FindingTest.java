package dev.footwork.workbench.help;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingTest {
    private static final List<Finding> ALL = List.of(
            finding("Jump: Coyote time", "Forgives a late press at an edge."),
            finding("Overruler", ""),
            finding("Ruler marks", ""),
            finding("Ruler", ""),
            finding("Möbius strip", ""));

    @ParameterizedTest
    @CsvSource({
        "ruler, Ruler|Ruler marks|Overruler",
        "TIME coy, Jump: Coyote time",
        "late press, Jump: Coyote time",
        "mobius, Möbius strip",
        "ruler strip, ''"
    })
    void everyWordMustMatchAndTheClosestComesFirst(String query, String titles) {
        assertThat(Finding.matching(ALL, query).stream().map(Finding::title).collect(Collectors.joining("|")))
                .isEqualTo(titles);
    }

    @Test
    void aSettingThatThePanelWouldNotShowSaysWhy() {
        Sides<Settings> both = new Sides<>(Tuning.preset("impulse"), Tuning.preset("crouch"));
        assertThat(crouchDepth(both, Side.B).action()).isPresent();
        assertThat(crouchDepth(both, Side.A).action()).isEmpty();
        assertThat(crouchDepth(new Sides<>(both.a(), both.a()), Side.A).note())
                .startsWith("This applies only when jump.model is crouch.");
    }

    private static Finding crouchDepth(Sides<Settings> settings, Side edited) {
        return Finding.matching(
                        SettingFindings.of(settings, List.of(edited), any -> {}).toList(), "jump.crouchDepth")
                .get(0);
    }

    private static Finding finding(String title, String note) {
        return new Finding(title, "View", "", note, Optional.empty());
    }
}
