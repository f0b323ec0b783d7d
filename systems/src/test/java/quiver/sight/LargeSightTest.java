package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.index.Kinds.CREATURE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.index.Crowd;
import quiver.index.Hits;
import quiver.index.Large;
import quiver.index.TileIndex;
import quiver.random.Rolls;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Entities of random sizes wander among pillars, and what they see is compared with a line of sight to each tile. */
class LargeSightTest {
    private static final int SIDE = 40;
    private static final int LARGEST = 5;
    private static final int RADIUS = 9;
    private static final int COUNT = 16;

    private final Random random = new Random(1);
    private final Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final SightSystem sight = new SightSystem();
    private final QuiverWorld world =
            QuiverWorld.builder().service(terrain, tiles).with(sight).build();

    @Test
    void anEntitySeesFromItsCentreAndIsSeenOnAnyTile() {
        for (int i = 0; i < 200; i++) {
            terrain.set(random.nextInt(SIDE), random.nextInt(SIDE), TerrainType.WALL);
        }
        for (int i = 0; i < COUNT; i++) {
            Prefab prefab = Prefab.EMPTY.with(Sighted.withRadius(RADIUS)).with(Large.withSize(1 + i % LARGEST));
            tiles.spawn(prefab, CREATURE, randomTile());
        }
        Crowd crowd = new Crowd(tiles);
        for (int round = 0; round < 60; round++) {
            tiles.move(random.nextInt(COUNT), randomTile());
            tiles.setSize(random.nextInt(COUNT), 1 + random.nextInt(LARGEST));
            crowd.clear();
            IntStream.range(0, COUNT).forEach(crowd::add);
            crowd.sortByPlace();
            long salt = random.nextLong();
            crowd.step((entity, x, y) -> Tile.of(near(x, Rolls.of(salt, entity)), near(y, Rolls.of(~salt, entity))));
            if (round % 7 == 0) {
                world.process();
                world.restore(world.snapshot());
            }
            IntStream.range(0, COUNT).forEach(this::compare);
        }
    }

    private void compare(int viewer) {
        int x = tiles.x(viewer) + (tiles.size(viewer) - 1) / 2;
        int y = tiles.y(viewer) + (tiles.size(viewer) - 1) / 2;
        List<Integer> seen = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            int other = i;
            int size = tiles.size(other);
            int nearest = IntStream.range(0, size * size)
                    .mapToObj(n -> Tile.of(tiles.x(other) + n % size, tiles.y(other) + n / size))
                    .filter(tile -> LineOfSight.sees(terrain, x, y, Tile.x(tile), Tile.y(tile), RADIUS))
                    .min(Comparator.comparingDouble(
                            tile -> Math.pow(Tile.x(tile) - x, 2) + Math.pow(Tile.y(tile) - y, 2)))
                    .orElse(Tile.NONE);
            assertThat(sight.visibleTile(viewer, other)).isEqualTo(nearest);
            assertThat(sight.sees(viewer, other)).isEqualTo(nearest != Tile.NONE);
            if (nearest != Tile.NONE && other != viewer) {
                seen.add(other);
            }
        }
        try (Hits hits = sight.visible(viewer, CREATURE)) {
            assertThat(IntStream.range(0, hits.size()).mapToObj(hits::get)).containsExactlyInAnyOrderElementsOf(seen);
        }
        assertThat(sight.nearestVisible(viewer, CREATURE)).isIn(seen.isEmpty() ? List.of(QuiverWorld.NO_ENTITY) : seen);
    }

    private int randomTile() {
        return Tile.of(random.nextInt(SIDE - LARGEST + 1), random.nextInt(SIDE - LARGEST + 1));
    }

    private static int near(int coordinate, long roll) {
        return Math.max(0, Math.min(coordinate + Rolls.between(roll, -2, 2), SIDE - LARGEST));
    }
}
