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
            6056845a673e229baeb6c679 crouch
            5946b71413e28d5d1f4ff3a5 platformer
            17371343ae515e7a1fdfaea4 soldier
            ef503663acfeedca02065719 classic-fps
            7196d091a3686576b1e84e6d rigidbody
            33a11f6484109507c3784b1d mobius-walker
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
