package dev.footwork.level;

/** A named place to start from, such as a station of the course. */
public record Landmark(String name, Spawn spawn) {}
