package dev.footwork.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A reusable list of contacts. */
public final class Contacts {
    private final List<Contact> pool = new ArrayList<>();
    private int size;

    public int size() {
        return size;
    }

    public Contact get(int index) {
        return pool.get(index);
    }

    /** Removes one contact; the last takes its place. */
    public void remove(int index) {
        Collections.swap(pool, index, --size);
    }

    public void clear() {
        size = 0;
    }

    /** Adds a copy. */
    public void add(Contact contact) {
        if (size == pool.size()) {
            pool.add(new Contact());
        }
        pool.get(size++).set(contact);
    }
}
