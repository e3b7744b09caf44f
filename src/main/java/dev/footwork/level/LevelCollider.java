package dev.footwork.level;

import dev.footwork.geometry.Capsule;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.geometry.Interior;
import dev.footwork.geometry.Patches;
import dev.footwork.geometry.Surface;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A {@link Collider} for a whole level, including its moving solids, each of which can be set to a different time. It
 * holds scratch space, so each thread needs its own.
 */
public final class LevelCollider {
    /** A long ray is cast in pieces of this many metres, since a query gathers everything in the box around it. */
    private static final double RAY_PIECE = 1;

    private final Collider fixed;
    private final Interior filling;
    private final PlatformCollider[] platforms;
    private final Patches.Finder patches;
    private final boolean hasSurfaces;
    private final Contact other = new Contact();

    public LevelCollider(Level level) {
        this(level.geometry());
    }

    LevelCollider(Geometry geometry) {
        fixed = new Collider(geometry.tree());
        filling = new Interior(geometry.filling());
        platforms = IntStream.range(0, geometry.platforms().size())
                .mapToObj(index -> new PlatformCollider(geometry.platforms().get(index), index))
                .toArray(PlatformCollider[]::new);
        patches = geometry.patches().new Finder();
        hasSurfaces = !geometry.patches().isEmpty()
                || Stream.of(platforms).anyMatch(platform -> !platform.surface().isPlain());
    }

    public int platformCount() {
        return platforms.length;
    }

    public PlatformCollider platform(int index) {
        return platforms[index];
    }

    /** Puts every moving solid where it is at this time of the level's clock. */
    public LevelCollider at(double time) {
        for (PlatformCollider platform : platforms) {
            platform.setTime(time);
        }
        return this;
    }

    /** See {@link Collider#overlap}. */
    public void overlap(Capsule capsule, double margin, Contacts result) {
        fixed.overlap(capsule, margin, result);
        for (PlatformCollider platform : platforms) {
            platform.addOverlaps(capsule, margin, result);
        }
    }

    /** See {@link Collider#sweep}. */
    public double sweep(Capsule capsule, Vector3dc motion, Contact hit) {
        return sweepPast(Contact.FIXED, capsule, motion, hit);
    }

    /** Like {@link #sweep}, but ignores one platform. */
    public double sweepPast(int ignored, Capsule capsule, Vector3dc motion, Contact hit) {
        double first = fixed.sweep(capsule, motion, hit);
        for (int i = 0; i < platforms.length; i++) {
            double share = i == ignored ? Collider.MISS : platforms[i].sweep(capsule, motion, other);
            if (share < first || (share == 0 && Collider.outranks(other, hit, motion))) {
                first = share;
                hit.set(other);
            }
        }
        return first;
    }

    /** See {@link Collider#raycast}. */
    public double raycast(Vector3dc origin, Vector3dc reach, Contact hit) {
        double first = fixed.raycast(origin, reach, hit);
        for (PlatformCollider platform : platforms) {
            double share = platform.raycast(origin, reach, other);
            if (share < first) {
                first = share;
                hit.set(other);
            }
        }
        return first;
    }

    /** The first surface within {@code distance} along a unit direction, however far that is. */
    public Optional<Contact> pick(Vector3dc origin, Vector3dc direction, double distance) {
        Contact hit = new Contact();
        Vector3d from = new Vector3d();
        Vector3d piece = new Vector3d();
        for (double gone = 0; gone < distance; gone += RAY_PIECE) {
            direction.mul(Math.min(RAY_PIECE + Collider.SLOP, distance - gone), piece);
            if (raycast(origin.fma(gone, direction, from), piece, hit) != Collider.MISS) {
                return Optional.of(hit);
            }
        }
        return Optional.empty();
    }

    /** Whether any solid of the level is other than plain. */
    public boolean hasSurfaces() {
        return hasSurfaces;
    }

    /** The surface of the ground at a contact. One that is flush with plain ground wins over it. */
    public Surface surfaceAt(Contact ground) {
        if (!hasSurfaces) {
            return Surface.PLAIN;
        }
        return ground.platform == Contact.FIXED ? patches.at(ground.point) : platforms[ground.platform].surface();
    }

    /** Whether any ground within {@code reach} metres of the point may be other than plain. */
    public boolean hasSurfaceNear(Vector3dc point, double reach) {
        for (PlatformCollider platform : platforms) {
            if (!platform.surface().isPlain() && platform.isEverNear(point, reach)) {
                return true;
            }
        }
        return patches.isNear(point, reach);
    }

    /** Whether the point is inside a filled solid. */
    public boolean contains(Vector3dc point) {
        for (PlatformCollider platform : platforms) {
            if (platform.contains(point)) {
                return true;
            }
        }
        return filling.contains(point);
    }
}
