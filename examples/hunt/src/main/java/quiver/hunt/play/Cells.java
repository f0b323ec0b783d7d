package quiver.hunt.play;

/**
 * The cells of {@code sheet.png}, numbered in reading order, 8 to a row, with no margin or spacing. Where a thing has
 * variants or frames, they follow its cell.
 */
public final class Cells {
    /** The sheet's name as a resource of this class. */
    public static final String SHEET = "sheet.png";

    /** The width and height of a cell, in pixels. */
    public static final int SIZE = 16;

    // Ground and walls, which are opaque. A wall shows its face when the tile to its south is no wall.
    public static final int CAVE_FLOOR = 0;
    public static final int CAVE_FLOOR_VARIANTS = 4;
    public static final int FLAGSTONES = 4;
    public static final int FLAGSTONES_VARIANTS = 2;
    public static final int ROCK_TOP = 6;
    public static final int ROCK_FACE = 8;
    public static final int ROCK_WALL_VARIANTS = 2;
    public static final int BRICK_TOP = 10;
    public static final int BRICK_FACE = 11;
    public static final int WATER = 12;
    public static final int WATER_BANK = 16;
    public static final int WATER_FRAMES = 4;
    public static final int BRIDGE = 20;
    public static final int DOOR_CLOSED = 21;
    public static final int DOOR_OPEN = 22;
    public static final int GRASS = 23;
    public static final int GRASS_VARIANTS = 3;
    public static final int SAND = 26;
    public static final int DIRT = 27;
    public static final int SNOW = 28;
    public static final int TREE = 29;
    public static final int TREE_VARIANTS = 2;
    public static final int STAIRS_UP = 31;
    public static final int STAIRS_DOWN = 32;

    // Things on transparent ground. Figures and the flying arrow face east.
    public static final int STUMP = 33;
    public static final int ROCK = 34;
    public static final int HERO = 35;
    public static final int GOBLIN = 37;
    public static final int HOODED_GOBLIN = 39;
    public static final int FIGURE_FRAMES = 2;
    public static final int ARROW = 41;
    public static final int ARROW_LYING = 42;
    public static final int QUIVER = 43;
    public static final int HEART_FULL = 44;
    public static final int HEART_EMPTY = 45;
    public static final int CURSOR = 46;
    public static final int SPARK = 47;
    public static final int SHADOW = 48;

    /** Laid over {@link #WATER}, a rounded shore. Add the sides on which there is land. */
    public static final int SHORE = 49;

    /** Laid over any ground, the shade at the foot of walls. Add the sides on which there is a wall. */
    public static final int WALL_SHADE = 65;

    public static final int NORTH_SIDE = 1;
    public static final int EAST_SIDE = 2;
    public static final int SOUTH_SIDE = 4;
    public static final int WEST_SIDE = 8;

    private Cells() {}
}
