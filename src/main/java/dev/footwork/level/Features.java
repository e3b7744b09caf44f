package dev.footwork.level;

import java.util.List;

/** What a level holds besides its solids. */
public record Features(List<Volume> volumes, List<Sign> signs, List<Landmark> stations) {
    public static final Features NONE = signsOnly(List.of());

    public Features {
        volumes = List.copyOf(volumes);
        signs = List.copyOf(signs);
        stations = List.copyOf(stations);
    }

    public static Features signsOnly(List<Sign> signs) {
        return new Features(List.of(), signs, List.of());
    }
}
