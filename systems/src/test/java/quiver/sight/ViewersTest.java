package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.sight.SightModel.tilesOf;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;

class ViewersTest {
    @Test
    void aGreatManyChangesStopBeingCheckedAndViewsAreStillRight() {
        Terrain ground = new Terrain(64, 64, TerrainType.WALL);
        Viewers crowd = new Viewers(ground);
        for (int viewer = 0; viewer < 50; viewer++) {
            crowd.add(viewer, 60);
            crowd.moveTo(viewer, viewer, 0);
        }
        crowd.update();
        for (int tile = 64 * 10; tile < 64 * 64; tile++) {
            ground.set(tile % 64, tile / 64, TerrainType.FLOOR);
        }
        assertThat(crowd.terrainWatch().effort()).isEqualTo(TerrainWatch.ALL_STALE);

        assertThat(crowd.sees(0, 0, 20)).isFalse();
        for (int y = 1; y < 10; y++) {
            ground.set(0, y, TerrainType.FLOOR);
        }
        assertThat(crowd.sees(0, 0, 20)).isTrue();
    }

    private final Terrain terrain = new Terrain(128, 128, TerrainType.FLOOR);
    private final Viewers viewers = new Viewers(terrain);
    private final TileSet view = new TileSet();

    @Test
    void onlyAMoveOrAChangeInSightCastsAgain() {
        for (int y = 0; y < 128; y++) {
            terrain.set(13, y, y == 10 ? TerrainType.CLOSED_DOOR : TerrainType.WALL);
        }
        place(0, 10, 10, 8);
        assertThat(viewers.sees(0, 15, 10)).isFalse();

        viewers.moveTo(0, 10, 10);
        terrain.set(15, 12, TerrainType.WALL);
        terrain.set(10, 19, TerrainType.WALL);
        terrain.set(11, 10, TerrainType.WATER);
        viewers.update();
        assertThat(viewers.viewsComputed()).isEqualTo(1);

        terrain.set(13, 10, TerrainType.OPEN_DOOR);
        assertThat(viewers.sees(0, 15, 10)).isTrue();
        viewers.update();
        assertThat(viewers.viewsComputed()).isEqualTo(2);
    }

    @Test
    void manyMovesBetweenReadsCastOnce() {
        place(0, 10, 10, 8);
        viewers.moveTo(0, 11, 10);
        viewers.moveTo(0, 12, 10);
        viewers.update();

        assertThat(viewers.viewsComputed()).isEqualTo(1);
    }

    @Test
    void aHiddenFloorThatBecomesAWallComesIntoView() {
        terrain.set(12, 10, TerrainType.WALL);
        place(0, 10, 10, 8);
        assertThat(viewers.sees(0, 15, 11)).isFalse();

        terrain.set(15, 11, TerrainType.WALL);

        assertThat(viewers.sees(0, 15, 11)).isTrue();
    }

    @Test
    void aSubscriberThatMovesAViewerDoesNotReorderDeltas() {
        TileSet mirror = new TileSet(128, 128);
        viewers.changes().subscribe(delta -> {
            viewers.moveTo(0, 50, 50);
            viewers.view(0, view);
        });
        viewers.changes().subscribe(delta -> delta.applyTo(mirror));
        place(0, 10, 10, 8);

        viewers.update();

        assertThat(tilesOf(mirror)).isEqualTo(SightModel.view(terrain, 50, 50, 8));
    }

    @Test
    void aSubscriberMayRemoveTheViewerBeingRead() {
        viewers.changes().subscribe(delta -> viewers.remove(delta.viewer()));
        place(0, 10, 10, 8);

        assertThat(viewers.view(0, view).isEmpty()).isTrue();
        assertThat(viewers.count()).isZero();
    }

    @Test
    void aThrowingSubscriberKeepsADeltaFromNobody() {
        List<Integer> heard = new ArrayList<>();
        Party party = viewers.newParty();
        place(0, 10, 10, 8);
        party.add(0);
        viewers.update();
        viewers.changes().subscribe(delta -> {
            throw new AssertionError();
        });
        viewers.changes().subscribe(delta -> heard.add(delta.viewer()));
        party.changes().subscribe(delta -> heard.add(delta.viewer()));
        viewers.moveTo(0, 20, 10);

        assertThatThrownBy(viewers::update).isInstanceOf(AssertionError.class);
        assertThat(heard).containsExactly(0, 0);
    }

