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
            1bad4547cd5dfaf21e38b5e3 crouch
            9e980ebdad82ebce33988c37 platformer
            15f832abe9f2694770d5896c soldier
            99f450d175287aaab161f1d4 classic-fps
            81e776f2400928a01d446fcf rigidbody
            4a114bf29f50ea51042c4363 mobius-walker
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
