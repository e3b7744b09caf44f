package dev.footwork.replay;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.TickEvent;
import java.util.OptionalDouble;
import org.joml.Vector3dc;

/**
 * How a take ends. Finding that out keeps no rows, so a take of any length will do.
 *
 * @param firstRespawn the time of the first fall or crush that ended in a respawn
 */
public record Ending(Vector3dc feet, OptionalDouble firstRespawn) {
    public static Ending of(Settings settings, Level level, Take take) {
        Runner runner = new Runner(settings, level, take);
        OptionalDouble firstRespawn = OptionalDouble.empty();
        while (runner.isBefore(take.duration())) {
            if (runner.tick().has(TickEvent.RESPAWN) && firstRespawn.isEmpty()) {
                firstRespawn = OptionalDouble.of(runner.time());
            }
        }
        return new Ending(runner.state().body.feet, firstRespawn);
    }
}
