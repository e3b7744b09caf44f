package dev.footwork.lab.reach;

import dev.footwork.lab.reach.ground.Grid;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What is kept of a camp once the search has moved on: where it is, and how to get there.
 *
 * @param easy whether every jump on the way allows for the press window
 * @param stands whether the feet are on ground that never moves
 */
record Stop(int index, Vector3dc feet, Vector3dc up, Trail trail, int tick, boolean easy, boolean stands) {
    Vector3d place() {
        return Grid.placeOf(feet, up);
    }
}
