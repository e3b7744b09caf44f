package dev.footwork.lab.reach;

/** A stop that still has its camp, so that scouts can set out from it. */
record Post(Stop stop, Camp camp) {}
