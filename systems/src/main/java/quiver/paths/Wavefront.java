package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Fills a field ring by ring, over tiles that all cost the same. */
interface Wavefront {
    static Wavefront of(WalkMap map, FieldWindow window) {
        return map.moves() == Moves.FOUR_WAY ? new FourWayWavefront(window) : new EightWayWavefront(map, window);
    }

    /** Spreads from the goals over a window with nothing reached, to values up to the limit. */
    void spread(IntArrayList goals, int tileCost, int limit);
}
