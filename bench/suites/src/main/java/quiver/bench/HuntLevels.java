package quiver.bench;

import quiver.hunt.Hunt;
import quiver.hunt.Site;
import quiver.parallel.Workers;
import quiver.worldgen.LevelKind;

/** The reference game, equally crowded at any size. */
public final class HuntLevels {
    private HuntLevels() {}

    /** Each creature has 42 tiles, so 100,000 of them are on 2048x2048. */
    public static Hunt inCaves(int creatures, Workers workers) {
        int side = (int) Math.round(2048 * Math.sqrt(creatures / 100_000.0));
        return new Hunt(Site.generate(LevelKind.CAVES.generator(side, side), 1, true), creatures, 1, workers);
    }
}
