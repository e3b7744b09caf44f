package dev.footwork.peers;

import dev.footwork.geometry.Mesh;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.joml.Vector3dc;

/** Our whole motor: the default preset, with its accelerations so high that the velocity is set at once. */
final class FootworkWalker implements Walker {
    private final Level level;
    private final boolean withMoves;
    private final MotorInput input = new MotorInput();
    private Motor motor;
    private MotorState state;

    FootworkWalker(Mesh mesh, boolean withMoves) {
        this.withMoves = withMoves;
        level = new Level(
                "Scene",
                Spawn.ORIGIN,
                UniformGravity.Y_UP,
                List.of(new Solid(mesh, Solid.Scenery.BLOCK, false)),
                Features.NONE);
    }

    @Override
    public void place(Vector3dc feet, double speed) {
        Settings settings = Tuning.of(
                "walk.acceleration=10000 walk.deceleration=10000 walk.airAcceleration=10000 walk.speed=" + speed);
        for (MoveSwitch move : MoveSwitch.ALL) {
            settings = move.turn(settings, withMoves);
        }
        motor = new Motor(settings, level);
        state = motor.spawn(new Spawn(feet, 0));
    }

    @Override
    public void tick(double x, double z) {
        input.moveRight = x;
        input.moveForward = -z;
        motor.tick(state, input);
    }

    @Override
    public Vector3dc feet() {
        return state.body.feet;
    }

    @Override
    public boolean isGrounded() {
        return state.body.isGrounded();
    }
}
