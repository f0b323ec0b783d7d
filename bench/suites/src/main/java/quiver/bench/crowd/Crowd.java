package quiver.bench.crowd;

import java.util.Arrays;
import java.util.SplittableRandom;
import quiver.bench.Dice;
import quiver.bench.FloorTiles;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** The rules that every contender plays by. Each creature has its own dice, which choose its steps and their times. */
abstract class Crowd {
    static final int RADIUS = 8;
    static final int NO_TARGET = -1;
    static final int LONGEST_DELAY = 250;

    private static final int SHORTEST_DELAY = 150;
    private static final double TILES_PER_CREATURE = 2048.0 * 2048 / 100_000;
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, 1, 0, -1};

    final Terrain terrain;
    long looks;

    Crowd(Terrain terrain) {
        this.terrain = terrain;
    }

    static Crowd of(String contender, int creatures) {
        int side = (int) Math.round(Math.sqrt(TILES_PER_CREATURE * creatures));
        return of(contender, creatures, Caves.generate(side, side, 1));
    }

    static Crowd of(String contender, int creatures, Terrain terrain) {
        Crowd crowd = switch (contender) {
            case "quiver" -> new QuiverCrowd(terrain, creatures, false);
            case "quiverKeepingViews" -> new QuiverCrowd(terrain, creatures, true);
            case "artemis" -> new ArtemisCrowd(terrain, creatures);
            default -> throw new IllegalArgumentException("No contender is named " + contender + ".");
        };
        SplittableRandom random = new SplittableRandom(1);
        Arrays.stream(FloorTiles.draw(terrain, 2 * creatures))
                .distinct()
                .limit(creatures)
                .forEach(tile ->
                        crowd.spawn(Tile.x(tile), Tile.y(tile), random.nextLong(), random.nextInt(1, LONGEST_DELAY)));
        return crowd;
    }

    static int dx(long dice) {
        return DX[(int) (dice >>> 62)];
    }

    static int dy(long dice) {
        return DY[(int) (dice >>> 62)];
    }

    /** In milliseconds, 200 on average. */
    static int delay(long dice) {
        return SHORTEST_DELAY + Dice.below(dice << 2, LONGEST_DELAY - SHORTEST_DELAY + 1);
    }

    /** Creatures are numbered from 0 in the order they spawn. */
    abstract void spawn(int x, int y, long dice, int firstDelay);

    /** Runs 1/60 s. */
    abstract void frame();

    abstract int tile(int creature);

    /** The nearest creature that it saw after its last step, or {@link #NO_TARGET}. */
    abstract int target(int creature);
}
