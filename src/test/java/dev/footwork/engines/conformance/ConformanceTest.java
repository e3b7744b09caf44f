package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.engines.runtime.Claims;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An exported character moves in a real engine as it does in the workbench. */
class ConformanceTest {
    private static final List<Case> CASES = Cases.quick();

    /** What the runtimes have no use for, or hold in another file. */
    private static final Set<String> ONLY_IN_JAVA =
            Set.of("package-info", "BodyShape", "Support", "Rescue", "SpawnFinder", "RigidLegs", "Upright");

    private static final List<Limit.Best> LIMITS =
            Stream.of(Limit.values()).map(limit -> limit.best("impulse")).toList();

    /** These do not follow the workbench in any engine. The manual's page on engines says why. */
    private static final Set<String> KNOWN_MISSES = Set.of("drop, rigidbody timing.tickRate=60");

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
                .allMatch(verdict -> KNOWN_MISSES.contains(verdict.played().toString()));
    }

    @ParameterizedTest
    @MethodSource("engines")
    void theWidestGapAndTheHighestLedgeAreOurs(Engine engine, @TempDir Path folder) throws Exception {
        for (Limit.Best best : LIMITS) {
            double measured = Measurement.of(Settings.DEFAULTS, PressWindow.DEFAULT, List.of(best.limit().metric))
                    .get(best.limit().metric)
                    .orElseThrow();
            assertThat(best.in(engine, folder)).as(best.limit().title).isCloseTo(measured, within(Limit.TOLERANCE));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mover", "motor/walk", "motor/jump", "motor/travel", "motor/moves"})
    void eachRuleOfTheJavaMotorHasItsFileInBothRuntimes(String part) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/footwork", part))) {
            List<String> rules = files.map(file -> file.getFileName().toString().replace(".java", ""))
                    .filter(name -> !ONLY_IN_JAVA.contains(name))
                    .toList();
            String capitalised = Pattern.compile("\\b[a-z]")
                    .matcher(part)
                    .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
            assertThat(rules).isNotEmpty().allSatisfy(name -> {
                String snakeCase = name.replaceAll("(?<=.)(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
                assertThat(Path.of("src/runtimes/godot", part, snakeCase + ".gd"))
                        .exists();
                assertThat(Path.of("src/runtimes/unity", capitalised, name + ".cs"))
                        .exists();
            });
        }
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
