package dev.footwork.workspace;

import dev.footwork.files.LevelSource;
import dev.footwork.lab.Probe;
import java.util.List;

/**
 * What is restored when a level is opened again: its probes, and its mesh's scale and up axis, which are part of the
 * level's source.
 *
 * @param pins the pins on these probes
 */
public record Visit(LevelSource level, List<Probe> probes, List<Pin> pins) {}
