package dev.footwork.workspace;

import dev.footwork.files.LevelSource;
import dev.footwork.lab.Probe;
import dev.footwork.level.Spawn;
import java.util.List;
import java.util.Optional;

/**
 * What is restored when a level is opened again: its spawn, its probes, and its mesh's scale and up axis, which are
 * part of the level's source.
 *
 * @param spawn where the level's spawn was moved to, if it was moved
 * @param pins the pins on these probes
 */
public record Visit(LevelSource level, Optional<Spawn> spawn, List<Probe> probes, List<Pin> pins) {}
