package dev.footwork.lab.fit.play;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Jumps and stretches that are played together, so that the presses which make the heights also make the path.
 *
 * @param pathWeight what a miss in the path is multiplied by, before it is counted with those in the heights
 */
public record Passage(List<Hop> hops, List<Stretch> stretches, double pathWeight) implements Episode<Passage> {
    @Override
    public double[] unknowns() {
        return Stream.concat(hops.stream(), stretches.stream())
                .flatMapToDouble(part -> Arrays.stream(part.unknowns()))
                .toArray();
    }

    @Override
    public Passage with(double[] unknowns) {
        int ofHops = hops.stream().mapToInt(hop -> hop.unknowns().length).sum();
        return new Passage(
                Episode.with(hops, unknowns),
                Episode.with(stretches, Arrays.copyOfRange(unknowns, ofHops, unknowns.length)),
                pathWeight);
    }

    public Passage with(List<Hop> others) {
        return new Passage(others, stretches, pathWeight);
    }

    @Override
    public double[] misses(Rehearsal rehearsal) {
        return DoubleStream.concat(
                        hops.stream().flatMapToDouble(hop -> Arrays.stream(rehearsal.missesOf(hop))),
                        pressedStretches(rehearsal).stream()
                                .flatMapToDouble(stretch -> Arrays.stream(rehearsal.missesOf(stretch)))
                                .map(miss -> pathWeight * miss))
                .toArray();
    }

    /** Each with the presses that its jumps need under the rehearsal's settings. */
    public List<Stretch> pressedStretches(Rehearsal rehearsal) {
        return stretches.stream()
                .map(stretch -> stretch.with(hops.stream()
                        .filter(hop -> stretch.has(hop.flight()))
                        .flatMap(hop -> hop.presses(rehearsal).stream())
                        .sorted(Comparator.comparingDouble(Press::down))
                        .toList()))
                .toList();
    }

    @Override
    public int guessed() {
        return Stream.concat(hops.stream(), stretches.stream())
                .mapToInt(Episode::guessed)
                .sum();
    }

    @Override
    public int count() {
        return Stream.concat(hops.stream(), stretches.stream())
                .mapToInt(Episode::count)
                .sum();
    }
}
