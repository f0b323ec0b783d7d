package quiver.hunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.parallel.Workers;
import quiver.paths.Moves;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.testing.Allocation;
import quiver.tiles.Compass;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

class HuntTest {
    @Test
    void theSeedDecidesEverything() {
        assertThat(hashAfterTenSeconds(1)).isEqualTo(hashAfterTenSeconds(1)).isNotEqualTo(hashAfterTenSeconds(2));
    }

    @Test
    void huntersStepAndLookAboutFiveTimesASecondAndNeverAllAtOnce() {
        Hunt hunt = inACave(600, 1);
        play(hunt, 60);
        Counters start = hunt.counters();
        for (int frame = 0; frame < 120; frame++) {
            Counters before = hunt.counters();
            play(hunt, 1);
            assertThat(hunt.counters().since(before).moves()).isBetween(20L, 90L);
        }
        assertThat(hunt.counters().since(start).moves()).isBetween(5500L, 6200L);
        assertThat(hunt.counters().since(start).views()).isBetween(5500L, 6300L);
    }

    @Test
    void staysLivelyAndBoundedForTenMinutes() {
        Hunt hunt = inACave(200, 3);
        TileIndex tiles = hunt.world().service(TileIndex.class);
        for (int minute = 0; minute < 10; minute++) {
            Counters before = hunt.counters();
            play(hunt, 3600);
            Counters lately = hunt.counters().since(before);
            assertThat(List.of(lately.arrowsBroken(), lately.arrowsDropped(), lately.arrowsPickedUp(), lately.deaths()))
                    .allMatch(count -> count > 50);
            assertThat(tiles.count(Kinds.CREATURE)).isBetween(170, 201);
            assertThat(hunt.world().entityCount() - tiles.count(Things.STUMP | Things.ROCK))
                    .isLessThanOrEqualTo(201 + 2 * 58 + hunt.hero().adventurer().arrows);
            assertThat(hunt.world().getSystem(ActionQueue.class).size()).isLessThan(800);
            Counters all = hunt.counters();
            assertThat(all.arrowsFired())
                    .isEqualTo(all.arrowsBroken() + all.arrowsDropped() + tiles.count(Things.FLYING_ARROW));
        }
    }

    @Test
    void aFullMapPlaysOnWithOneCreatureToATile() {
        Terrain terrain = new Terrain(20, 20, TerrainType.FLOOR);
        Hunt hunt = new Hunt(Site.of(terrain, Tile.NONE), 399, 1);
        TileIndex tiles = hunt.world().service(TileIndex.class);
        assertThat(tiles.count(Kinds.CREATURE)).isEqualTo(400);
        play(hunt, 1800);
        assertThat(hunt.counters().deaths()).isGreaterThan(400);
        Set<Integer> taken = new HashSet<>();
        try (Hits hits = tiles.all(Kinds.CREATURE)) {
            while (hits.next()) {
                assertThat(taken.add(tiles.tile(hits.entity()))).isTrue();
            }
        }
        assertThat(taken).hasSizeGreaterThan(200);
    }

    @Test
    void theHeroStandsAtTheStartAndRemembersWhatHeHasSeen() {
        LoadedMap map = MapFiles.parse("@..#......");
        Hunt hunt = new Hunt(Site.of(map), 0, 1);
        TileIndex tiles = hunt.world().service(TileIndex.class);
        play(hunt, 60);
        assertThat(tiles.tile(hunt.hero().entity())).isEqualTo(map.start());
        assertThat(hunt.hero().explored().count()).isEqualTo(4);
        tiles.move(hunt.hero().entity(), 9, 0);
        play(hunt, 1);
        assertThat(hunt.hero().explored().count()).isEqualTo(10);
    }

    @Test
    void aHunterNearTheHeroWalksUpToHim() {
        Hunt hunt = new Hunt(Site.of(new Terrain(12, 1, TerrainType.FLOOR), Tile.of(0, 0)), 1, 4);
        play(hunt, 170);
        int hunter = hunt.world().table(Hunters.class).entity(0);
        assertThat(hunt.world().service(TileIndex.class).x(hunter)).isBetween(1, 2);
    }

    @Test
    void sceneryCutsNothingOff() {
        Terrain terrain = Caves.generate(96, 96, 1);
        Site site = Site.of(terrain, Tile.NONE);
        int start = new Hunt(site, 0, 1).hero().tile();
        assertThat(site.obstacles().size()).isGreaterThan(10);
        WalkMap map = new WalkMap(terrain, Moves.EIGHT_WAY);
        assertThat(IntStream.range(0, 96 * 96).filter(i -> map.connected(Tile.x(start), Tile.y(start), i % 96, i / 96)))
                .hasSize(terrain.walkLayer().count());
    }

    @Test
    void aTrailRetracesItsRoute() {
        Route route = new Route();
        new Pathfinder(MapFiles.parse("...#.\n.#...\n...#.").terrain(), Moves.EIGHT_WAY).find(4, 0, 0, 2, route);
        int tile = Tile.of(4, 0);
        int step = 0;
        for (int trail = Trail.of(tile, route); Trail.hasSteps(trail); trail = Trail.rest(trail)) {
            int direction = Trail.nextDirection(trail);
            tile = Tile.of(Tile.x(tile) + Compass.dx(direction), Tile.y(tile) + Compass.dy(direction));
            assertThat(tile).isEqualTo(route.tile(step++));
        }
        assertThat(tile).isEqualTo(Tile.of(0, 2));
    }

    @Test
    void refusesMoreCreaturesThanFloor() {
        assertThatThrownBy(() -> new Hunt(Site.of(new Terrain(3, 3, TerrainType.FLOOR), Tile.NONE), 9, 1))
                .hasMessageContaining("at most 8 creatures");
        assertThatThrownBy(() -> Site.of(new Terrain(3, 3, TerrainType.WALL), Tile.NONE))
                .hasMessageContaining("no floor");
    }

    @Test
    void framesAllocateNothing() {
        assertThat(Allocation.bytesOnceWarm(600, inACave(500, 1).world()::process))
                .isZero();
    }

    @Test
    void aCrowdLargeEnoughToPrefetchAllocatesNothingEither() {
        assertThat(Allocation.bytesOnceWarm(100, inACave(20_000, 1).world()::process))
                .isZero();
    }

    @Test
    void threadsChangeNothingAndAllocateNothing() {
        Hunt alone = inACave(30_000, 1);
        play(alone, 240);
        for (int threads : new int[] {2, 5}) {
            try (Workers workers = new Workers(threads)) {
                Hunt shared = inACave(30_000, 1, workers);
                play(shared, 240);
                assertThat(shared.counters()).isEqualTo(alone.counters());
                assertThat(shared.world().stateHash()).isEqualTo(alone.world().stateHash());
                assertThat(Allocation.bytesOnceWarm(50, workers, shared.world()::process))
                        .isZero();
            }
        }
    }

    private static long hashAfterTenSeconds(long seed) {
        Hunt hunt = inACave(100, seed);
        play(hunt, 600);
        return hunt.world().stateHash();
    }

    private static Hunt inACave(int hunters, long seed) {
        return inACave(hunters, seed, new Workers(1));
    }

    private static Hunt inACave(int hunters, long seed, Workers workers) {
        int side = (int) Math.sqrt(42.0 * hunters);
        return new Hunt(Site.of(Caves.generate(side, side, 1), Tile.NONE), hunters, seed, workers);
    }

    private static void play(Hunt hunt, int frames) {
        IntStream.range(0, frames).forEach(frame -> hunt.world().process());
    }
}
