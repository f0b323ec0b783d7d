package crypt;

import crypt.Parts.*;
import java.io.IOException;
import quiver.actions.ActionQueue;
import quiver.areas.AmountLayer;
import quiver.effects.Effects;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.levels.Level;
import quiver.levels.LevelFactory;
import quiver.maps.Legend;
import quiver.paths.MoveRule;
import quiver.prefabs.Prefabs;
import quiver.relations.Containment;
import quiver.render.scene.ConsoleRenderer;
import quiver.render.scene.Scene;
import quiver.render.text.*;
import quiver.sight.*;
import quiver.tiles.*;
import quiver.turns.TurnSystem;
import quiver.world.QuiverWorld;
import quiver.worldgen.*;

/** Builds the levels, which are named by their depth. */
final class Dungeon implements LevelFactory {
    static final int BOTTOM = 4;
    static final long UP = Kinds.custom(0);
    static final long DOWN = Kinds.custom(1);
    static final long FIXTURE = Kinds.custom(2);

    private static final Legend LEGEND = Vault.LEGEND
            .with('#', TerrainType.BRICK_WALL)
            .with('.', TerrainType.FLAGSTONES)
            .withSpawn('*', "brazier", TerrainType.FLAGSTONES)
            .withSpawn('C', "chest", TerrainType.FLAGSTONES)
            .withSpawn('s', "skeleton", TerrainType.FLAGSTONES)
            .withSpawn('K', "bone king", TerrainType.FLAGSTONES)
            .withSpawn('e', "eel", TerrainType.WATER);

    private final Vault shrine = Vault.resource(Dungeon.class, "shrine.txt", LEGEND);
    private final Vault tomb = Vault.resource(Dungeon.class, "tomb.txt", LEGEND).withSize("bone king", 2);
    private final Prefabs prefabs = Prefabs.builder()
            .types(Thing.class, Fighter.class, Monster.class, Item.class, Spell.class)
            .kind("up", UP)
            .kind("down", DOWN)
            .kind("fixture", FIXTURE)
            .constant("walking", MoveRule.WALKING)
            .constant("opening doors", MoveRule.OPENING_DOORS)
            .constant("flying", MoveRule.FLYING)
            .constant("swimming", MoveRule.SWIMMING)
            .constant("striding", MoveRule.WALKING.withSize(2))
            .depth(world -> depth(world.service(Level.class)))
            .resource(Dungeon.class, "things.toml")
            .read();
    private final Scene scene;
    private final Hero hero;

    Dungeon(Scene scene, Hero hero) throws IOException {
        this.scene = scene;
        this.hero = hero;
    }

    static int depth(Level level) {
        return Integer.parseInt(level.name());
    }

    @Override
    public QuiverWorld build(Level level) {
        var terrain = new Terrain(56, 36, TerrainType.WALL);
        var actions = new ActionQueue();
        var equipped = new Pack.Equipped();
        var lights = new Lights(terrain);
        lights.carryBy(equipped);
        lights.set(TerrainType.WATER, new Light(0x081420, 2));
        var hud = new Hud();
        return QuiverWorld.builder()
                .with(level)
                .with(prefabs)
                .flags("poisoned", "asleep", "hasted")
                .service(terrain, new TileIndex(terrain), new Containment(), equipped)
                .service(lights, new FogOfWar(terrain), new AmountLayer(terrain).decay(4, 1))
                .service(new Effects(), new Menu(), new TextField())
                .with(new Controls(), new Pack(), new Magic(), actions, new TurnSystem(actions))
                .with(new Creatures(), new Combat(), new SightSystem())
                .with(scene)
                .with(hud, new ConsoleRenderer(2, hud::draw))
                .build();
    }

    @Override
    public void populate(Level level) {
        QuiverWorld world = level.world();
        Terrain terrain = world.service(Terrain.class);
        int depth = depth(level);
        var generator = (depth == 2 ? LevelKind.CAVES : LevelKind.ROOMS).generator(terrain.width(), terrain.height());
        Placer placer;
        Stamp vault;
        long seed = level.seed();
        do { // A level with no room for its vault is made anew.
            generator.generate(seed++, terrain);
            placer = new Placer(terrain, seed);
            vault = placer.stamp(depth == BOTTOM ? tomb : shrine);
        } while (!vault.isPlaced() && seed < level.seed() + 20);
        prefabs.spawn(world, vault.spawnPoints());

        TileFilter open = TileFilter.inTheOpen(terrain);
        int start = placer.farFrom(vault.room().doors().get(0), open);
        if (depth == 1) begin(world, spawn(world, "hero", start)[0]);
        else spawn(world, "stairs up", start);
        if (depth < BOTTOM) spawn(world, "stairs down", placer.farFrom(start, open));
        TileFilter away = (x, y) -> Math.abs(x - Tile.x(start)) + Math.abs(y - Tile.y(start)) > 12;
        for (int i = 0; i < 7; i++) {
            spawn(world, "foes", placer.freeTile(away));
            spawn(world, depth == 2 ? "mushroom" : "brazier", placer.freeTile(open));
            if (i < 4) spawn(world, "loot", placer.freeTile(TileFilter.ALL));
        }
    }

    private void begin(QuiverWorld world, int entity) {
        hero.handle = world.handle(entity);
        world.service(FogOfWar.class).addViewer(entity);
        world.service(Lights.class).setNeedsLight(entity, 1);
        world.service(Pack.Equipped.class).link(world.service(Containment.class).source(entity), entity);
    }

    private int[] spawn(QuiverWorld world, String name, int tile) {
        return tile == Tile.NONE ? new int[0] : prefabs.spawn(world, name, Tile.x(tile), Tile.y(tile));
    }
}
