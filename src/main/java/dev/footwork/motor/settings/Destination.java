package dev.footwork.motor.settings;

/** Where a preset is meant to end up. It never changes a run. */
public enum Destination {
    PREFAB("Starter Assets, third person"),
    FIRST_PERSON_PREFAB("Starter Assets, first person"),
    UNITY("Unity, with our C# motor"),
    GODOT("Godot, with our GDScript motor"),
    UNREAL("Unreal's character movement");

    private final String label;

    Destination(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean isPrefab() {
        return this == PREFAB || this == FIRST_PERSON_PREFAB;
    }
}
