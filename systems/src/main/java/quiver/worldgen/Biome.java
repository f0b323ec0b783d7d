package quiver.worldgen;

/** What grows in a region of an {@link Overworld}. Shores, water and mountains follow the land's height instead. */
public enum Biome {
    MEADOW(Ground.GRASS, Ground.TREE, -0.03f, 0.3f),
    FOREST(Ground.GRASS, Ground.TREE, 0.3f, 0.9f),
    DESERT(Ground.SAND, Ground.ROCK, -0.5f, 1.1f),
    MOOR(Ground.DIRT, Ground.ROCK, -0.12f, 0.5f),
    SNOWFIELD(Ground.SNOW, Ground.ROCK, -0.3f, 0.9f);

    private final Ground ground;
    private final Ground obstacle;
    private final float cover;
    private final float clumping;

    Biome(Ground ground, Ground obstacle, float cover, float clumping) {
        this.ground = ground;
        this.obstacle = obstacle;
        this.cover = cover;
        this.clumping = clumping;
    }

    /** Open ground or an obstacle, given noise that makes thickets and clearings, and a fraction drawn at random. */
    Ground groundFor(float thicket, float luck) {
        return luck < cover + clumping * thicket ? obstacle : ground;
    }
}
