package dev.footwork.mover;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a scenario at 30, 60 and 240 Hz, on rigid legs and on spring legs, with a 1.6 m jump. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@MethodSource("dev.footwork.mover.Scenarios#settings")
@interface AtEveryRate {}
