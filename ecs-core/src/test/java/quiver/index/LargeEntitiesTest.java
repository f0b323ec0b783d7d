package quiver.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.index.Kinds.CREATURE;
import static quiver.index.TileIndexModelTest.listed;

import com.artemis.Aspect;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.schema.ColumnSchema;
import quiver.schema.ColumnValue;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** What the model test does not compare: the schema, listeners, errors and garbage. */
class LargeEntitiesTest {
    private static final Prefab OGRE = Prefab.EMPTY.with(Large.withSize(3)).with(HasKind.of(CREATURE));

    private final TileIndex tiles = new TileIndex(20, 10);
    private final QuiverWorld world = QuiverWorld.builder().service(tiles).build();
    private final int ogre = tiles.spawnAt(OGRE, 4, 5);

    @Test
    void aSizeIsAColumnThatAspectsSelect() {
        TileQueries large = tiles.where(Aspect.all(Large.class));
        int runt = tiles.spawnAt(OGRE.with(Large.withSize(1)), 19, 9);
        assertThat(listed(large.all(CREATURE))).containsExactly(ogre);

        ColumnSchema size = world.schema().stream()
                .filter(table -> table.marker() == Large.class)
                .flatMap(table -> table.columns().stream())
                .findFirst()
                .orElseThrow();
        size.set(ogre, 5);
        assertThat(tiles.first(8, 9, CREATURE)).isEqualTo(ogre);
        assertThat(tiles.centre(ogre)).isEqualTo(Tile.of(6, 7));
        size.set(ogre, 1);
        assertThat(large.count(CREATURE)).isZero();
        assertThat(listed(tiles.all(CREATURE))).containsExactly(ogre, runt);
    }

    @Test
    void stepsAndRoomAgreeWithComparingEveryPairOfTiles() {
        int other = tiles.spawn(Prefab.EMPTY, CREATURE, 0, 0);
        for (int size = 1; size <= 4; size++) {
            tiles.move(other, 0, 0);
            tiles.setSize(other, size);
            for (int y = -1; y <= 10; y++) {
                for (int x = -1; x <= 20; x++) {
                    boolean isOnMap = x >= 0 && y >= 0 && x + size <= 20 && y + size <= 10;
                    int steps = stepsToOgre(x, y, size);
                    assertThat(tiles.hasRoom(other, x, y, CREATURE)).isEqualTo(isOnMap && steps > 0);
                    assertThat(tiles.hasRoom(other, x, y, Kinds.OBJECT)).isEqualTo(isOnMap);
                    if (isOnMap) {
                        tiles.move(other, x, y);
                        assertThat(tiles.stepsBetween(other, ogre)).isEqualTo(steps);
                        assertThat(tiles.stepsBetween(ogre, other)).isEqualTo(steps);
                    }
                }
            }
        }
    }

    private static int stepsToOgre(int x, int y, int size) {
        int least = Integer.MAX_VALUE;
        for (int own = 0; own < size * size; own++) {
            for (int ogres = 0; ogres < 9; ogres++) {
                int dx = x + own % size - (4 + ogres % 3);
                int dy = y + own / size - (5 + ogres / 3);
                least = Math.min(least, Math.max(Math.abs(dx), Math.abs(dy)));
            }
        }
        return least;
    }

    @Test
    void aSizeIsHashedAndOutlastsAKind() {
        long large = world.stateHash();
        tiles.setSize(ogre, 2);
        assertThat(world.stateHash()).isNotEqualTo(large);
        tiles.remove(ogre);
        world.restore(world.snapshot());
        tiles.place(ogre, Kinds.OBJECT, 0, 0);
        assertThat(tiles.first(1, 1, Kinds.OBJECT)).isEqualTo(ogre);
    }

    @Test
    void aSizeMovesToAnotherWorld() {
        TileIndex there = new TileIndex(3, 3);
        QuiverWorld other = QuiverWorld.builder().service(there).build();
        int arrived = other.resolve(world.moveTo(other, world.handle(ogre))[0]);
        there.move(arrived, 0, 0);
        assertThat(there.first(2, 2, CREATURE)).isEqualTo(arrived);
        assertThat(tiles.isOccupied(5, 6, CREATURE)).isFalse();
    }

    @Test
    void aSaveIsRefusedByAMapThatItsEntityWouldOverhang() {
        Snapshot snapshot = world.snapshot();
        QuiverWorld narrow = QuiverWorld.builder().service(new TileIndex(6, 10)).build();
        assertThatThrownBy(() -> narrow.restore(snapshot)).hasMessageContaining("reaches off the map");
        assertThat(narrow.entityCount()).isZero();
    }

    @Test
    void listenersHearOnceOfEachMoveAndEachNewSize() {
        List<String> heard = new ArrayList<>();
        tiles.addListener(new PlacementListener() {
            @Override
            public void placed(int entity, int x, int y) {
                heard.add(tiles.size(entity) + " at " + x + "," + y);
            }

            @Override
            public void lifted(int entity) {
                heard.add(tiles.size(entity) + " lifted");
            }
        });
        tiles.move(ogre, 5, 5);
        tiles.setSize(ogre, 3);
        tiles.setSize(ogre, 2);
        world.delete(ogre);
        assertThat(heard).containsExactly("3 at 5,5", "2 at 5,5", "2 lifted");
    }

    @Test
    void mistakesAreNamedAndChangeNothing() {
        long hash = world.stateHash();
        assertThatThrownBy(() -> tiles.spawnAt(OGRE, 18, 0)).hasMessageContainingAll("size 3", "18,0", "20x10");
        assertThatThrownBy(() -> tiles.setSize(ogre, 6)).hasMessageContaining("would reach 9,10");
        assertThatThrownBy(() -> tiles.setSize(ogre, 0)).hasMessageContaining("from 1 to 8");
        assertThatThrownBy(() -> Large.withSize(9)).hasMessageContaining("from 1 to 8");
        assertThatThrownBy(() -> world.spawn(OGRE.with(new ColumnValue(Large.class, "size", 9))))
                .hasMessageContaining("from 1 to 8");
        assertThatThrownBy(() -> tiles.setSize(ogre + 1, 2)).isInstanceOf(RuntimeException.class);
        assertThatThrownBy(() -> world.reserve(OGRE.with(Large.withSize(8)), 600_000))
                .hasMessageContaining("fewer or smaller");
        assertThat(world.stateHash()).isEqualTo(hash);
    }

    @Test
    void noIntButAnEntityHasAPlace() {
        for (int other = ogre + 1; other < 5000; other++) {
            assertThat(tiles.isOnMap(other) || tiles.kind(other) != 0 || tiles.size(other) != 1)
                    .isFalse();
        }
    }

    @Test
    void whatWasReservedSpawnsMovesAndIsFoundWithoutGarbage() {
        world.reserve(OGRE, 400);
        long bytes = Allocation.bytesOnceWarm(100, () -> {
            world.delete(tiles.spawnAt(OGRE, 0, 0));
            int newcomer = tiles.spawnAt(OGRE, 16, 6);
            tiles.move(newcomer, 5, 5);
            tiles.setSize(newcomer, 2);
            tiles.setSize(newcomer, 3);
            tiles.nearestTo(newcomer, 9, CREATURE);
            tiles.inRadius(4, 5, 0, CREATURE).close();
            world.process();
        });
        assertThat(bytes).isZero();
    }
}
