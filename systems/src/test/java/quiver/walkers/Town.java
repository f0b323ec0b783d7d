package quiver.walkers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import quiver.actions.ActionQueue;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.PlacementListener;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.paths.MoveRule;
import quiver.paths.Moves;
import quiver.paths.Portals;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A world of walkers, which checks after every frame that none overlaps another or has taken a step that its rule forbids. */
final class Town {
    static final MoveRule FOUR_WAY = MoveRule.WALKING.withMoves(Moves.FOUR_WAY);
    static final int STEP_MILLIS = 50;
    static final int FRAMES_PER_STEP = 3;

    final Terrain terrain;
    final Portals portals;
    final TileIndex tiles;
    final WalkMap[] maps;
    final ActionQueue actions = new ActionQueue();
    final WalkerSystem walkers;
    final QuiverWorld world;
    final List<String> ends = new ArrayList<>();

    private final Map<Integer, WalkMap> members = new TreeMap<>();
    private final Map<Integer, Integer> lastTiles = new HashMap<>();
    private final List<Integer> moved = new ArrayList<>();

    Town(String map, MoveRule... rules) {
        this(MapFiles.parse(map).terrain(), 1, rules);
    }

    Town(Terrain terrain, int threads, MoveRule... rules) {
        this.terrain = terrain;
        portals = new Portals(terrain);
        tiles = new TileIndex(terrain);
        Function<MoveRule, WalkMap> toMap = rule -> new WalkMap(terrain, rule.withPortals(portals));
        maps = Arrays.stream(rules).map(toMap).toArray(WalkMap[]::new);
        walkers = new WalkerSystem(actions, maps);
        world = QuiverWorld.builder()
                .threads(threads)
                .service(terrain, tiles, portals)
                .with(actions, walkers)
                .build();
        tiles.addListener(new StepChecker());
        world.events(WalkEnded.class).subscribe(end -> ends.add(end.walker + " " + end.status));
    }

    int add(int x, int y) {
        return add(x, y, 0, STEP_MILLIS);
    }

    int add(int x, int y, int rule, int stepMillis) {
        int walker = obstacle(x, y);
        tiles.setSize(walker, maps[rule].rule().size());
        walkers.add(walker, maps[rule], stepMillis);
        members.put(walker, maps[rule]);
        return walker;
    }

    int obstacle(int x, int y) {
        return tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, x, y);
    }

    int send(int x, int y, int toX, int toY) {
        int walker = add(x, y);
        walkers.walkTo(walker, toX, toY);
        return walker;
    }

    String at(int entity) {
        return tiles.x(entity) + "," + tiles.y(entity);
    }

    private boolean isWalking(int walker) {
        return walkers.isWalker(walker) && walkers.status(walker) == WalkStatus.WALKING;
    }

    /** Returns how many steps it took until nobody was walking. */
    int finish(int maxSteps) {
        int steps = 0;
        for (; steps < maxSteps && members.keySet().stream().anyMatch(this::isWalking); steps++) {
            play(1);
        }
        assertThat(stragglers()).as("still walking after %d steps", steps).isEmpty();
        return steps;
    }

    void play(int steps) {
        for (int frame = 0; frame < steps * FRAMES_PER_STEP; frame++) {
            world.process();
            moved.forEach(this::checkAlone);
            moved.clear();
        }
    }

    private final class StepChecker implements PlacementListener {
        @Override
        public void placed(int entity, int x, int y) {
            Integer from = lastTiles.put(entity, Tile.of(x, y));
            WalkMap map = members.get(entity);
            if (from != null && from != Tile.of(x, y) && map != null) {
                moved.add(entity);
                if (!map.canStep(Tile.x(from), Tile.y(from), x, y)) {
                    throw new AssertionError(
                            entity + " leapt from " + Tile.x(from) + "," + Tile.y(from) + " to " + at(entity));
                }
            }
        }

        @Override
        public void lifted(int entity) {
            lastTiles.remove(entity);
        }
    }

    private void checkAlone(int entity) {
        if (!tiles.isOnMap(entity)) {
            return;
        }
        int size = tiles.size(entity);
        try (Hits here = tiles.inRectangle(tiles.x(entity), tiles.y(entity), size, size, Kinds.CREATURE)) {
            while (here.next()) {
                if (here.entity() != entity) {
                    throw new AssertionError(entity + " overlaps " + here.entity() + " at " + at(entity));
                }
            }
        }
    }

    /** Loads another town's game, whose walkers this one then does not check. */
    void load(Town other) {
        members.clear();
        world.restore(other.world.snapshot());
    }

    WalkMap mapOf(int walker) {
        return members.get(walker);
    }

    private List<String> stragglers() {
        return members.keySet().stream()
                .filter(this::isWalking)
                .map(walker -> walker + " of size " + tiles.size(walker) + " at " + at(walker) + " has waited "
                        + walkers.waited(walker))
                .toList();
    }
}
