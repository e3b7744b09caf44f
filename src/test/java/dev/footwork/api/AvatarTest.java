package dev.footwork.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AvatarTest {
    private static final World FLOOR = World.of(new float[] {-50, 0, 50, 50, 0, 50, 0, 0, -50}, new int[] {0, 1, 2});

    private Avatar hero;

    @BeforeEach
    void standOnTheFloor(@TempDir Path folder) throws Exception {
        Path preset = Files.writeString(folder.resolve("hero.json"), """
                {"format": 1, "dash": {"distance": 3, "exitFactor": 0}, "duck": {"height": 1.1}}""");
        hero = new Avatar(Feel.load(preset), FLOOR, new Point(0, 0, 0));
    }

    @Test
    void aHeldDashButtonDashesOnce() {
        hero.tick(Input.IDLE, Set.of(MoveButton.DASH));
        assertThat(hero.move()).isEqualTo(Move.DASH);
        for (int tick = 0; tick < 120; tick++) {
            hero.tick(Input.IDLE, Set.of(MoveButton.DASH));
        }
        assertThat(hero.feet().z()).isCloseTo(-3, within(1e-9));
    }

    @Test
    void aTickWithoutButtonsLetsThemGo() {
        hero.tick(Input.IDLE, Set.of(MoveButton.DUCK));
        assertThat(hero.duckDepth()).isCloseTo(1.8 - 1.1, within(1e-9));
        hero.tick(Input.IDLE);
        assertThat(hero.move()).isEqualTo(Move.NONE);
        assertThat(hero.duckDepth()).isZero();
    }
}
