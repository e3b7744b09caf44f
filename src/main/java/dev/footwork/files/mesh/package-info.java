/** Reads the triangles of OBJ, glTF and FBX files, and the names of their objects. */
@NullMarked
package dev.footwork.files.mesh;

import org.jspecify.annotations.NullMarked;
