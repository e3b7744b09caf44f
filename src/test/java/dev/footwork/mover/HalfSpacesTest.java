package dev.footwork.mover;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class HalfSpacesTest {
    @Test
    void everyConstraintThatFindsNoRoomIsCounted() {
        AtomicInteger dropped = new AtomicInteger();
        HalfSpaces planes = new HalfSpaces(dropped::incrementAndGet);
        for (int i = 0; i < 100; i++) {
            planes.add(new Vector3d(1, i, 0), 0);
        }
        assertThat(dropped.get()).isPositive().isEqualTo(100 - planes.size());
    }
}
