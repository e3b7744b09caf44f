package dev.footwork.files.mesh;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A glTF accessor's elements. The library reads each plain list; it misreads sparse values over interleaved ones, so
 * they are laid over here.
 *
 * @param base null where every element that is not replaced is zero
 * @param replaced for each element that is, its index among the {@code replacements}
 * @param unit what the stored numbers are multiplied by, which is not 1 if they are normalised
 */
record GltfAccessor(
        int count,
        @Nullable AccessorData base,
        Map<Integer, Integer> replaced,
        @Nullable AccessorData replacements,
        double unit) {
    double get(int element, int component) {
        Integer replacement = replaced.isEmpty() ? null : replaced.get(element);
        return unit
                * (replacement == null
                        ? number(base, element, component)
                        : number(replacements, replacement, component));
    }

    static double number(@Nullable AccessorData data, int element, int component) {
        if (data instanceof AccessorFloatData floats) {
            return floats.get(element, component);
        }
        if (data instanceof AccessorShortData shorts) {
            return shorts.getInt(element, component);
        }
        if (data instanceof AccessorByteData bytes) {
            return bytes.getInt(element, component);
        }
        return data instanceof AccessorIntData ints ? (double) ints.getLong(element, component) : 0;
    }
}
