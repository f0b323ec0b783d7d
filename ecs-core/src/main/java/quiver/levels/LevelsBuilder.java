package quiver.levels;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import quiver.world.QuiverPlugin;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/** Configures and builds one {@link Levels}. */
public final class LevelsBuilder {
    final WorldBuilder sharedWorld = QuiverWorld.builder().capacity(1);
    final List<Object> shared = new ArrayList<>();
    int mostAwake = Integer.MAX_VALUE;

    LevelsBuilder() {}

    /** The game's seed, from which each level's is made; 0 by default. */
    public LevelsBuilder seed(long seed) {
        sharedWorld.seed(seed);
        return this;
    }

    /** Adds services that the systems of every level get, such as the player's purse. Their state is saved once. */
    public LevelsBuilder share(Object... services) {
        // Borrowing refuses what cannot be shared, and this has it do so before any level is built.
        QuiverWorld.builder().borrow(services);
        sharedWorld.service(services);
        Collections.addAll(shared, services);
        return this;
    }

    /** Has a plugin say how shared services are saved, by {@link WorldBuilder#saves} and {@link WorldBuilder#register}. */
    public LevelsBuilder saveSharedWith(QuiverPlugin rules) {
        sharedWorld.with(rules);
        return this;
    }

    /**
     * After each change of level, freezes the least recently used levels until only so many are awake, the current one
     * included. By default none is frozen.
     */
    public LevelsBuilder keepAwake(int levels) {
        if (levels < 1) {
            throw new IllegalArgumentException("At least 1 level must be kept awake, not " + levels + ".");
        }
        mostAwake = levels;
        return this;
    }

    /** No level is built yet. {@linkplain Levels#enter Enter} one, or {@linkplain Levels#load load} a game. */
    public Levels build(LevelFactory factory) {
        return new Levels(this, factory);
    }
}
