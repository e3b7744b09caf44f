package dev.footwork.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.level.BuiltInLevel;
import dev.footwork.testing.OtherJvm;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Five restless minutes on the course must give the same bits on every machine. A deliberate change to the motor, the
 * mover or the course changes these hashes; nothing else may.
 */
class PinnedRunsTest {
    private static final String PINNED = """
            eec1703e988be06281b639d3 crouch
            3624486df0b10c31d95b9916 platformer
            ab5c94ab3df81a7b174d3d0f soldier
            7766f44a68e28302dbf7cc1a classic-fps
            5f86e1b89d520fe3a1e824aa rigidbody
            ff58b6a94aecd1a74d3b8ea0 mobius-walker
            """;

    @Test
    void longRunsHaveTheirPinnedHashes() throws Exception {
        assertThat(Hasher.hashes()).isEqualTo(PINNED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:-UseLibmIntrinsic", "-XX:TieredStopAtLevel=1"})
    void soTheyDoWithOtherArithmeticInTheJvm(String option) throws Exception {
        assertThat(OtherJvm.run(
                        Hasher.class,
                        Map.of(),
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        option))
                .isEqualTo(PINNED);
    }

    /** Prints the hashes. */
    static final class Hasher {
        public static void main(String[] args) throws NoSuchAlgorithmException {
            System.out.print(hashes());
        }

        static String hashes() throws NoSuchAlgorithmException {
            StringBuilder lines = new StringBuilder();
            for (String preset :
                    List.of("crouch", "platformer", "soldier", "classic-fps", "rigidbody", "mobius-walker")) {
                long[] bits = Takes.bits(Run.play(
                        Tuning.preset(preset), BuiltInLevel.COURSE.level(), Takes.restless(new Random(11), 300)));
                ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * bits.length);
                bytes.asLongBuffer().put(bits);
                byte[] hash = MessageDigest.getInstance("SHA-256").digest(bytes.array());
                lines.append(HexFormat.of().formatHex(hash, 0, 12))
                        .append(' ')
                        .append(preset)
                        .append('\n');
            }
            return lines.toString();
        }
    }
}
