package quiver.lessons;

import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import quiver.actions.ActionQueue;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.OnMap;
import quiver.index.TileIndex;
import quiver.schema.ColumnSchema;
import quiver.schema.ColumnValue;
import quiver.schema.Holds;
import quiver.schema.PackedTile;
import quiver.schema.TableSchema;
import quiver.sight.SightSystem;
import quiver.sight.Sighted;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.turns.Actor;
import quiver.turns.TurnSystem;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/**
 * The schema. Kind, place, speed, sight and flight are tables like a game's own, so prefabs grant them, aspects select
 * them, and one loop can show everything about an entity.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson38Schema {
    private Lesson38Schema() {}

    public static final class Guard extends Packed {}

    static final class Guards extends Table<Guard> {
        int[] health;

        @PackedTile
        int[] post;
    }

    // @start region=prefab
    static final Prefab SENTRY = Prefab.EMPTY
            .with(HasKind.of(Kinds.CREATURE))
            .with(Actor.withSpeed(120))
            .with(Sighted.withRadius(6))
            .withRow(Guards.class, (guards, row) -> guards.post[row] = Tile.of(4, 2));
    // @end

    @All({Sighted.class, OnMap.class})
    static final class Lookouts extends IteratingSystem {
        @Override
        protected void process(int entity) {
            System.out.println("Entity " + entity + " is on watch");
        }
    }

    public static void main(String[] args) {
        TileIndex tiles = new TileIndex(16, 16);
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        turns.onTurn(entity -> TurnSystem.WAIT);
        QuiverWorld world = QuiverWorld.builder()
                .service(new Terrain(16, 16, TerrainType.FLOOR), tiles)
                .with(actions, turns, new SightSystem(), new Lookouts())
                .build();

        // @start region=spawn
        world.reserve(SENTRY, 100); // their rows, views and turns, and their places in the tile index
        int sentry = tiles.spawnAt(SENTRY, 3, 2);
        int offDuty = world.spawn(SENTRY); // it has a kind, and is off the map
        // @end
        world.process();
        System.out.println("Entity " + offDuty + " is not");

        // @start region=data
        Prefab veteran = SENTRY.with(new ColumnValue(Guard.class, "health", 12));
        // @end
        world.delete(sentry);
        inspect(world, tiles.spawnAt(veteran, 5, 5));
    }

    static void inspect(QuiverWorld world, int entity) {
        for (TableSchema table : world.schema()) {
            for (ColumnSchema column : table.columns()) {
                if (table.has(entity) && column.isWritable()) {
                    double value = column.getDouble(entity);
                    boolean isTile = column.holds() == Holds.TILES;
                    String shown = isTile ? Tile.x((int) value) + "," + Tile.y((int) value) : String.valueOf(value);
                    System.out.println(table.name() + "." + column.name() + " = " + shown);
                }
            }
        }
    }
}

/* Prints:
Entity 0 is on watch
Entity 1 is not
Actors.speed = 120.0
Guards.health = 12.0
Guards.post = 4,2
Kinds.kind = 1.0
Places.tile = 5,5
Viewers.radius = 6.0
Viewers.range = 0.0
Viewers.cone = 360.0
*/
