package quiver.relations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.utils.IntBag;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class ContainmentTest {
    private static final Prefab ITEM = Prefab.EMPTY.with(HasKind.of(Kinds.OBJECT));

    private final TileIndex tiles = new TileIndex(10, 10);
    private final Containment inside = new Containment();
    private final QuiverWorld world =
            QuiverWorld.builder().service(tiles, inside).build();
    private final int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 3, 4);
    private final int bag = tiles.spawnAt(ITEM, 1, 1);
    private final int coin = tiles.spawnAt(ITEM, 2, 2);

    static int[] ints(IntBag bag) {
        return Arrays.copyOf(bag.getData(), bag.size());
    }

    @Test
    void anItemIsEitherInAHolderOrOnTheMap() {
        inside.put(coin, hero);
        assertThat(tiles.isOnMap(coin)).isFalse();
        assertThat(inside.holder(coin)).isEqualTo(hero);

        tiles.move(coin, 5, 5);
        assertThat(inside.holder(coin)).isEqualTo(NO_ENTITY);
        assertThat(inside.sourceCount(hero)).isZero();
    }

    @Test
    void aCycleIsRefusedAndChangesNothing() {
        inside.put(coin, bag);
        inside.put(bag, hero);
        long before = world.stateHash();

        assertThatThrownBy(() -> inside.put(hero, coin)).hasMessageContaining("which is inside it");
        assertThatThrownBy(() -> inside.put(hero, hero)).hasMessageContaining("itself");
        assertThat(world.stateHash()).isEqualTo(before);
    }

    @Test
    void contentsLandWhereTheOutermostHolderStands() {
        inside.put(coin, bag);
        inside.put(bag, hero);

        world.delete(bag);

        assertThat(tiles.tile(coin)).isEqualTo(Tile.of(3, 4));
        assertThat(inside.count()).isZero();
    }

    @Test
    void contentsTravelAlongAndAreSaved() {
        inside.put(coin, bag);
        inside.put(bag, hero);
        long hash = world.stateHash();
        world.restore(world.snapshot());
        assertThat(world.stateHash()).isEqualTo(hash);
        Containment there = new Containment();
        QuiverWorld town = QuiverWorld.builder()
                .seed(1)
                .service(new TileIndex(5, 5), there)
                .build();
        long[] handles = {world.handle(bag), world.handle(coin)};

        int arrived = town.require(world.moveTo(town, world.handle(hero))[0]);

        assertThat(world.entityCount()).isZero();
        assertThat(ints(there.allContents(arrived, new IntBag())))
                .containsExactly(town.require(handles[0]), town.require(handles[1]));
    }
}
