/** Reads the triangles of OBJ and glTF files. */
@NullMarked
package dev.footwork.files.mesh;

import org.jspecify.annotations.NullMarked;
