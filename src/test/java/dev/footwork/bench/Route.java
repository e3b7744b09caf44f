package dev.footwork.bench;

import static dev.footwork.testing.Scenery.v;

import dev.footwork.geometry.Mesh;
import dev.footwork.testing.Scenery;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A scene to time, and the endless way that a character is steered through it. */
public enum Route {
    FIXED_AREA_2K("Terrain, 2k, 4 m cells", 32, 128),
    FIXED_AREA_200K("Terrain, 200k, 0.41 m cells", 316, 128),
    FIXED_AREA_1M("Terrain, 1M, 0.18 m cells", 707, 128),
    METRE_CELLS_2K("Terrain, 2k, 1 m cells", 32, 32),
    METRE_CELLS_100K("Terrain, 100k, 1 m cells", 224, 224),
    METRE_CELLS_200K("Terrain, 200k, 1 m cells", 316, 316),
    METRE_CELLS_1M("Terrain, 1M, 1 m cells", 707, 707),

    /** Up twenty steps of 0.2 by 0.3 m, and down again. */
    STAIRS("Stairs", 0, 0) {
        @Override
        Mesh mesh() {
            Scenery stairs = Scenery.smallFloor();
            for (int i = 0; i < 20; i++) {
                double near = -0.3 * i;
                double top = 0.2 * (i + 1);
                double far = i < 19 ? near - 0.3 : -9;
                stairs.face(v(-9, top - 0.2, near), v(9, top - 0.2, near), v(9, top, near), v(-9, top, near));
                stairs.face(v(-9, top, near), v(9, top, near), v(9, top, far), v(-9, top, far));
            }
            return stairs.mesh();
        }

        @Override
        void steer(Vector3dc feet, long tick, Vector3d direction) {
            direction.set(0, 0, feet.z() < -6.5 || (direction.z > 0 && feet.z() < 1) ? 1 : -1);
        }
    },

    /** Into a corner of 30 degrees along one wall, pushing there for a while, and out again. */
    CORNER("Corner", 0, 0) {
        @Override
        Mesh mesh() {
            return Scenery.corner(30).mesh();
        }

        @Override
        void steer(Vector3dc feet, long tick, Vector3d direction) {
            direction.set(tick % 300 < 150 ? 0.6 : -0.6, 0, tick % 150 < 120 ? -0.8 : 0.8);
        }
    };

    private static final double CIRCLE_SHARE = 0.4;

    private final String title;
    private final int cells;
    private final double extent;

    Route(String title, int cells, double extent) {
        this.title = title;
        this.cells = cells;
        this.extent = extent;
    }

    String title() {
        return title;
    }

    Mesh mesh() {
        Mesh.Builder mesh = new Mesh.Builder();
        for (int row = 0; row <= cells; row++) {
            for (int column = 0; column <= cells; column++) {
                double x = extent * column / cells - extent / 2;
                double z = extent * row / cells - extent / 2;
                int at = mesh.vertex(x, height(x, z), z);
                if (row > 0 && column > 0) {
                    mesh.triangle(at - cells - 2, at - 1, at).triangle(at - cells - 2, at, at - cells - 1);
                }
            }
        }
        return mesh.build();
    }

    Vector3d start() {
        return cells == 0 ? v(0, 0, 1) : v(CIRCLE_SHARE * extent, height(CIRCLE_SHARE * extent, 0) + 1, 0);
    }

    /** Changes the last tick's direction into this one's: on a terrain, round a circle. */
    void steer(Vector3dc feet, long tick, Vector3d direction) {
        double radius = Math.sqrt(feet.x() * feet.x() + feet.z() * feet.z());
        double outward = CIRCLE_SHARE * extent - radius;
        direction
                .set(feet.z() + outward * feet.x(), 0, outward * feet.z() - feet.x())
                .normalize();
    }

    private static double height(double x, double z) {
        return 1.5 * Math.sin(0.15 * x) * Math.cos(0.12 * z) + 0.3 * Math.sin(0.7 * x + 0.5 * z);
    }
}
