/** The mannequin's joints, worked out from a trace with no window. */
@NullMarked
package dev.footwork.workbench.figure;

import org.jspecify.annotations.NullMarked;
