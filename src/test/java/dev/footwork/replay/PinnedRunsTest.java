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
            0ffb5dc89faeb872743aaa11 crouch
            7c5228b7346f0ad41c836298 platformer
            4c50790c715cac37ee25fb3b soldier
            6d0dcc2883bfd96ba4f7fb58 classic-fps
            4e04a78c72025aca6feb2c49 rigidbody
            4169f557f9925401d482f515 mobius-walker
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
