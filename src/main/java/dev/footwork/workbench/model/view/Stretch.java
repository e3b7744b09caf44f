package dev.footwork.workbench.model.view;

/** A part of the take, between two times in seconds. */
public record Stretch(double from, double to) {}
