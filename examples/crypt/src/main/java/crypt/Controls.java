package crypt;

import quiver.index.*;
import quiver.levels.*;
import quiver.paths.*;
import quiver.render.Canvas;
import quiver.render.display.*;
import quiver.render.scene.Scene;
import quiver.render.text.*;
import quiver.sight.FogOfWar;
import quiver.tiles.*;
import quiver.turns.TurnSystem;
import quiver.world.QuiverWorld;

/** Turns keys into the hero's deeds. */
@SuppressWarnings("NullAway.Init")
final class Controls extends Rules {
    private final Goal goal = new Goal();
    private final Route route = new Route();
    private Pathfinder explorer;
    private boolean isExploring;
    private int alarms;

    private Scene scene;
    private Canvas canvas;
    private Input input;
    private Menu menu;
    private TextField field;
    private Levels levels;
    private FogOfWar fog;
    private Creatures creatures;
    private Combat combat;
    private Pack pack;
    private Magic magic;

    @Override
    protected void initialize() {
        explorer = creatures.finder(MoveRule.OPENING_DOORS.withMemory(fog.explored()));
    }

    @Override
    protected void processSystem() {
        if (input.wasPressed(Key.TAB)) scene.glyphs().toggle();
        if (field.update(input) || menu.update(input)) return;
        if (magic.isAiming()) magic.aim();
        else if (input.wasPressed(Key.ESCAPE)) canvas.display().requestClose();
        else if (hero.name.isEmpty())
            field.open("Who enters the crypt?", 16, name -> hero.name = name).onCancel(canvas.display()::requestClose);
        else if (turns.waitingFor() == player() && hero.fate.isEmpty()) act();
    }

    private void act() {
        int direction = input.direction();
        if (input.strokeCount() > 0) isExploring = input.wasPressedOrRepeated(Key.X);
        if (direction != Compass.NONE) walk(Compass.step(tiles.tile(player()), direction));
        else if (input.wasPressedOrRepeated(Key.SPACE)) endTurn();
        else if (input.wasPressed(Key.I)) pack.showContents(player());
        else if (input.wasPressed(Key.G)) pack.showGround();
        else if (input.wasPressed(Key.ENTER)) takeStairs();
        else if (isExploring) explore();
    }

    private void walk(int tile) {
        int x = Tile.x(tile);
        int y = Tile.y(tile);
        int foe = tiles.first(x, y, Kinds.CREATURE);
        WalkMap map = creatures.finder(MoveRule.OPENING_DOORS).map();
        if (foe != QuiverWorld.NO_ENTITY) combat.attack(player(), foe);
        else if (map.canStep(tiles.x(player()), tiles.y(player()), x, y)) creatures.step(player(), x, y);
        else return;
        endTurn();
    }

    /** Heads for the unknown, and then for the stairs. It stops at a wound, or when a monster or an item comes into sight. */
    private void explore() {
        int alarmsBefore = input.strokeCount() > 0 ? Integer.MAX_VALUE : alarms;
        try (Hits seen = sight.visible(player(), Kinds.CREATURE | Kinds.OBJECT)) {
            alarms = seen.size() + fighters.get(player()).wounds;
        }
        boolean hasRoute =
                leadsTo(goal.anyTile(fog.explored()::bordersUnknown)) || leadsTo(goal.anyOf(tiles, Dungeon.DOWN));
        if (!hasRoute) log.add("There is nothing left to explore.");
        isExploring = hasRoute && alarms <= alarmsBefore;
        if (isExploring) walk(route.firstStep());
    }

    private boolean leadsTo(Goal end) {
        return explorer.find(tiles.x(player()), tiles.y(player()), end, route) == Outcome.FOUND && route.steps() > 0;
    }

    private void takeStairs() {
        int stairs = tiles.first(tiles.x(player()), tiles.y(player()), Dungeon.UP | Dungeon.DOWN);
        if (stairs == QuiverWorld.NO_ENTITY) return;
        boolean isDown = tiles.kind(stairs) == Dungeon.DOWN;
        int depth = Dungeon.depth(levels.current()) + (isDown ? 1 : -1);
        tell(player(), "climbs to depth " + depth);
        levels.travel(String.valueOf(depth), Arrival.on(isDown ? Dungeon.UP : Dungeon.DOWN), hero.handle);
    }

    void endTurn() {
        if (world.random("healing").chance(0.15)) combat.hurt(player(), -1);
        magic.spreadGas();
        turns.endTurn(TurnSystem.NORMAL_COST);
    }
}
