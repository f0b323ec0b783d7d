package quiver.hunt;

import quiver.index.Kinds;
import quiver.tiled.MapObject;
import quiver.tiled.level.Spawns;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/** What the objects of a Tiled map become: the class {@code goblin} a hunter, and {@code arrow} an arrow on the ground. */
public final class Placements {
    private static final Spawns HUNTERS =
            Spawns.NONE.with("goblin", Things.hunter(Things.SIGHT_RADIUS), Kinds.CREATURE);
    private static final Spawns ARROWS = Spawns.NONE.with("arrow", Things.ARROW.prefab(), Things.LYING_ARROW);

    private Placements() {}

    /** Whether the game draws an object itself. */
    public static boolean becomesEntity(TiledLevel level, MapObject object) {
        return level.isStart(object) || HUNTERS.includes(object) || ARROWS.includes(object);
    }

    static int huntersOn(TiledLevel level) {
        return (int) level.objects().stream()
                .filter(placed -> HUNTERS.includes(placed.object()))
                .count();
    }

    static void spawn(TiledLevel level, QuiverWorld world, int herosTile) {
        Dens dens = world.service(Dens.class);
        level.spawn(world, ARROWS.with("goblin", dens.prefab, Kinds.CREATURE, (hunter, placed) -> {
            int tile = Tile.of(placed.tileX(), placed.tileY());
            if (tile == herosTile || !level.terrain().isWalkable(placed.tileX(), placed.tileY())) {
                throw placed.object()
                        .origin()
                        .error("this goblin stands on "
                                + (tile == herosTile ? "the hero's start" : "a tile that cannot be walked on")
                                + ". Move it");
            }
            dens.enlist(hunter, tile);
        }));
    }
}