    @Test
    void noViewIsLostWhenASubscriberThrows() {
        List<Integer> heard = new ArrayList<>();
        viewers.changes().subscribe(delta -> {
            heard.add(delta.viewer());
            assertThat(delta.viewer()).isNotZero();
        });
        place(0, 10, 10, 8);
        place(1, 20, 10, 8);

        assertThatThrownBy(viewers::update).isInstanceOf(AssertionError.class);
        viewers.update();

        assertThat(heard).containsExactly(0, 1);
    }

    @Test
    void badInputIsRefusedAndQueriesAboutStrangersAreEmpty() {
        place(0, 10, 10, 1);

        assertThatThrownBy(() -> viewers.add(-1, 8)).hasMessageContaining("not -1");
        assertThatThrownBy(() -> viewers.add(0, -8)).hasMessageContaining("not -8");
        assertThatThrownBy(() -> viewers.moveTo(0, 128, 0)).hasMessageContaining("off the 128x128 map");
        assertThatThrownBy(() -> viewers.moveTo(7, 0, 0)).hasMessageContaining("7 is not a viewer");
        assertThatThrownBy(() -> viewers.newParty().add(7)).hasMessageContaining("7 is not a viewer");
        assertThat(viewers.view(0, view).size()).isEqualTo(5);
        assertThat(viewers.sees(0, Integer.MIN_VALUE, Integer.MAX_VALUE)).isFalse();
        assertThat(viewers.sees(-1, 10, 10)).isFalse();
        assertThat(viewers.view(7, view).isEmpty()).isTrue();
    }

    @Test
    void closedViewersNoLongerFollowTheTerrain() {
        place(0, 10, 10, 8);
        viewers.update();

        viewers.close();
        terrain.set(11, 10, TerrainType.WALL);

        assertThat(viewers.sees(0, 12, 10)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 2048})
    void memoryPerViewerFollowsTheRadiusNotTheMap(int side) {
        Terrain rock = new Terrain(side, side, TerrainType.WALL);

        long bytesWithOutgrownArrays = Allocation.bytesOnceWarm(1, () -> {
            try (Viewers crowd = new Viewers(rock)) {
                for (int viewer = 0; viewer < 4096; viewer++) {
                    crowd.add(viewer, 8);
                    crowd.moveTo(viewer, viewer % side, viewer / side);
                }
                crowd.update();
            }
        });

        assertThat(bytesWithOutgrownArrays / 4096).isLessThan(450);
    }

    @Test
    void allocatesNothingWhileViewersMoveDieAndRespawnAndDoorsOpen() {
        Random random = new Random(1);
        Party party = viewers.newParty();
        new Explored(terrain).follow(party);
        viewers.changes().subscribe(delta -> {});
        for (int viewer = 0; viewer < 200; viewer++) {
            place(viewer, 1, 1, radiusOf(viewer));
            party.add(viewer);
        }

        assertThat(Allocation.bytesOnceWarm(500, () -> {
                    int reborn = random.nextInt(200);
                    viewers.remove(reborn);
                    place(reborn, random.nextInt(128), random.nextInt(128), radiusOf(reborn));
                    party.add(reborn);
                    viewers.moveTo(random.nextInt(200), random.nextInt(128), random.nextInt(128));
                    terrain.set(
                            random.nextInt(128),
                            random.nextInt(128),
                            random.nextBoolean() ? TerrainType.WALL : TerrainType.FLOOR);
                    viewers.view(reborn, view);
                    party.view();
                }))
                .isZero();
    }

    private static int radiusOf(int viewer) {
        return viewer % 10 == 0 ? 20 : 8;
    }

    private void place(int viewer, int x, int y, int radius) {
        viewers.add(viewer, radius);
        viewers.moveTo(viewer, x, y);
    }
}
