package dev.footwork.level;

import java.util.List;
import java.util.stream.Stream;

/** What a level holds besides its solids. */
public record Features(List<Volume> volumes, List<Sign> signs, List<Landmark> stations) {
    public static final Features NONE = signsOnly(List.of());

    public Features {
        volumes = List.copyOf(volumes);
        signs = List.copyOf(signs);
        stations = List.copyOf(stations);
    }

    public Features plus(Features more) {
        return new Features(
                Stream.concat(volumes.stream(), more.volumes.stream()).toList(),
                Stream.concat(signs.stream(), more.signs.stream()).toList(),
                Stream.concat(stations.stream(), more.stations.stream()).toList());
    }

    public static Features signsOnly(List<Sign> signs) {
        return new Features(List.of(), signs, List.of());
    }
}
