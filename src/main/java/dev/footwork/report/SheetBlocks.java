package dev.footwork.report;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.lab.Sizes;
import dev.footwork.level.Shapes;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Unit;
import dev.footwork.report.text.TextTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Writes a level sheet as an OBJ, in metres with +Y up. Each kind of obstacle gets a row, with its safe, limit and
 * never sizes side by side. Each piece is an object named after its size, and faces a character that moves along -Z.
 */
final class SheetBlocks {
    /** This length and those that follow are in metres. */
    private static final double WIDTH = 2;

    private static final double DEPTH = 2;
    private static final double THICKNESS = 0.25;
    private static final double SPACING = 2;
    private static final double SHAFT_HEIGHT = 8;
    private static final int DECIMALS = 4;

    private final StringBuilder text = new StringBuilder();
    private final Sizes sizes;
    private final Map<String, Integer> vertices = new HashMap<>();
    private int vertexCount;

    private SheetBlocks(Sizes sizes) {
        this.sizes = sizes;
    }

    static String of(LevelSheet sheet) {
        SheetBlocks blocks = new SheetBlocks(sheet.sizes());
        double front = 0;
        for (Sizes.Size size : sheet.sizes().sizes()) {
            front = blocks.addRow(size, front) - SPACING;
        }
        return "# Footwork blocks for \"%s\", fingerprint #%s. Metres, +Y up.\n%s"
                .formatted(
                        TextTable.oneLine(sheet.preset().name()).replaceAll("[\\u2028\\u2029]", " "),
                        sheet.fingerprint(),
                        blocks.text);
    }

    /** Returns the z at which the row ends. */
    private double addRow(Sizes.Size size, double front) {
        List<String> grades = List.of("safe", "limit", "never");
        double[] values = {size.safe(), size.limit(), size.never()};
        double left = 0;
        double back = front;
        for (int i = 0; i < values.length; i++) {
            if (values[i] > 0) {
                Mesh piece = Shapes.place(piece(size.kind(), values[i]), 0, new Vector3d(left, 0, front));
                String unit = size.kind().unit() == Unit.DEGREES ? "deg" : "m";
                add(
                        ChoiceSetting.spell(size.kind()) + "_" + grades.get(i) + "_" + Decimals.fixed(values[i], 2)
                                + unit,
                        piece);
                left = piece.extent().greatest().x() + SPACING;
                back = Math.min(back, piece.extent().least().z());
            }
        }
        return back;
    }

    private Mesh piece(Sizes.Kind kind, double size) {
        return switch (kind) {
            case GAP, SPRINT_GAP, DASH_GAP, GLIDE_GAP -> Mesh.union(List.of(slab(0), slab(DEPTH + size)));
            case SHAFT -> Mesh.union(List.of(wall(0), wall(THICKNESS + size)));
            case LEDGE, GRAB_LEDGE, STEP -> Shapes.box(new Vector3d(0, 0, -DEPTH), new Vector3d(WIDTH, size, 0));
            case SLOPE ->
                Shapes.ramp(
                        new Vector3d(0, 0, -DEPTH * Angles.cos(size)),
                        new Vector3d(WIDTH, DEPTH * Angles.sin(size), 0));
            case HEADROOM, DUCK_HEADROOM, JUMP_HEADROOM ->
                frame(Math.max(WIDTH, sizes.get(Sizes.Kind.DOOR).safe()), size);
            case DOOR -> frame(size, sizes.get(Sizes.Kind.HEADROOM).safe());
        };
    }

    private static Mesh slab(double start) {
        return Shapes.box(new Vector3d(0, 0, -start - DEPTH), new Vector3d(WIDTH, THICKNESS, -start));
    }

    private static Mesh wall(double start) {
        return Shapes.box(new Vector3d(0, 0, -start - THICKNESS), new Vector3d(WIDTH, SHAFT_HEIGHT, -start));
    }

    /** Two posts and a lintel round an opening. */
    private static Mesh frame(double width, double height) {
        double outside = width + 2 * THICKNESS;
        return Mesh.union(List.of(
                Shapes.box(new Vector3d(0, 0, -THICKNESS), new Vector3d(THICKNESS, height, 0)),
                Shapes.box(new Vector3d(width + THICKNESS, 0, -THICKNESS), new Vector3d(outside, height, 0)),
                Shapes.box(new Vector3d(0, height, -THICKNESS), new Vector3d(outside, height + THICKNESS, 0))));
    }

    private void add(String name, Mesh mesh) {
        text.append("o ").append(name).append('\n');
        vertices.clear();
        StringBuilder faces = new StringBuilder();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            faces.append('f');
            for (int corner = 0; corner < 3; corner++) {
                faces.append(' ').append(vertex(mesh.corner(triangle, corner, new Vector3d())));
            }
            faces.append('\n');
        }
        text.append(faces);
    }

    /** Returns a vertex's number. The vertex is written out the first time that the current object uses it. */
    private int vertex(Vector3dc point) {
        String line = DoubleStream.of(point.x(), point.y(), point.z())
                .mapToObj(part -> Decimals.fixed(part, DECIMALS))
                .collect(Collectors.joining(" ", "v ", "\n"));
        return vertices.computeIfAbsent(line, any -> {
            text.append(line);
            vertexCount++;
            return vertexCount;
        });
    }
}
