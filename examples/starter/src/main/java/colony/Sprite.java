package colony;

/** The cells of sprites.png, from the left. */
enum Sprite {
    GRASS,
    SAND,
    WATER,
    RIPPLE,
    ROCK,
    TREE,
    CAMP,
    ORE,
    HAULER,
    LADEN_HAULER,
    HERO,
    FLAG,
    FLOWERS,
    BRIDGE;

    static final int SIZE = 8;
}
