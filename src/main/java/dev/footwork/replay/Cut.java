package dev.footwork.replay;

/** Why a row of a trace does not follow on from the one before. */
public enum Cut {
    NONE,
    RESPAWN,
    /** A respawn because a moving solid left no room. */
    CRUSH,
    /** The follower was put back beside the leader. */
    REJOIN
}
