package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.sight.SightModel.tilesOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;
import quiver.world.Flag;
import quiver.world.FlagFilter;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class SightSystemTest {
    private static final long PREY = Kinds.custom(0);

    private final Random random = new Random(1);
    private final Terrain terrain = new Terrain(48, 48, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(48, 48);
    private final SightSystem sight = new SightSystem();
    private final QuiverWorld world = QuiverWorld.builder()
            .capacity(4)
            .flags("hidden")
            .service(terrain)
            .service(tiles)
            .with(sight)
            .build();

    @Test
    void aDoorThatOpensReachesSystemsAsADeltaWhileTheViewerStandsStill() {
        for (int y = 0; y < 48; y++) {
            terrain.set(12, y, TerrainType.CLOSED_DOOR);
        }
        int guard = viewerAt(10, 10);
        int thief = tiles.spawn(Prefab.EMPTY, PREY, 14, 10);
        world.process();
        List<String> heard = new ArrayList<>();
        world.events(ViewDelta.class)
                .subscribe(delta ->
                        heard.add(delta.viewer() + " " + delta.entered().contains(14, 10)));
        assertThat(sight.sees(guard, thief)).isFalse();

        terrain.set(12, 10, TerrainType.OPEN_DOOR);
        for (int frame = 0; frame < 3; frame++) {
            world.process();
        }

        assertThat(heard).containsExactly(guard + " true");
        assertThat(sight.sees(guard, thief)).isTrue();
        assertThat(sight.viewsComputed()).isEqualTo(2);
    }

    @Test
    void flagsNarrowWhatAViewerFindsAndMakeNoGarbage() {
        Flag hidden = world.flag("hidden");
        FlagFilter exposed = hidden.negate();
        terrain.set(9, 10, TerrainType.WALL);
        int guard = viewerAt(10, 10);
        tiles.spawn(Prefab.EMPTY, PREY, 8, 10);
        int thief = tiles.spawn(Prefab.EMPTY.withFlag("hidden"), PREY, 11, 10);
        int pedlar = tiles.spawn(Prefab.EMPTY, PREY, 14, 10);

        assertThat(sight.nearestVisible(guard, Kinds.ANY, exposed)).isEqualTo(pedlar);
        assertThat(sight.nearestVisible(guard, Kinds.ANY, hidden)).isEqualTo(thief);
        try (Hits hits = sight.visible(guard, Kinds.ANY, exposed)) {
            assertThat(hits.next()).isTrue();
            assertThat(hits.entity()).isEqualTo(pedlar);
            assertThat(hits.next()).isFalse();
        }
        hidden.remove(thief);
        assertThat(sight.nearestVisible(guard, Kinds.ANY, exposed)).isEqualTo(thief);
        assertThat(Allocation.bytesOnceWarm(10, () -> {
                    sight.nearestVisible(guard, Kinds.ANY, hidden);
                    sight.visible(guard, Kinds.ANY, exposed).close();
                }))
                .isZero();
    }

    @Test
    void anEntityOffTheMapSeesNothingUntilItReturns() {
        int scout = viewerAt(10, 10);

        tiles.lift(scout);
        assertThat(sight.view(scout, new TileSet()).isEmpty()).isTrue();
        assertThat(sight.nearestVisible(scout, Kinds.ANY)).isEqualTo(QuiverWorld.NO_ENTITY);

        tiles.move(scout, 30, 30);
        assertThat(sight.sees(scout, 31, 31)).isTrue();
    }

    @Test
    void aDespawnedViewerLeavesItsPartyAndItsIdComesBackBlind() {
        int scout = viewerAt(10, 10);
        Party party = sight.newParty();
        party.add(scout);
        assertThat(party.view().size()).isEqualTo(197);

        world.delete(scout);
        world.process();
        int heir = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 10, 10);

        assertThat(heir).isEqualTo(scout);
        assertThat(sight.hasSight(heir)).isFalse();
        assertThat(party.size()).isZero();
        assertThat(party.view().isEmpty()).isTrue();
    }

    @Test
    void whoSeesWhomMatchesARecomputationThroughChurnAndTerrainEdits() {
        int[] crowd = IntStream.range(0, 40)
                .map(i -> viewerAt(random.nextInt(48), random.nextInt(48)))
                .toArray();
        for (int round = 0; round < 400; round++) {
            churn(crowd);
            int looker = crowd[random.nextInt(crowd.length)];
            Set<Integer> view = SightModel.view(terrain, tiles.x(looker), tiles.y(looker), 8);
            List<Integer> expected = Arrays.stream(crowd)
                    .filter(other -> other != looker && tiles.kind(other) == PREY && view.contains(tiles.tile(other)))
                    .boxed()
                    .sorted(Comparator.comparing(other -> distance(looker, other)))
                    .toList();

            int nearest = sight.nearestVisible(looker, PREY);
            if (expected.isEmpty()) {
                assertThat(nearest).isEqualTo(QuiverWorld.NO_ENTITY);
            } else {
                assertThat(expected).contains(nearest);
                assertThat(distance(looker, nearest)).isEqualTo(distance(looker, expected.get(0)));
            }
            try (Hits hits = sight.visible(looker, PREY)) {
                assertThat(IntStream.range(0, hits.size()).mapToObj(hits::get))
                        .containsExactlyInAnyOrderElementsOf(expected);
            }
            assertThat(tilesOf(sight.view(looker, new TileSet()))).isEqualTo(view);
        }
    }

    @Test
    void allocatesNothingWhileViewersStepLookDieAndRespawn() {
        int[] crowd = IntStream.range(0, 200)
                .map(i -> viewerAt(random.nextInt(48), random.nextInt(48)))
                .toArray();
        world.events(ViewDelta.class).subscribe(delta -> {});

        assertThat(Allocation.bytesOnceWarm(500, () -> {
                    churn(crowd);
                    sight.nearestVisible(crowd[random.nextInt(crowd.length)], PREY);
                    sight.visible(crowd[random.nextInt(crowd.length)], PREY).close();
                }))
                .isZero();
    }

    @Test
    void theStateHashFollowsRadiiButNotWhenViewsWereCast() {
        int scout = viewerAt(10, 10);
        long hash = world.stateHash();

        sight.sees(scout, 1, 1);
        assertThat(world.stateHash()).isEqualTo(hash);
        sight.add(scout, 9);
        assertThat(world.stateHash()).isNotEqualTo(hash);
        sight.remove(scout);
        assertThat(world.stateHash()).isNotEqualTo(hash);
    }

    @Test
    void aWrongSetUpNamesTheFix() {
        assertThatThrownBy(() -> sight.add(3, 8)).hasMessageContaining("Entity 3");
        assertThatThrownBy(() -> new SightSystem().add(0, 8)).hasMessageContaining("WorldBuilder.with()");
        assertThatThrownBy(() -> QuiverWorld.builder()
                        .service(terrain)
                        .with(new SightSystem())
                        .build())
                .hasMessageContaining("no TileIndex");
        assertThatThrownBy(() -> QuiverWorld.builder()
                        .service(terrain)
                        .service(new TileIndex(9, 9))
                        .with(new SightSystem())
                        .build())
                .hasMessageContaining("same size");
        assertThat(sight.nearestVisible(QuiverWorld.NO_ENTITY, Kinds.ANY)).isEqualTo(QuiverWorld.NO_ENTITY);
        assertThat(sight.sees(viewerAt(1, 1), QuiverWorld.NO_ENTITY)).isFalse();
    }

    private void churn(int[] crowd) {
        int reborn = random.nextInt(crowd.length);
        world.delete(crowd[reborn]);
        crowd[reborn] = viewerAt(random.nextInt(48), random.nextInt(48));
        world.process();
        tiles.move(crowd[random.nextInt(crowd.length)], random.nextInt(48), random.nextInt(48));
        terrain.set(
                random.nextInt(48), random.nextInt(48), random.nextInt(3) == 0 ? TerrainType.FLOOR : TerrainType.WALL);
    }

    private int viewerAt(int x, int y) {
        int entity = tiles.spawn(Prefab.EMPTY, random.nextBoolean() ? PREY : Kinds.CREATURE, x, y);
        sight.add(entity, 8);
        return entity;
    }

    private double distance(int a, int b) {
        return Math.pow(tiles.x(a) - tiles.x(b), 2) + Math.pow(tiles.y(a) - tiles.y(b), 2);
    }
}
