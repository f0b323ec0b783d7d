package quiver.hunt.play;

import static quiver.render.display.Key.*;

import java.util.List;
import quiver.hunt.Hero;
import quiver.hunt.HeroTurns;
import quiver.hunt.Order;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Canvas;
import quiver.render.display.Input;
import quiver.render.display.Key;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.QuiverSystem;

/** Turns the keyboard and the mouse into orders. */
@SuppressWarnings("NullAway.Init")
final class Controls extends QuiverSystem {
    /** A tap is shorter than this many steps, and takes the hero one tile. */
    private static final int STEPS_BEFORE_RUNNING = 10;

    private static final List<Key> WEST = List.of(LEFT, A, KEYPAD_4, KEYPAD_7, KEYPAD_1);
    private static final List<Key> EAST = List.of(RIGHT, D, KEYPAD_6, KEYPAD_9, KEYPAD_3);
    private static final List<Key> NORTH = List.of(UP, W, KEYPAD_8, KEYPAD_7, KEYPAD_9);
    private static final List<Key> SOUTH = List.of(DOWN, S, KEYPAD_2, KEYPAD_1, KEYPAD_3);

    private final OrderBacklog orders;
    private Canvas canvas;
    private Terrain terrain;
    private TileIndex tiles;
    private Hero hero;
    private HeroTurns heroTurns;
    private int stepsHeld;

    /** Whether the latest order is a step of a run, which letting go of the keys takes back. */
    private boolean runStepIsLatest;

    /** A way that was tapped during a run, for its next step. */
    private int veerX;

    private int veerY;

    Controls(OrderBacklog orders) {
        this.orders = orders;
    }

    @Override
    protected void processSystem() {
        Input input = canvas.input();
        int dx = held(input, EAST) - held(input, WEST);
        int dy = held(input, SOUTH) - held(input, NORTH);
        if (dx == 0 && dy == 0) {
            stopRunning();
        }
        for (int i = 0; i < input.strokeCount(); i++) {
            if (isPress(input, i)) {
                obey(input.stroke(i), input);
            }
        }
        if (dx != 0 || dy != 0) {
            keepRunning(dx, dy);
        }
        orders.passOn();
    }

    /** Tells a press from its repeats, which in a slow frame can come with it. */
    static boolean isPress(Input input, int stroke) {
        for (int earlier = 0; earlier < stroke; earlier++) {
            if (input.stroke(earlier) == input.stroke(stroke)) {
                return false;
            }
        }
        return input.wasPressed(input.stroke(stroke));
    }

    private void obey(Key key, Input input) {
        switch (key) {
            case SPACE, KEYPAD_5 -> give(Order.WAIT);
            case F -> give(Order.SHOOT_NEAREST);
            case E -> give(Order.USE_DOOR);
            case T -> give(heroTurns.isTurnBased() ? Order.REAL_TIME : Order.TURN_BASED);
            case ENTER, KEYPAD_ENTER -> give(Order.CLIMB);
            case R -> give(Order.REGENERATE);
            case MOUSE_LEFT, MOUSE_RIGHT -> click(key, canvas.camera().pick(input.mouseX(), input.mouseY(), terrain));
            default -> step(key);
        }
    }

    private void click(Key button, int tile) {
        if (tile == Tile.NONE) {
            return;
        }
        int x = Tile.x(tile);
        int y = Tile.y(tile);
        boolean onPrey =
                tile != hero.tile() && hero.party().view().contains(x, y) && tiles.isOccupied(x, y, Kinds.CREATURE);
        if (button == MOUSE_RIGHT || onPrey) {
            give(Order.SHOOT, x, y);
        } else if (hero.explored().contains(x, y)) {
            give(Order.GO_TO, x, y);
        }
    }

    private void step(Key key) {
        int dx = (EAST.contains(key) ? 1 : 0) - (WEST.contains(key) ? 1 : 0);
        int dy = (SOUTH.contains(key) ? 1 : 0) - (NORTH.contains(key) ? 1 : 0);
        if (dx == 0 && dy == 0) {
            return;
        }
        if (isRunning()) {
            veerX = dx;
            veerY = dy;
        } else {
            give(Order.STEP, dx, dy);
            stepsHeld = 0;
        }
    }

    /** While keys are held, one step is kept waiting, so that he runs evenly whatever the desktop's rate of repeat. */
    private void keepRunning(int dx, int dy) {
        if (!isRunning()) {
            stepsHeld++;
        } else if (orders.isEmpty() && !heroTurns.hasOrders()) {
            give(Order.STEP, dx != 0 ? dx : veerX, dy != 0 ? dy : veerY);
            runStepIsLatest = true;
            veerX = 0;
            veerY = 0;
        }
    }

    private void stopRunning() {
        if (runStepIsLatest) {
            give(Order.STOP);
        }
        stepsHeld = 0;
        veerX = 0;
        veerY = 0;
    }

    private boolean isRunning() {
        return stepsHeld == STEPS_BEFORE_RUNNING;
    }

    private void give(Order order) {
        give(order, 0, 0);
    }

    private void give(Order order, int x, int y) {
        orders.give(order, x, y);
        runStepIsLatest = false;
    }

    private static int held(Input input, List<Key> keys) {
        for (int i = 0; i < keys.size(); i++) {
            if (input.isDown(keys.get(i))) {
                return 1;
            }
        }
        return 0;
    }
}
