package quiver.hunt;

import quiver.state.Saved;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.turns.TurnSystem;
import quiver.world.QuiverSystem;

/**
 * Keeps the player's orders until the hero's turn comes. Until the first order he only stands and watches, and nothing
 * hurts him.
 */
@SuppressWarnings("NullAway.Init")
public final class HeroTurns extends QuiverSystem {
    /** The time of one of the hero's steps. */
    public static final int STEP_MILLIS = 125;

    private static final int SPEED = TurnSystem.NORMAL_SPEED * Hunt.MILLIS_PER_TURN / STEP_MILLIS;

    /** In real time, he looks for an order this often: about once a frame. */
    private static final int IDLE_COST = 10;

    private static final int MOST_WAITING = 4;
    private static final int TURNS_PER_HEART = 40;

    @Saved
    private final Order[] orders = new Order[MOST_WAITING];

    @Saved
    private final int[] xs = new int[MOST_WAITING];

    @Saved
    private final int[] ys = new int[MOST_WAITING];

    @Saved
    private int waiting;

    @Saved
    private int destination = Tile.NONE;

    @Saved
    private int turnsTaken;

    @Saved
    private boolean turnBased;

    private Hero hero;
    private HeroMoves moves;
    private TurnSystem turns;
    private Terrain terrain;

    public boolean isTurnBased() {
        return turnBased;
    }

    public boolean hasOrders() {
        return waiting > 0;
    }

    /** Whether another order can wait. */
    boolean hasRoom() {
        return waiting < MOST_WAITING;
    }

    /** The {@link Tile} that he is walking to, or {@link Tile#NONE}. */
    public int destination() {
        return destination;
    }

    /** Gives him turns on this level, with no orders left from an earlier visit. */
    void join(boolean turnBased) {
        give(turnBased ? Order.TURN_BASED : Order.REAL_TIME, 0, 0);
        give(Order.STOP, 0, 0);
    }

    boolean isPlaying() {
        return turns.isActor(hero.entity());
    }

    /** Orders beyond the few that can wait are dropped. See {@link Expedition#isReadyFor}. */
    void give(Order order, int x, int y) {
        if (!isPlaying()) {
            turns.add(hero.entity(), SPEED);
        }
        if (order == Order.TURN_BASED || order == Order.REAL_TIME) {
            turnBased = order == Order.TURN_BASED;
            return;
        }
        endJourney();
        if (order == Order.STOP) {
            waiting = 0;
        } else if (hasRoom()) {
            orders[waiting] = order;
            xs[waiting] = x;
            ys[waiting++] = y;
        }
    }

    void endJourney() {
        destination = Tile.NONE;
    }

    /** Returns the cost of his turn, or holds it open. */
    int takeTurn() {
        boolean acted = false;
        while (!acted && (waiting > 0 || destination != Tile.NONE)) {
            acted = waiting > 0 ? obeyNext() : travel();
        }
        if (!acted) {
            return turnBased ? TurnSystem.WAIT : IDLE_COST;
        }
        if (++turnsTaken % TURNS_PER_HEART == 0) {
            Adventurer adventurer = hero.adventurer();
            adventurer.health = Math.min(adventurer.health + 1, Adventurer.FULL_HEALTH);
        }
        return TurnSystem.NORMAL_COST;
    }

    @Override
    protected void processSystem() {
        if (turns.waitingFor() == hero.entity() && (waiting > 0 || !turnBased)) {
            // At no cost, so that his next turn follows at once.
            turns.endTurn(0);
        }
    }

    private boolean obeyNext() {
        Order order = orders[0];
        int x = xs[0];
        int y = ys[0];
        waiting--;
        System.arraycopy(orders, 1, orders, 0, waiting);
        System.arraycopy(xs, 1, xs, 0, waiting);
        System.arraycopy(ys, 1, ys, 0, waiting);
        return switch (order) {
            case STEP -> moves.step(Integer.signum(x), Integer.signum(y));
            case SHOOT -> moves.shoot(x, y);
            case SHOOT_NEAREST -> moves.shootNearest();
            case USE_DOOR -> moves.useDoor();
            case WAIT -> true;
            case GO_TO -> setOut(x, y);
            default -> false;
        };
    }

    private boolean setOut(int x, int y) {
        destination = terrain.contains(x, y) && waiting == 0 ? Tile.of(x, y) : Tile.NONE;
        return false;
    }

    /** A journey ends on arrival, and with any turn in which he does not move. */
    private boolean travel() {
        int from = hero.tile();
        boolean acted = from != destination && moves.stepTowards(Tile.x(destination), Tile.y(destination));
        if (hero.tile() == from || hero.tile() == destination) {
            endJourney();
        }
        return acted;
    }
}
