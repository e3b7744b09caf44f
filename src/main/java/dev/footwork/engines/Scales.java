package dev.footwork.engines;

import dev.footwork.files.text.BadInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The scales of a character's transform and of those above it, which multiply. */
record Scales(List<Factor> factors) {
    static final Scales NONE = new Scales(List.of());

    private static final long TRANSFORM = 4;
    private static final Pattern SCALED = Pattern.compile("m_LocalScale");
    private static final String X = "m_LocalScale.x";
    private static final String Y = "m_LocalScale.y";
    private static final String Z = "m_LocalScale.z";

    /** One axis of one transform's scale. */
    record Factor(long transform, Rig.Value value) {}

    /** Of an object that the file holds itself. */
    static Scales ofObject(UnityFile file, long owner) throws BadInputException {
        Optional<UnityFile.Document> transform = file.componentOf(owner, TRANSFORM, SCALED);
        return transform.isPresent() ? NONE.under(file, transform.get().id()) : NONE;
    }

    /** With those of a transform of the file, and of its parents as far as the file holds them itself. */
    Scales under(UnityFile file, long transform) throws BadInputException {
        List<Factor> all = new ArrayList<>(factors);
        Set<Long> seen = new HashSet<>();
        Optional<UnityFile.Document> next = file.find(TRANSFORM, transform);
        while (next.isPresent() && seen.add(next.get().id())) {
            Yaml fields = file.parse(next.get());
            for (String axis : List.of(X, Y, Z)) {
                if (fields.get(axis).isPresent()) {
                    all.add(new Factor(next.get().id(), new Rig.Value(axis, file, fields.get(axis))));
                }
            }
            next = file.find(TRANSFORM, fields.get("m_Father").fileId());
        }
        return new Scales(all);
    }

    /** An override of anything but one of these factors changes nothing. */
    Scales overridden(long target, Rig.Value value) {
        return map(
                factor -> factor.transform() == target && factor.value().key().equals(value.key())
                        ? new Factor(target, value)
                        : factor);
    }

    Scales through(long instance) {
        return map(factor -> new Factor(Rig.Ids.through(factor.transform(), instance), factor.value()));
    }

    /** A capsule stays round, so it takes the larger of the two level scales. */
    double wide() throws BadInputException {
        return Math.max(along(X), along(Z));
    }

    double tall() throws BadInputException {
        return along(Y);
    }

    /** A minus sign mirrors an object, and leaves its size. */
    private double along(String axis) throws BadInputException {
        double product = 1;
        for (Factor factor : factors) {
            if (factor.value().key().equals(axis)) {
                product *= Math.abs(factor.value().number());
            }
        }
        return product;
    }

    private Scales map(UnaryOperator<Factor> change) {
        return new Scales(factors.stream().map(change).toList());
    }
}
