package quiver.index;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.index.Kinds.CREATURE;
import static quiver.index.Kinds.OBJECT;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class PositionBridgeTest {
    private static final int SIDE = 12;

    public static final class Spot extends PooledComponent {
        float x;
        float y;
        boolean item;

        @Override
        protected void reset() {
            x = 0;
            y = 0;
            item = false;
        }
    }

    private static final class Bridge extends PositionBridge<Spot> {
        private ComponentMapper<Spot> spots;

        Bridge() {
            super(Spot.class);
        }

        @Override
        protected int x(Spot spot) {
            return (int) Math.floor(spot.x);
        }

        @Override
        protected int y(Spot spot) {
            return (int) Math.floor(spot.y);
        }

        @Override
        protected void set(Spot spot, int x, int y) {
            spot.x = x + 0.5f;
            spot.y = y + 0.5f;
        }

        @Override
        protected long kind(int entity) {
            return spots.get(entity).item ? OBJECT : CREATURE;
        }
    }

    private final TileIndex tiles = new TileIndex(SIDE, SIDE);
    private final Bridge bridge = new Bridge();
    private final QuiverWorld world =
            QuiverWorld.builder().service(tiles).with(bridge).build();
    private final ComponentMapper<Spot> spots = world.getMapper(Spot.class);

    @Test
    void theIndexFollowsTheComponentAndLeavesItsFractionsAlone() {
        int entity = spawnAt(3.25f, 4.75f);
        world.process();
        assertThat(tiles.first(3, 4, CREATURE)).isEqualTo(entity);
        assertThat(spots.get(entity).x).isEqualTo(3.25f);
        spots.get(entity).x = 7.1f;
        bridge.update(entity);
        assertThat(tiles.x(entity)).isEqualTo(7);
    }

    @Test
    void aPositionOffTheMapIsKeptAndComesBack() {
        int entity = spawnAt(1, 1);
        world.process();
        spots.get(entity).x = -5;
        world.process();
        assertThat(tiles.isOnMap(entity)).isFalse();
        spots.get(entity).x += 8;
        world.process();
        assertThat(tiles.x(entity)).isEqualTo(3);
    }

    @Test
    void aLargeEntityIsOffTheMapWhileItWouldReachOverTheEdge() {
        int entity = spawnAt(SIDE - 2, 1);
        tiles.setSize(entity, 3);
        world.process();
        assertThat(tiles.isOnMap(entity)).isFalse();
        spots.get(entity).x--;
        world.process();
        assertThat(tiles.first(SIDE - 1, 3, CREATURE)).isEqualTo(entity);
    }

    @Test
    void theComponentFollowsTheIndexAtOnce() {
        int entity = tiles.spawn(Prefab.EMPTY, CREATURE, 2, 3);
        assertThat(spots.get(entity).y).isEqualTo(3.5f);
        tiles.lift(entity);
        assertThat(spots.has(entity)).isFalse();
        world.process();
        tiles.move(entity, 5, 6);
        assertThat(spots.get(entity).x).isEqualTo(5.5f);
    }

    @Test
    void listenersCanStillReadWhereADespawnedEntityWas() {
        List<Float> graves = new ArrayList<>();
        world.getAspectSubscriptionManager()
                .get(Aspect.all(Spot.class))
                .addSubscriptionListener(new EntitySubscription.SubscriptionListener() {
                    @Override
                    public void inserted(IntBag entities) {}

                    @Override
                    public void removed(IntBag entities) {
                        graves.add(spots.get(entities.get(0)).x);
                    }
                });
        int entity = spawnAt(9, 9);
        world.process();
        world.delete(entity);
        world.process();
        assertThat(graves).containsExactly(9f);
    }

    @Test
    void bothAgreeWithAModelAfterAnyMixOfChanges() {
        SplittableRandom random = new SplittableRandom(1);
        Map<Integer, Integer> model = new TreeMap<>();
        for (int frame = 0; frame < 2_000; frame++) {
            model.put(world.create(), Tile.NONE);
            for (int entity : List.copyOf(model.keySet())) {
                change(entity, random, model);
            }
            world.process();
            model.forEach((entity, tile) -> {
                Spot spot = spots.get(entity);
                assertThat(tiles.tile(entity)).isEqualTo(tile);
                assertThat(spot == null ? Tile.NONE : Tile.of((int) spot.x, (int) spot.y))
                        .isEqualTo(tile);
                assertThat(spot == null || tiles.kind(entity) == (spot.item ? OBJECT : CREATURE))
                        .isTrue();
            });
        }
    }

    @Test
    void aFrameOfMovesAllocatesNothing() {
        Spot spot = spots.get(spawnAt(0, 0));
        assertThat(Allocation.bytesOnceWarm(1_000, () -> {
                    spot.x = (spot.x + 1) % SIDE;
                    world.process();
                }))
                .isZero();
    }

    private void change(int entity, SplittableRandom random, Map<Integer, Integer> model) {
        int x = random.nextInt(SIDE);
        int y = random.nextInt(SIDE);
        switch (random.nextInt(10)) {
            case 0 -> {
                world.delete(entity);
                model.remove(entity);
            }
            case 1 -> {
                spots.remove(entity);
                model.put(entity, Tile.NONE);
            }
            case 2 -> {
                tiles.remove(entity);
                model.put(entity, Tile.NONE);
            }
            case 3, 4 -> {
                tiles.place(entity, CREATURE, x, y);
                model.put(entity, Tile.of(x, y));
            }
            case 5, 6 -> {
                Spot spot = spots.create(entity);
                bridge.set(spot, x, y);
                spot.item = random.nextBoolean();
                model.put(entity, Tile.of(x, y));
            }
            default -> {}
        }
    }

    private int spawnAt(float x, float y) {
        int entity = world.create();
        spots.create(entity).x = x;
        spots.get(entity).y = y;
        return entity;
    }
}
