package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.MoveRule;
import quiver.paths.WalkMap;
import quiver.state.Snapshot;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class MemoryTest {
    private static final int SIDE = 24;
    private static final TerrainType MUD = new TerrainType("mud", true, true, true, 3);
    private static final List<TerrainType> TYPES =
            List.of(TerrainType.FLOOR, TerrainType.FLOOR, TerrainType.CLOSED_DOOR, TerrainType.WATER, MUD);

    private final Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final FogOfWar fog = new FogOfWar(terrain);
    private final ObjectMemory objects = fog.objects();
    // The fog comes first, so that it loads before the terrain that it remembers.
    private final QuiverWorld world = QuiverWorld.builder()
            .service(tiles, fog, terrain)
            .with(new SightSystem())
            .build();
    private final int hero = viewer(3, 3);

    @Test
    void memoryEqualsACopyOfEverythingInViewAtEachLook() {
        Random random = new Random(1);
        objects.remember(Kinds.OBJECT, entity -> 100 + entity);
        WalkMap routes = new WalkMap(terrain, MoveRule.WALKING.withMemory(fog.explored()));
        int scout = viewer(20, 20);
        Map<Integer, TerrainType> types = new HashMap<>();
        Map<Integer, List<Integer>> piles = new HashMap<>();
        List<Integer> items = new ArrayList<>();
        for (int round = 0; round < 300; round++) {
            for (int edit = random.nextInt(12); edit > 0; edit--) {
                int x = random.nextInt(SIDE);
                int y = random.nextInt(SIDE);
                int item = items.isEmpty() ? -1 : items.get(random.nextInt(items.size()));
                switch (random.nextInt(item < 0 ? 5 : 8)) {
                    case 0, 1, 2 -> terrain.set(x, y, TYPES.get(random.nextInt(TYPES.size())));
                    case 3 -> items.add(tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, x & ~3, y & ~3));
                    case 4 -> tiles.move(random.nextBoolean() ? hero : scout, x, y);
                    case 5 -> tiles.move(item, x & ~3, y & ~3);
                    case 6 -> tiles.lift(item);
                    default -> {
                        items.remove((Integer) item);
                        world.delete(item);
                    }
                }
            }
            if (round % 10 == 5) {
                reloadAfterOtherChanges();
            }
            world.process();
            fog.party().view().forEach((x, y) -> {
                types.put(Tile.of(x, y), terrain.get(x, y));
                piles.put(Tile.of(x, y), lyingOn(x, y));
            });
            types.forEach((tile, type) -> {
                int x = Tile.x(tile);
                int y = Tile.y(tile);
                assertThat(fog.explored().terrainAt(x, y)).isSameAs(type);
                assertThat(routes.cost(x, y)).isEqualTo(type.walkable() ? type.cost() : 0);
                assertThat(rememberedOn(x, y)).isEqualTo(piles.get(tile));
            });
        }
    }

    @Test
    void aDoorThatOpensAsTheHeroLeavesIsRememberedShut() {
        terrain.set(5, 3, TerrainType.CLOSED_DOOR);
        world.process();
        tiles.move(hero, 20, 20);
        terrain.set(5, 3, TerrainType.OPEN_DOOR);
        world.process();
        assertThat(fog.explored().terrainAt(5, 3)).isEqualTo(TerrainType.CLOSED_DOOR);
        assertThat(new WalkMap(terrain, MoveRule.WALKING.withKnownTilesOnly(fog.explored())).canStand(5, 3))
                .isTrue();

        TileSet scroll = new TileSet(SIDE, SIDE);
        scroll.add(5, 3);
        fog.explored().reveal(scroll);
        assertThat(fog.explored().isOutdated(5, 3)).isFalse();
    }

    @Test
    void aSightingOutlivesItsEntityWithItsLastAppearance() {
        int[] appearance = {1};
        objects.remember(Kinds.OBJECT, entity -> appearance[0]);
        int chest = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 4, 3);
        world.process();
        appearance[0] = 2;
        tiles.move(hero, 20, 20);
        world.process();
        appearance[0] = 3;
        assertThat(objects.tile(objects.of(chest))).isEqualTo(Tile.of(4, 3));
        world.delete(chest);
        world.process();
        assertThat(rememberedOn(4, 3)).containsExactly(2);
        assertThat(objects.entity(objects.first(4, 3))).isEqualTo(QuiverWorld.NO_ENTITY);

        fog.explored().clear();
        assertThat(objects.tiles().isEmpty()).isTrue();
    }

    @Test
    void aLargeEntityIsRememberedOnceByAnyOfItsTilesAndCreaturesNotAtAll() {
        int house = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 7, 2);
        tiles.setSize(house, 5);
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 4, 4);
        world.process();
        assertThat(objects.tiles().size()).isOne();
        assertThat(objects.tile(objects.of(house))).isEqualTo(Tile.of(7, 2));
        assertThat(objects.size(objects.of(house))).isEqualTo(5);
        tiles.move(house, 18, 18);
        world.process();
        assertThat(objects.tiles().isEmpty()).isTrue();
    }

    @Test
    void aLargeEntityIsForgottenOnceAnyOfItsTilesIsSeenWithoutIt() {
        for (boolean watched : new boolean[] {true, false}) {
            tiles.move(hero, 10, 3);
            int house = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 8, 2);
            tiles.setSize(house, 4);
            world.process();
            tiles.move(hero, watched ? 3 : 20, watched ? 3 : 20);
            world.process();
            world.delete(house);
            world.process();
            assertThat(objects.tiles().isEmpty()).isEqualTo(watched);
            tiles.move(hero, 3, 3);
            world.process();
            assertThat(objects.tiles().isEmpty()).isTrue();
        }
    }

    private void reloadAfterOtherChanges() {
        long hash = world.stateHash();
        Snapshot snapshot = world.snapshot();
        tiles.move(hero, 12, 12);
        terrain.set(12, 13, MUD);
        world.process();
        world.restore(snapshot);
        assertThat(world.stateHash()).isEqualTo(hash);
    }

    private int viewer(int x, int y) {
        int viewer = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, x, y);
        fog.addViewer(viewer, 5);
        return viewer;
    }

    private List<Integer> lyingOn(int x, int y) {
        List<Integer> pile = new ArrayList<>();
        try (Hits hits = tiles.onTile(x, y, Kinds.OBJECT)) {
            while (hits.next()) {
                pile.add(100 + hits.entity());
            }
        }
        return pile;
    }

    private List<Integer> rememberedOn(int x, int y) {
        List<Integer> pile = new ArrayList<>();
        for (int seen = objects.first(x, y); seen != ObjectMemory.NONE; seen = objects.next(seen)) {
            pile.add(objects.appearance(seen));
        }
        return pile;
    }
}
