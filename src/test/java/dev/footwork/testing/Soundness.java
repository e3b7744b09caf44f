package dev.footwork.testing;

import dev.footwork.geometry.Capsule;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.mover.BodyShape;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import java.util.List;
import org.joml.Vector3d;

/** What must hold of any run in a level with +Y up. */
public final class Soundness {
    /** How deep the capsule may ever be in a surface, in metres. */
    private static final double OVERLAP = 1e-4;

    private Soundness() {}

    /** Plays a whole take, and fails at any tick that ran out of room for its events or its surfaces. */
    public static Trace playWhole(Settings settings, Level level, Take take) {
        Run run = new Run(settings, level, take);
        while (run.isBefore(take.duration())) {
            assertNothingDropped(run.tick());
        }
        return run.trace();
    }

    static void assertNothingDropped(TickReport report) {
        for (TickEvent fault : List.of(TickEvent.TIME_DROPPED, TickEvent.SURFACES_DROPPED)) {
            if (report.has(fault)) {
                throw new AssertionError(fault);
            }
        }
    }

    /** A straight path between two rows is held against the fixed surfaces alone. */
    public static void assertNeverInOrThroughASurface(Trace trace, Level level, Settings settings) {
        check(trace, level, settings, true);
    }

    /** For a body so fast that its path between two rows is far from straight. */
    public static void assertNeverInASurface(Trace trace, Level level, Settings settings) {
        check(trace, level, settings, false);
    }

    private static void check(Trace trace, Level level, Settings settings, boolean straight) {
        BodyShape shape = BodySettings.shape(settings);
        LevelCollider solids = new LevelCollider(level);
        Collider fixed = new Collider(level.geometry().tree());
        Contacts contacts = new Contacts();
        Capsule capsule = new Capsule();
        capsule.radius = shape.outerRadius();
        for (int row = 1; row < trace.rows(); row++) {
            capsule.axis.set(0, shape.axisLength() - trace.get(Channel.DUCK_DEPTH, row), 0);
            Vector3d before = new Moment(trace, row - 1, 0).feet().add(0, capsule.radius, 0);
            capsule.base.set(new Moment(trace, row, 0).feet().add(0, capsule.radius, 0));
            solids.at(trace.get(Channel.LEVEL_TIME, row)).overlap(capsule, -OVERLAP, contacts);
            Vector3d path = capsule.base.sub(before, new Vector3d());
            // Within one tick the body may go over a step and down again, so the path is tested above that.
            before.add(0, Math.min(capsule.axis.y, shape.stepHeight()), 0);
            boolean crossed = straight
                    && trace.cut(row) == Cut.NONE
                    && fixed.raycast(before, path, new Contact()) != Collider.MISS;
            if (!capsule.base.isFinite()
                    || contacts.size() > 0
                    || crossed
                    || (row % 10 == 0 && solids.contains(capsule.base))) {
                throw new AssertionError(
                        "Row %d at %s: overlaps %d, crossed %s".formatted(row, capsule.base, contacts.size(), crossed));
            }
        }
    }
}
