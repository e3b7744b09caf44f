/**
 * Footwork's motor for a Java game: load a {@link dev.footwork.api.Feel}, build a {@link dev.footwork.api.World}, and
 * tick an {@link dev.footwork.api.Avatar}. This package keeps working in later releases; all others are internal.
 *
 * <p>Space is right-handed with +Y up, in metres. Angles are degrees, and yaw 0 looks along -Z.
 */
@NullMarked
package dev.footwork.api;

import org.jspecify.annotations.NullMarked;
