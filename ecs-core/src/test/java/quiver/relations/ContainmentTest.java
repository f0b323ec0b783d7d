package quiver.relations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.utils.IntBag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
    void aLargeItemLandsInsideTheMapAndALargeHolderDropsAtItsMiddle() {
        tiles.move(hero, 7, 7);
        tiles.setSize(hero, 3);
        inside.put(coin, hero);
        inside.put(bag, hero);
        tiles.setSize(bag, 4);

        world.delete(hero);

        assertThat(tiles.tile(coin)).isEqualTo(Tile.of(8, 8));
        assertThat(tiles.tile(bag)).isEqualTo(Tile.of(6, 6));
    }

    @Test
    void whatCannotBeDroppedIsDespawned() {
        inside.put(world.create(), hero);
        inside.put(coin, bag);
        tiles.lift(bag);

        world.delete(hero);
        world.delete(bag);

        assertThat(world.entityCount()).isZero();
    }

    @Test
    void theContentsOfAPackWithNoKindLandWhereItsWearerFell() {
        int pack = world.create();
        int pocket = world.create();
        inside.put(pack, hero);
        inside.put(pocket, pack);
        inside.put(coin, pocket);
        tiles.lift(bag);
        inside.put(world.spawn(ITEM), bag);

        world.delete(new int[] {hero, bag}, 2);

        assertThat(tiles.tile(coin)).isEqualTo(Tile.of(3, 4));
        assertThat(world.entityCount()).isOne();
    }

    /** Climbing to the outermost holder for each drop would take minutes. */
    @Test
    @Timeout(60)
    void twoDeepChainsAreDespawnedInTurnFromTheInside() {
        int[] chains = new int[400_000];
        world.spawn(Prefab.EMPTY, chains, chains.length);
        for (int i = 0; i < chains.length; i++) {
            inside.put(chains[i], i >= 2 ? chains[i - 2] : i == 0 ? hero : bag);
        }
        for (int i = chains.length - 1; i >= 0; i--) {
            inside.put(coin, chains[i]);
            world.delete(chains[i]);
            assertThat(tiles.x(coin)).isEqualTo(i % 2 == 0 ? 3 : 1);
        }
    }

    @Test
    void aWieldedSwordDropsWhileThePackIsDestroyed() {
        TileIndex map = new TileIndex(4, 4);
        Containment pack = new Containment(OnTargetDespawn.DESPAWN);
        Relation wielded = new RelationTest.Custom(
                RelationRules.markingSources(Ties.Bound.class).onTargetDespawn(OnTargetDespawn.DROP));
        QuiverWorld cave = QuiverWorld.builder().service(map, pack, wielded).build();
        int orc = map.spawnAt(ITEM, 2, 3);
        int sword = cave.spawn(ITEM);
        pack.put(sword, orc);
        pack.put(cave.spawn(ITEM), orc);
        wielded.link(sword, orc);

        cave.delete(orc);

        assertThat(cave.entityCount()).isOne();
        assertThat(map.tile(sword)).isEqualTo(Tile.of(2, 3));
    }

    /** Pairs are joined, so that neither end of a new link is a lone entity. Quadratic time would be minutes. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(60)
    void aDeepChainIsBuiltFromEitherEndLoadedAndDespawned(boolean fromTheInside) {
        int[] chain = new int[200_000];
        world.spawn(Prefab.EMPTY, chain, chain.length);
        for (int i = 0; i < chain.length; i += 2) {
            inside.put(chain[i + 1], chain[i]);
        }
        for (int i = 2; i < chain.length; i += 2) {
            int outer = fromTheInside ? chain.length - i : i;
            inside.put(chain[outer], chain[outer - 1]);
        }
        assertThat(inside.tryLink(chain[0], chain[chain.length - 1])).isFalse();
        world.restore(world.snapshot());

        world.delete(chain[0]);

        assertThat(world.entityCount()).isEqualTo(3);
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
        assertThat(Ties.ints(there.allContents(arrived, new IntBag())))
                .containsExactly(town.require(handles[0]), town.require(handles[1]));
    }
}
