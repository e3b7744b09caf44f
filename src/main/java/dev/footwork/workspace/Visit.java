package dev.footwork.workspace;

import dev.footwork.files.LevelSource;
import dev.footwork.lab.Probe;
import java.util.List;

/**
 * What a level is to have when it is opened again: its mesh's scale and up, which are in the source, and its probes.
 *
 * @param pins those on these probes
 */
public record Visit(LevelSource level, List<Probe> probes, List<Pin> pins) {}
