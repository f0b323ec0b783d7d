package quiver.lessons;

import quiver.actions.ActionQueue;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.paths.MoveRule;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.turns.TurnSystem;
import quiver.walkers.WalkEnded;
import quiver.walkers.WalkStatus;
import quiver.walkers.Walker;
import quiver.walkers.WalkerSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Give walkers goals, and the library gets them there past each other: in real time, or a step a turn. */
public final class Lesson28Crowds {
    private static final String MAP = """
            ###############
            #....#####....#
            #......+......#
            #....#####....#
            ###############
            """;

    private Lesson28Crowds() {}

    public static void main(String[] args) {
        inRealTime(MapFiles.parse(MAP).terrain());
        inTurns(MapFiles.parse(MAP.replace('+', '.')).terrain());
    }

    private static void inRealTime(Terrain terrain) {
        // @start region=crowd
        WalkMap ground = new WalkMap(terrain, MoveRule.OPENING_DOORS);
        TileIndex tiles = new TileIndex(terrain);
        ActionQueue actions = new ActionQueue();
        WalkerSystem walkers = new WalkerSystem(actions, ground); // one map for each sort of walker
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, tiles)
                .with(actions, walkers)
                .build();
        world.events(WalkEnded.class).subscribe(end -> System.out.println("Walker " + end.walker + ": " + end.status));

        Prefab dwarf = Prefab.EMPTY.with(HasKind.of(Kinds.CREATURE)).with(Walker.withStepMillis(200));
        for (int y = 1; y <= 3; y++) {
            walkers.walkTo(tiles.spawnAt(dwarf, 1, y), 13, y);
            walkers.walkTo(tiles.spawnAt(dwarf, 13, y), 1, y);
        }
        // @end

        // @start region=doors
        walkers.onDoor((walker, x, y) -> {
            terrain.set(x, y, TerrainType.OPEN_DOOR);
            return false; // opening it takes this step
        });
        // @end

        for (int frame = 1; frame <= 300; frame++) {
            world.process();
            if (frame == 84 || frame == 300) draw(terrain, tiles, 6);
        }
    }

    private static void inTurns(Terrain terrain) {
        WalkMap ground = new WalkMap(terrain, MoveRule.WALKING);
        TileIndex tiles = new TileIndex(terrain);
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        WalkerSystem walkers = new WalkerSystem(actions, ground);
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, tiles)
                .with(actions, turns, walkers)
                .build();
        int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 12, 2); // no walker, so nobody pushes him
        turns.add(hero, TurnSystem.NORMAL_SPEED);

        // @start region=turns
        for (int y = 1; y <= 3; y++) {
            int wolf = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, y);
            walkers.add(wolf, ground, WalkerSystem.ON_CALL);
            turns.add(wolf, TurnSystem.NORMAL_SPEED);
        }
        turns.onTurn(actor -> {
            if (actor == hero) return TurnSystem.WAIT;
            walkers.walkNextTo(actor, hero); // the same goal again keeps the route
            int before = tiles.tile(actor);
            if (walkers.step(actor) == WalkStatus.ARRIVED && tiles.tile(actor) == before) bite(actor);
            return TurnSystem.NORMAL_COST;
        });
        // @end

        for (int turn = 0; turn < 13; turn++) {
            world.process();
            turns.endTurn(TurnSystem.NORMAL_COST);
        }
        draw(terrain, tiles, 4);
    }

    private static void bite(int wolf) {
        System.out.println("Wolf " + wolf + " bites");
    }

    private static void draw(Terrain terrain, TileIndex tiles, int entities) {
        Sketch sketch = new Sketch(terrain);
        for (int entity = 0; entity < entities; entity++) sketch.mark(tiles.tile(entity), (char) ('0' + entity));
        sketch.print();
    }
}

/* Prints:
###############
#....#####....#
#...421035....#
#....#####....#
###############
Walker 1: ARRIVED
Walker 0: ARRIVED
Walker 3: ARRIVED
Walker 2: ARRIVED
Walker 5: ARRIVED
Walker 4: ARRIVED
###############
#1...#####...0#
#3...........2#
#5...#####...4#
###############
Wolf 1 bites
Wolf 2 bites
Wolf 1 bites
Wolf 3 bites
###############
#....#####.1..#
#..........20.#
#....#####.3..#
###############
*/
