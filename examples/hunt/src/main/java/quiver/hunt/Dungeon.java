package quiver.hunt;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import quiver.levels.Level;
import quiver.levels.LevelFactory;
import quiver.parallel.Workers;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;
import quiver.worldgen.LevelKind;

/** Builds a {@link Hunt} for each depth. Below the top, rooms and caves take turns, and are small since they are made in play. */
final class Dungeon implements LevelFactory {
    private static final String NAME_PREFIX = "depth ";
    private static final int LOWER_WIDTH = 80;
    private static final int LOWER_HEIGHT = 56;
    private static final int FLOOR_PER_HUNTER = 70;

    private final Setup setup;
    private final Site top;
    private final Workers workers;
    private final IntFunction<List<Attachment>> attachments;
    private final Map<Level, Hunt> hunts = new LinkedHashMap<>();
    private final List<Consumer<Hunt>> listeners = new ArrayList<>();

    Dungeon(Setup setup, Site top, Workers workers, IntFunction<List<Attachment>> attachments) {
        this.setup = setup;
        this.top = top;
        this.workers = workers;
        this.attachments = attachments;
    }

    static String nameOf(int depth) {
        return NAME_PREFIX + depth;
    }

    static int depthOf(Level level) {
        return Integer.parseInt(level.name(), NAME_PREFIX.length(), level.name().length(), 10);
    }

    Hunt huntOf(Level level) {
        return Objects.requireNonNull(hunts.get(level));
    }

    /** Calls the listener for every level, now and as each is built. */
    void forEachHunt(Consumer<Hunt> listener) {
        hunts.values().forEach(listener);
        listeners.add(listener);
    }

    @Override
    public QuiverWorld build(Level level) {
        int depth = depthOf(level);
        // Recorded games were played with these seeds, and not with the level's own.
        long seed = setup.seed() + HashCommon.murmurHash3((long) depth);
        WorldBuilder builder = QuiverWorld.builder().with(level).seed(seed).workers(workers);
        Hunt hunt = depth == 0
                ? new Hunt(top, setup.hunters(), setup.sightRadius(), builder, attachments.apply(depth))
                : new Hunt(
                        lowerSite(depth, seed),
                        lowerHunters(depth),
                        setup.sightRadius(),
                        builder,
                        attachments.apply(depth));
        hunts.put(level, hunt);
        listeners.forEach(listener -> listener.accept(hunt));
        return hunt.world();
    }

    @Override
    public void populate(Level level) {
        huntOf(level).populate();
    }

    private static Site lowerSite(int depth, long seed) {
        LevelKind kind = depth % 2 == 1 ? LevelKind.ROOMS : LevelKind.CAVES;
        return Site.generate(kind.generator(LOWER_WIDTH, LOWER_HEIGHT), seed, false);
    }

    private static int lowerHunters(int depth) {
        return LOWER_WIDTH * LOWER_HEIGHT / 3 / FLOOR_PER_HUNTER + Math.min(depth, 20);
    }
}
