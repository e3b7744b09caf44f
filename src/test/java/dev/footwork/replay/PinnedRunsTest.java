package dev.footwork.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.TakeFile;
import dev.footwork.level.Landmark;
import dev.footwork.level.Level;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.mover.Support;
import dev.footwork.testing.OtherJvm;
import dev.footwork.testing.Tuning;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * An old preset and an old take give the same trace for ever, bit for bit, on every machine. The presets, the take, the
 * course and the channels are all those of the first release, so only a change to a rule can change a hash.
 */
class PinnedRunsTest {
    /** The preset, and then its hash on the course, on the Möbius strip and on the planet. */
    private static final String PINNED = """
            impulse       7957c5df507a845b c1a1a828dc6f8029 ee4f0940e5ba03ed
            crouch        8ca7a6a0467550c6 6799d7e657d311bd 2a37a0c42c43032b
            impulse-soft  0149b73b76a89281 6b6e8780ff91500c ac9fe18acf93c733
            crouch-quick  c13ae6939babc10c 1d16ba1994e668a7 ab5febbdb5e2bf59
            platformer    90539509f7f59af3 cf4bfe62a10f393a 346a6a20438cf9a7
            soldier       deb68add7b6a5013 8efef718b821dcd0 04d4ce85a39f9657
            moon-walk     c55d6fa28d0f75ba e6394635a6bcc006 02c1681d86d632df
            human         f5c805fc79f79892 73268cbad7e6e9f9 ec2f52f04a896417
            classic-fps   61397f094d5f4aaa b3da798c5e464917 bea102dde9d24136
            third-person  580931e08c04d77f e7ed256fb1646192 271613a6bdb8c1d9
            rigidbody     3b525218c482f2b0 1bf56e13df3bc070 61620e2826f9117e
            mobius-walker 033b80b9ec6005c9 cdbe61182c44fb5c 635b07808ae2e46d
            """;

    private static final List<Channel> CHANNELS =
            Stream.of("""
            TIME X Y Z HEIGHT VERTICAL_VELOCITY SPEED STATE PHASE LEG_DEPTH FACING UP_X UP_Y UP_Z HEADING_X HEADING_Y
            HEADING_Z VELOCITY_X VELOCITY_Y VELOCITY_Z NORMAL_X NORMAL_Y NORMAL_Z BODY_OFFSET STEP_LAG LOOK_YAW
            LOOK_PITCH SPEED_BLEND STRIDE_CYCLES GROUNDED_FLAG JUMP_FLAG FREE_FALL_FLAG LEVEL_TIME TURNED_BY_PLATFORMS
            DISTANCE SINCE_LIFT_OFF CUT
            """.split("\\s+")).map(Channel::valueOf).toList();

    private static final int HASH_BYTES = 8;

    @Test
    void everyPresetHasItsPinnedHashes() throws Exception {
        assertThat(Hasher.hashes()).isEqualTo(PINNED);
    }

    @Test
    void soItDoesWithAnotherCompilerAndOtherArithmetic() throws Exception {
        assertThat(OtherJvm.run(
                        Hasher.class,
                        Map.of(),
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "-XX:-UseLibmIntrinsic",
                        "-XX:TieredStopAtLevel=1"))
                .isEqualTo(PINNED);
    }

    @Test
    void thePinnedRunsMeetEveryKindOfSupportAndRideAPlatform() throws Exception {
        List<Trace> traces = Hasher.play("impulse", FrozenCourse.load());
        assertThat(traces.stream()
                        .flatMap(trace -> IntStream.range(0, trace.rows()).mapToObj(trace::support))
                        .distinct())
                .contains(Support.GROUND, Support.SLIDE, Support.AIR, Support.LADDER, Support.WATER);
        assertThat(traces).anyMatch(trace -> trace.get(Channel.TURNED_BY_PLATFORMS, trace.rows() - 1) != 0);
    }

    /** Prints the hashes. */
    static final class Hasher {
        public static void main(String[] args) throws Exception {
            System.out.print(hashes());
        }

        static String hashes() throws Exception {
            List<Level> levels = List.of(FrozenCourse.load(), BuiltInLevel.MOBIUS.level(), BuiltInLevel.PLANET.level());
            StringBuilder lines = new StringBuilder();
            for (String line : PINNED.lines().toList()) {
                String preset = line.split(" ")[0];
                lines.append("%-13s".formatted(preset));
                for (Level level : levels) {
                    lines.append(' ').append(hash(play(preset, level)));
                }
                lines.append('\n');
            }
            return lines.toString();
        }

        /** Forty restless seconds from the level's spawn, and the same from each of its stations. */
        static List<Trace> play(String preset, Level level) throws Exception {
            Take take = TakeFile.read(Path.of(PinnedRunsTest.class
                            .getResource("restless.take.json")
                            .toURI()))
                    .take();
            List<Trace> traces = new ArrayList<>(List.of(Run.play(Tuning.preset(preset), level, take)));
            for (Landmark station : level.stations()) {
                traces.add(Run.play(Tuning.preset(preset), level, take.from(station.spawn())));
            }
            return traces;
        }

        private static String hash(List<Trace> traces) throws NoSuchAlgorithmException {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Trace trace : traces) {
                ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * CHANNELS.size() * trace.rows());
                for (int row = 0; row < trace.rows(); row++) {
                    for (Channel channel : CHANNELS) {
                        bytes.putDouble(trace.get(channel, row));
                    }
                }
                digest.update(bytes.array());
            }
            return HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
        }
    }
}
