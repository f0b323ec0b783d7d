package quiver.prefabs;

/** What a game's prefab files may hold, so that reading and spawning take bounded time, memory and stack. */
final class Limits {
    static final int FILE_BYTES = 1 << 20;

    /** Of brackets in a file, of inheritance, and of contents and spawn tables within each other. */
    static final int NESTING = 32;

    /** In all prefabs together, where an inherited value counts again for each heir. */
    static final int VALUES = 2_000_000;

    /** That one prefab or one roll of a spawn table can come to, contents included. */
    static final int ENTITIES = 10_000;

    private Limits() {}
}
