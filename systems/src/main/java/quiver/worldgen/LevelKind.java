package quiver.worldgen;

/** The kinds of level that Quiver generates. */
public enum LevelKind {
    OVERWORLD,
    CAVES,
    ROOMS;

    /** A new generator, with all the memory that it will need. */
    public LevelGenerator generator(int width, int height) {
        return switch (this) {
            case OVERWORLD -> new Overworld(width, height);
            case CAVES -> new Caverns(width, height);
            case ROOMS -> new Rooms(width, height);
        };
    }
}
