package quiver.hunt;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import quiver.levels.Arrival;
import quiver.levels.Level;
import quiver.levels.Levels;
import quiver.parallel.Workers;
import quiver.state.SaveFile;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

/**
 * A whole game: a stack of levels, one world each, and the hero on one of them. The others stand still until he comes
 * back. It needs no display.
 *
 * <pre>{@code
 * Expedition expedition = GameStart.generated(LevelKind.ROOMS, 80, 50, seed, floor -> 20).start(depth -> List.of());
 * expedition.give(Order.STEP, 1, 0);
 * expedition.nextFrame().process();
 * }</pre>
 */
public final class Expedition implements Orders {
    private final Setup setup;
    private final Dungeon dungeon;
    private final Levels levels;
    private Orders witness = (order, x, y) -> {};
    private @Nullable Order betweenFrames;
    private long stepsLessClock;

    private Expedition(Setup setup, Site top, Workers workers, IntFunction<List<Attachment>> attachments) {
        this.setup = setup;
        dungeon = new Dungeon(setup, top, workers, attachments);
        levels = Levels.builder().seed(setup.seed()).build(dungeon);
    }

    /** Starts a game on the site that the setup describes. The function gives what goes with the level at a depth. */
    static Expedition begin(Setup setup, Site site, Workers workers, IntFunction<List<Attachment>> attachments) {
        Expedition expedition = new Expedition(setup, site, workers, attachments);
        expedition.levels.enter(Dungeon.nameOf(0));
        expedition.level().spawnHero();
        return expedition;
    }

    /** Goes on with a game that {@link #save} wrote. */
    static Expedition resume(Setup setup, SaveFile file, Workers workers, IntFunction<List<Attachment>> attachments) {
        Expedition expedition = new Expedition(setup, Site.blank(setup), workers, attachments);
        expedition.levels.restore(file);
        // Saves of the first release do not say which level is current.
        for (Level level : expedition.levels.all()) {
            if (expedition.dungeon.huntOf(level).hero().isHere()) {
                expedition.levels.enter(level.name());
                expedition.level().announceHero();
            }
        }
        expedition.stepsLessClock = -expedition.clockFrames();
        return expedition;
    }

    public Setup setup() {
        return setup;
    }

    /** The level that the hero is on. */
    public Hunt level() {
        return dungeon.huntOf(levels.current());
    }

    public int depth() {
        return Dungeon.depthOf(levels.current());
    }

    /** How many steps have started, on all levels, since this object was made. */
    public long steps() {
        return stepsLessClock + clockFrames();
    }

    /** Calls the listener for every level, now and as each is built. */
    public void forEachLevel(Consumer<Hunt> listener) {
        dungeon.forEachHunt(listener);
    }

    /** Tells the witness of each order at the moment that it is taken. Given again at those steps, they replay the game. */
    public void setWitness(Orders witness) {
        this.witness = witness;
    }

    /** May be called at any time. Stairs and regeneration wait for {@link #nextFrame}. */
    @Override
    public void give(Order order, int x, int y) {
        if (order == Order.CLIMB || order == Order.REGENERATE) {
            betweenFrames = order;
        } else {
            witness.give(order, x, y);
            level().heroTurns().give(order, x, y);
        }
    }

    /** Whether an order given now would be carried out, and after all those before it. */
    public boolean isReadyFor(Order order) {
        HeroTurns turns = level().heroTurns();
        return betweenFrames == null
                && switch (order) {
                    case CLIMB -> !turns.hasOrders();
                    case STOP, TURN_BASED, REAL_TIME, REGENERATE -> true;
                    default -> turns.hasRoom();
                };
    }

    /** Does what can be done only between frames, and returns the world to run next. */
    public QuiverWorld nextFrame() {
        Order order = betweenFrames;
        if (order != null) {
            betweenFrames = null;
            witness.give(order, 0, 0);
            long steps = steps();
            if (order == Order.CLIMB) {
                climb();
            } else {
                level().regenerate();
            }
            stepsLessClock = steps - clockFrames();
        }
        return levels.nextFrame();
    }

    public Counters counters() {
        return levels.all().stream()
                .map(dungeon::huntOf)
                .map(Hunt::counters)
                .reduce(Counters::plus)
                .orElseThrow();
    }

    public long stateHash() {
        return levels.stateHash();
    }

    public void save(Path file) throws IOException {
        levels.snapshot()
                .withHeader(setup.withMap(map -> FileLinks.from(file, Path.of(map))))
                .write(file);
    }

    private void climb() {
        Hunt from = level();
        Hero hero = from.hero();
        TerrainType ground = from.world().service(Terrain.class).get(hero.x(), hero.y());
        boolean down = ground.equals(Site.STAIRS_DOWN) && setup.kind() != null;
        if (!down && (depth() == 0 || !ground.equals(Site.STAIRS_UP))) {
            hero.report(Deed.NO_STAIRS, hero.tile());
            return;
        }
        Level next = levels.level(Dungeon.nameOf(depth() + (down ? 1 : -1)));
        Arrival onStairs = dungeon.huntOf(next).awaitHero(from, down ? Site.STAIRS_UP : Site.STAIRS_DOWN);
        levels.travel(next.name(), onStairs, from.world().handle(hero.entity()));
        level().hero()
                .report(down ? Deed.WENT_DOWN : Deed.WENT_UP, level().hero().tile());
    }

    private long clockFrames() {
        return levels.world().clock().frames();
    }
}
