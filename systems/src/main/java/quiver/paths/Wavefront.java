package quiver.paths;

/** Fills a field ring by ring, over tiles that all cost the same. */
interface Wavefront {
    static Wavefront of(WalkMap map, FieldWindow window) {
        return map.moves() == Moves.FOUR_WAY ? new FourWayWavefront(window) : new EightWayWavefront(map, window);
    }

    /** Spreads over a window with nothing reached, to values up to the limit. Returns how many steps it went at most. */
    int spread(Goals goals, int tileCost, int limit);

    /** Makes room for rings of this many tiles. */
    void reserve(int tiles);
}
