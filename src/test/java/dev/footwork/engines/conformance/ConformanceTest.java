package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.engines.runtime.Claims;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An exported character moves in a real engine as it does in the workbench. */
class ConformanceTest {
    private static final List<Case> CASES = Cases.quick();

    static List<Engine> engines() {
        return List.of(Godot.GODOT_PHYSICS, Godot.JOLT, CSharp.ON_PHYSX);
    }

    static List<String> claims() {
        return Claims.ALL.stream().map(Setting::key).toList();
    }

    @ParameterizedTest
    @MethodSource("engines")
    void everyCaseIsWithinItsLimits(Engine engine, @TempDir Path folder) throws Exception {
        assertThat(engine.judge(CASES, folder).stream().filter(verdict -> !verdict.passes()))
                .isEmpty();
    }

    /** A runtime that ignored the setting would play as if it were at its default. */
    @ParameterizedTest
    @MethodSource("claims")
    void someCaseFailsARuntimeThatIgnoresAClaimedSetting(String key) {
        Setting<?> setting = Catalogue.find(key).orElseThrow();
        assertThat(CASES.stream().anyMatch(each -> {
                    Settings ignoring = each.settings().withValueOf(setting, Settings.DEFAULTS);
                    return !ignoring.equals(each.settings())
                            && !Verdict.of(each, new Case(each.scene(), "", ignoring).expected())
                                    .passes();
                }))
                .as("a case that %s changes", key)
                .isTrue();
    }
}
