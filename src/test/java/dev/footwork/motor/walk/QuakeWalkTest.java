package dev.footwork.motor.walk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import java.util.Random;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The preset against Quake 3's published rules, in that game's units. */
class QuakeWalkTest {
    private static final double INCH = 0.0254;
    private static final double TICK = 0.008;

    /** Quake's player on a flat floor, without the rounding of its velocity. */
    private static final class Player {
        final Vector2d place = new Vector2d();
        final Vector2d velocity = new Vector2d();
        double height;
        double rise;
        boolean jumpUsed;

        void tick(Vector2d direction, double wish, boolean jumpHeld) {
            jumpUsed &= jumpHeld;
            boolean jumps = height == 0 && jumpHeld && !jumpUsed;
            boolean walks = height == 0 && !jumps;
            jumpUsed |= jumps;
            rise = jumps ? 270 : rise;
            double speed = velocity.length();
            if (walks) {
                velocity.mul(speed < 1 ? 0 : Math.max(0, speed - 6 * Math.max(speed, 100) * TICK) / speed);
            }
            double gain = Math.min((walks ? 10 : 1) * wish * TICK, wish - velocity.dot(direction));
            place.fma(TICK, velocity.fma(Math.max(0, gain), direction));
            if (!walks) {
                height = Math.max(0, height + (rise - 400 * TICK) * TICK);
                rise -= 800 * TICK;
            }
        }
    }

    @Test
    void aRestlessPlayerGoesWhereQuakesWouldAtEveryTick() {
        Puppet puppet = new Puppet(Tuning.preset("quake"));
        Player player = new Player();
        Random random = new Random(3);
        Vector2d direction = new Vector2d(1, 0);
        double tilt = 0;
        boolean held = false;
        while (puppet.time() < 40) {
            if (random.nextInt(40) == 0) {
                direction.set(random.nextGaussian(), random.nextGaussian()).normalize();
                tilt = Math.min(1, random.nextInt(6) / 3.0);
            }
            if (random.nextInt(80) == 0) {
                held = !held;
                puppet.input.buttons.update(Button.JUMP, held);
            }
            player.tick(direction, 320 * tilt, held);
            puppet.stick(tilt * direction.x, tilt * direction.y).tick();
            assertThat(puppet.feet().distance(player.place.x * INCH, player.height * INCH, -player.place.y * INCH))
                    .as("at %s s", puppet.time())
                    .isLessThan(1e-4);
        }
        assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSizeGreaterThan(15);
    }

    @ParameterizedTest
    @CsvSource({"125", "60", "333"})
    void theApexIsTheParabolasAtAnyRate(int rate) {
        Puppet puppet = new Puppet(Tuning.preset("quake", "timing.tickRate=" + rate));
        assertThat(puppet.press().play(1).highest()).isCloseTo(45.5625 * INCH, within(0.001));
        assertThat(puppet.times(TickEvent.APEX).get(0)).isCloseTo(270 / 800.0, within(1e-6));
    }

    /**
     * The best aim leaves just room for the whole push k under the limit w, so the squared speed grows by 2 k w - k^2
     * in each tick, those of the landings too. Quake 1 has a limit of 30, which its push of 25.6 nearly fills.
     */
    @ParameterizedTest
    @CsvSource({"'', 320, 2.56", "walk.airWishCap=0.762 walk.airAcceleration=81.28, 30, 25.6"})
    void strafeJumpingGainsSpeedAsTheFormulaSays(String changes, double limit, double push) {
        Puppet puppet = new Puppet(Tuning.preset("quake", changes)).go(0).play(1);
        for (int tick = 1; tick <= 500; tick++) {
            double speed = puppet.state.speed() / INCH;
            double heading = Math.atan2(-puppet.state.body.velocity.x, -puppet.state.body.velocity.z);
            puppet.go(Math.toDegrees(heading + Math.acos((limit - push) / speed)))
                    .press()
                    .tick();
            assertThat(puppet.state.speed() / INCH)
                    .isCloseTo(Math.sqrt(320 * 320 + tick * (2 * push * limit - push * push)), within(1e-6));
        }
        assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSize(6);
    }

    /** Speed fades at 6 a second from 320 to 100, and then falls steadily at 600. */
    @Test
    void theExactStopIsAsLongAsItsTwoParts() {
        Puppet puppet = new Puppet(Tuning.preset("quake", "timing.integration=exact"))
                .go(0)
                .play(1);
        double start = puppet.distance();
        assertThat(puppet.stop().play(1).distance() - start)
                .isCloseTo((220 / 6.0 + 100 * 100 / 1200.0) * INCH, within(1e-4));
        assertThat(puppet.state.speed()).isZero();
    }

    /** A tilt of 0.15 pushes with 480, against a friction of 600. */
    @Test
    void anExactPushThatIsWeakerThanFrictionMovesNothing() {
        Puppet puppet = new Puppet(Tuning.preset("quake", "timing.integration=exact"));
        assertThat(puppet.stick(0, 0.15).play(1).distance()).isZero();
    }

    /** Under the stop speed, friction takes 12 x 4 = 48 m/s² from the push. The body covers half the rest in 1 s. */
    @ParameterizedTest
    @ValueSource(doubles = {48.5, 49, 50, 51.5})
    void anExactPushThatIsALittleStrongerThanFrictionStartsTheBody(double push) {
        Puppet puppet = new Puppet(Tuning.of("walk.model=quake walk.speed=8 walk.groundFriction=12 walk.stopSpeed=4"
                + " walk.acceleration=" + push));
        assertThat(puppet.stick(0, 1).play(1).distance()).isCloseTo((push - 48) / 2, within(1e-3));
    }
}
