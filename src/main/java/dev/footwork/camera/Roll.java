package dev.footwork.camera;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.CameraSettings;
import dev.footwork.replay.Lag;
import dev.footwork.replay.Trace;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A smoothed copy of the character's up and heading, which lets the camera roll gently where gravity turns.
 *
 * <p>It averages whole orientations. Averaging only the up vectors would give zero part of the way round an edge, where
 * they point in opposite directions.
 */
public record Roll(Vector3dc up, Vector3dc heading) {

    public static Roll of(Trace trace, double time, Settings settings) {
        double rate = settings.get(CameraSettings.UP_SMOOTHING);
        Quaterniond sum = new Quaterniond(0, 0, 0, 0);
        Quaterniond previous = new Quaterniond();
        Lag.weigh(trace, time, rate == 0 ? 0 : 1 / rate, (moment, weight) -> {
            Quaterniond turn = new Quaterniond()
                    .setFromNormalized(new Matrix3d(moment.direction(-90), moment.up(), moment.direction(180)));
            // A quaternion and its negative are the same rotation, but only the one nearer to the previous sample gives
            // a correct average.
            previous.set(turn.mul(turn.dot(previous) < 0 ? -1.0 : 1.0));
            sum.add(turn.mul(weight));
        });
        sum.normalize();
        return new Roll(sum.transform(new Vector3d(0, 1, 0)), sum.transform(new Vector3d(0, 0, -1)));
    }
}
