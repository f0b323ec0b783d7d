package colony;

import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.walkers.WalkerSystem;
import quiver.world.QuiverPlugin;
import quiver.world.WorldBuilder;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.LevelKind;

/**
 * The whole simulation, which needs no display. Haulers look for ore and carry it to their camp, and the camp takes on
 * more of them as it prospers.
 *
 * @param side of the square map, in tiles
 * @param haulers how many there are at first
 * @param bunks how many there can be
 */
record Colony(long seed, int side, int haulers, int bunks) implements QuiverPlugin {
    // Each thing on the map has one kind, by which it is searched for and drawn.
    static final long HAULER = Kinds.CREATURE;
    static final long ORE = Kinds.OBJECT;
    static final long CAMP = Kinds.custom(0);
    static final long FLAG = Kinds.custom(1);

    @Override
    public void setup(WorldBuilder builder) {
        LevelGenerator land = LevelKind.OVERWORLD.generator(side, side);
        Terrain terrain = land.generate(seed);
        WalkMap ground = new WalkMap(terrain, Moves.EIGHT_WAY);
        ActionQueue actions = new ActionQueue();
        Camp camp = new Camp();
        Veins veins = new Veins();
        builder.seed(seed)
                .service(terrain, new TileIndex(terrain), ground, new FogOfWar(terrain))
                .with(actions, camp, veins, new Hauling(), new WalkerSystem(actions, ground))
                .with(new Resting(), new SightSystem())
                .onBuilt(world -> {
                    camp.found(land.start(), haulers, bunks);
                    veins.open();
                });
    }
}
