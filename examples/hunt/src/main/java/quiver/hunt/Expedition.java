package quiver.hunt;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import quiver.parallel.Workers;
import quiver.state.SaveFile;
import quiver.state.StateHasher;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;
import quiver.worldgen.LevelKind;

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
    private static final int LOWER_WIDTH = 80;
    private static final int LOWER_HEIGHT = 56;
    private static final int FLOOR_PER_HUNTER = 70;

    private final Setup setup;
    private final Workers workers;
    private final IntFunction<List<Attachment>> attachments;
    private final List<Hunt> levels = new ArrayList<>();
    private final List<Consumer<Hunt>> levelListeners = new ArrayList<>();
    private Orders witness = (order, x, y) -> {};
    private @Nullable Order betweenFrames;
    private int depth;
    private long stepsLessClock;

    private Expedition(Setup setup, Workers workers, IntFunction<List<Attachment>> attachments) {
        this.workers = workers;
        this.setup = setup;
        this.attachments = attachments;
    }

    /** Starts a game on the site that the setup describes. The function gives what goes with the level at a depth. */
    static Expedition begin(Setup setup, Site site, Workers workers, IntFunction<List<Attachment>> attachments) {
        Expedition expedition = new Expedition(setup, workers, attachments);
        Hunt first = expedition.addLevel(site, setup.hunters());
        first.populate();
        first.spawnHero();
        return expedition;
    }

    /** Goes on with a game that {@link #save} wrote. */
    static Expedition resume(Setup setup, SaveFile file, Workers workers, IntFunction<List<Attachment>> attachments) {
        Expedition expedition = new Expedition(setup, workers, attachments);
        for (int depth = 0; depth < file.names().size(); depth++) {
            Hunt level =
                    depth == 0 ? expedition.addLevel(Site.blank(setup), setup.hunters()) : expedition.addLowerLevel();
            level.restore(file.snapshot(nameOf(depth)));
            if (level.hero().isHere()) {
                expedition.depth = depth;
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
        return levels.get(depth);
    }

    public int depth() {
        return depth;
    }

    /** How many steps have started, on all levels, since this object was made. */
    public long steps() {
        return stepsLessClock + clockFrames();
    }

    /** Calls the listener for every level, now and as each is built. */
    public void forEachLevel(Consumer<Hunt> listener) {
        levels.forEach(listener);
        levelListeners.add(listener);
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
        return level().world();
    }

    public Counters counters() {
        return levels.stream().map(Hunt::counters).reduce(Counters::plus).orElseThrow();
    }

    public long stateHash() {
        StateHasher hasher = new StateHasher();
        levels.forEach(level -> hasher.add(level.world().stateHash()));
        return hasher.hash();
    }

    public void save(Path file) throws IOException {
        SaveFile contents = new SaveFile().withHeader(setup.withMap(map -> FileLinks.from(file, Path.of(map))));
        for (int depth = 0; depth < levels.size(); depth++) {
            contents = contents.with(nameOf(depth), levels.get(depth).world().snapshot());
        }
        contents.write(file);
    }

    private void climb() {
        Hunt from = level();
        Hero hero = from.hero();
        TerrainType ground = from.world().service(Terrain.class).get(hero.x(), hero.y());
        boolean down = ground.equals(Site.STAIRS_DOWN) && setup.kind() != null;
        if (!down && (depth == 0 || !ground.equals(Site.STAIRS_UP))) {
            hero.report(Deed.NO_STAIRS, hero.tile());
            return;
        }
        depth += down ? 1 : -1;
        if (depth == levels.size()) {
            addLowerLevel().populate();
        }
        level().takeHeroFrom(from, down ? Site.STAIRS_UP : Site.STAIRS_DOWN);
        level().hero()
                .report(down ? Deed.WENT_DOWN : Deed.WENT_UP, level().hero().tile());
    }

    /** Rooms and caves take turns. They are small whatever the first level is, since they are made in play. */
    private Hunt addLowerLevel() {
        LevelKind kind = levels.size() % 2 == 1 ? LevelKind.ROOMS : LevelKind.CAVES;
        Site site = Site.generate(kind.generator(LOWER_WIDTH, LOWER_HEIGHT), seedOfNextLevel(), false);
        return addLevel(site, LOWER_WIDTH * LOWER_HEIGHT / 3 / FLOOR_PER_HUNTER + Math.min(levels.size(), 20));
    }

    private Hunt addLevel(Site site, int hunters) {
        Hunt level = new Hunt(site, hunters, seedOfNextLevel(), workers, attachments.apply(levels.size()));
        levels.add(level);
        levelListeners.forEach(listener -> listener.accept(level));
        return level;
    }

    private long seedOfNextLevel() {
        return setup.seed() + HashCommon.murmurHash3((long) levels.size());
    }

    private long clockFrames() {
        return level().world().clock().frames();
    }

    private static String nameOf(int depth) {
        return "depth " + depth;
    }
}
