package quiver.lessons;

import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.projectiles.Landing;
import quiver.projectiles.ProjectileSystem;
import quiver.projectiles.ProjectileType;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Arrows that take time to fly, and meet the world as it is when they get there. */
public final class Lesson11Projectiles {
    private static final int ARROW_SPRITE = 1;

    private Lesson11Projectiles() {}

    public static void main(String[] args) {
        Terrain terrain = new Terrain(12, 5, TerrainType.FLOOR);
        TileIndex tiles = new TileIndex(terrain);

        // @start region=fire
        ActionQueue actions = new ActionQueue();
        ProjectileSystem projectiles = new ProjectileSystem(actions, Kinds.custom(0)); // their kind in flight
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, tiles)
                .with(actions, projectiles)
                .build();
        world.events(Landing.class).subscribe(landing -> {
            if (landing.cause == Landing.Cause.ENTITY) world.delete(landing.struck);
        });

        // It never breaks on the floor, and always on impact.
        ProjectileType arrow = ProjectileType.of(Prefab.EMPTY, ARROW_SPRITE).withBreakChances(0, 1);
        int archer = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 0, 2);
        projectiles.fire(arrow, archer, 10, 2);
        // @end
        projectiles.fire(arrow, archer, 10, 0);
        projectiles.fire(arrow, archer, 10, 4);
        world.events(Landing.class).subscribe(Lesson11Projectiles::report);

        // All three are on their way when a goblin steps in front of one and a door shuts before another.
        world.process();
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 6, 2);
        terrain.set(9, 0, TerrainType.CLOSED_DOOR);
        for (int frame = 0; frame < 30; frame++) world.process();

        // The arrow that did not break is the same entity still, now lying as an item.
        System.out.println("Creatures: " + tiles.count(Kinds.CREATURE) + ". Items: " + tiles.count(Kinds.OBJECT) + ".");
    }

    private static void report(Landing landing) {
        System.out.println(landing.cause + " at " + landing.x + "," + landing.y + (landing.broke ? ", broken" : ""));
    }
}

/* Prints:
ENTITY at 6,2, broken
WALL at 8,0, broken
FLOOR at 10,4
Creatures: 1. Items: 1.
*/
