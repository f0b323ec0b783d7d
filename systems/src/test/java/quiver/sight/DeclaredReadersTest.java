package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.annotations.All;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.areas.AmountLayer;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.relations.Containment;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.walkers.WalkerSystem;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.Reads;
import quiver.world.Table;
import quiver.world.Writes;

/** Some of the library's services update themselves when they are read, and that must not pass for an undeclared write. */
class DeclaredReadersTest {
    public static final class Crop extends Packed {}

    static final class Crops extends Table<Crop> {
        int[] light;
        int[] rest;
    }

    @Reads({AmountLayer.class, Containment.class})
    static final class Onlooker extends QuiverSystem {}

    @All(Crop.class)
    @Reads({FogOfWar.class, AmountLayer.class, Containment.class, WalkerSystem.class})
    @Writes(Crops.class)
    static final class Growing extends PackedSystem {
        Crops crops;
        TileIndex tiles;
        Lights lights;
        SightSystem sight;
        FogOfWar fog;
        AmountLayer water;
        Containment bags;
        WalkerSystem walkers;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) {
                int crop = entity(row);
                int x = tiles.x(crop);
                int y = tiles.y(crop);
                crops.light[row] = lights.level(x, y);
                crops.rest[row] +=
                        water.get(x, y) + bags.sourceCount(crop) + sight.nearestVisible(crop, Kinds.CREATURE);
                crops.rest[row] += fog.isKnown(x, y) || walkers.isWalker(crop) ? 1 : 0;
            }
        }
    }

    @Test
    void readingIsNotWritingThoughTheFarmerAndHisTorchMove() {
        Terrain terrain = new Terrain(40, 8, TerrainType.FLOOR);
        TileIndex tiles = new TileIndex(terrain);
        ActionQueue actions = new ActionQueue();
        WalkMap map = new WalkMap(terrain, Moves.EIGHT_WAY);
        Growing growing = new Growing();
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, tiles, new Containment(), new Lights(terrain))
                .service(new FogOfWar(terrain), new AmountLayer(terrain))
                .with(actions, new WalkerSystem(actions, map), new SightSystem(), growing, new Onlooker())
                .build();
        int crop = tiles.spawn(Prefab.EMPTY.withRow(Crops.class), Kinds.OBJECT, 30, 4);
        int farmer = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 4);
        growing.sight.add(crop, 6);
        growing.lights.set(farmer, new Light(0xFFB060, 8));
        growing.fog.addViewer(farmer, 5);
        growing.walkers.add(farmer, map, 16);
        growing.walkers.walkTo(farmer, 29, 4);

        for (int frame = 0; frame < 40; frame++) {
            growing.water.add(30, 4, 1);
            world.process();
        }

        assertThat(growing.crops.light[growing.crops.row(crop)]).isPositive().isEqualTo(growing.lights.level(30, 4));
        assertThat(world.stages()).anyMatch(stage -> stage.size() == 2);
    }
}
