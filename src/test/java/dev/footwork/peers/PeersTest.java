package dev.footwork.peers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.settings.Decimals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real PhysX and real Jolt run the same scenes. With {@code -Dmanual.update} this also remakes the manual's table. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64", disabledReason = "The peers' libraries are for Linux x86-64")
class PeersTest {
    private static final Path PAGE = Path.of("docs/collision.md");

    /** Fewer agreements than this would mean that a driver is broken, and that little is being compared. */
    private static final int LEAST_AGREEMENTS = 14;

    private static Map<PeerScene, Map<Engine, Double>> results;

    @BeforeAll
    static void runEveryScene() {
        results = new LinkedHashMap<>();
        for (PeerScene scene : PeerScene.ALL) {
            results.put(
                    scene,
                    Engine.MAKES.stream().collect(Collectors.toMap(engine -> engine, scene.measure()::applyAsDouble)));
        }
    }

    static List<PeerScene> whereThePeersAgreeSoDoWe() {
        List<PeerScene> agreed =
                PeerScene.ALL.stream().filter(PeersTest::peersAgree).toList();
        assertThat(agreed).hasSizeGreaterThanOrEqualTo(LEAST_AGREEMENTS);
        return agreed;
    }

    @ParameterizedTest
    @MethodSource
    void whereThePeersAgreeSoDoWe(PeerScene scene) {
        Map<Engine, Double> values = results.get(scene);
        assertThat(values.get(Engine.FOOTWORK))
                .isCloseTo((values.get(Engine.PHYSX) + values.get(Engine.JOLT)) / 2, within(scene.tolerance()));
    }

    @Test
    void theManualsTableIsCurrent() throws IOException {
        String table = "| Scene | Footwork | PhysX | Jolt | Peers agree |\n|---|---|---|---|---|\n"
                + PeerScene.ALL.stream().map(PeersTest::row).collect(Collectors.joining());
        if (Boolean.getBoolean("manual.update")) {
            Files.writeString(
                    PAGE,
                    Files.readString(PAGE).replaceFirst("\\| Scene .*\n(\\|.*\n)*", Matcher.quoteReplacement(table)));
        }
        assertThat(Files.readString(PAGE))
                .as("run: mvn test -Dtest=PeersTest -Dmanual.update")
                .contains(table);
    }

    private static boolean peersAgree(PeerScene scene) {
        return Math.abs(results.get(scene).get(Engine.PHYSX)
                        - results.get(scene).get(Engine.JOLT))
                <= scene.tolerance();
    }

    private static String row(PeerScene scene) {
        String values = Engine.MAKES.stream()
                .map(engine -> Decimals.fixed(results.get(scene).get(engine), scene.decimals()))
                .collect(Collectors.joining(" | "));
        return "| %s | %s | %s |\n".formatted(scene.title(), values, peersAgree(scene) ? "yes" : "no");
    }
}
