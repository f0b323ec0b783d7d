package quiver.bench.areas;

import quiver.tiles.Terrain;

/** The same rule as a layer's on plain arrays, stepped in either of the usual ways. The map's edge must be wall. */
final class PlainGas {
    private final int width;
    private final int share;
    private final int kept;
    private final int loss;

    /** All ones on an open tile, and otherwise 0. */
    private final int[] open;

    private final int[] openSides;
    private final int[] amounts;
    private final int[] shares;
    private final int[] active;
    private final boolean[] listed;
    private int count;

    PlainGas(Terrain terrain, int spreadPercent, int decayPercent, int loss) {
        width = terrain.width();
        share = (int) Math.ceil(65536.0 * spreadPercent / 500);
        kept = (int) Math.ceil(65536.0 * (100 - decayPercent) / 100);
        this.loss = loss;
        int tiles = width * terrain.height();
        open = new int[tiles];
        openSides = new int[tiles];
        amounts = new int[tiles];
        shares = new int[tiles];
        active = new int[tiles];
        listed = new boolean[tiles];
        for (int i = 0; i < tiles; i++) {
            open[i] = terrain.isWalkable(i % width, i / width) ? -1 : 0;
        }
        for (int i = width; i < tiles - width; i++) {
            openSides[i] = -(open[i - 1] + open[i + 1] + open[i - width] + open[i + width]);
        }
    }

    int get(int x, int y) {
        return amounts[y * width + x];
    }

    void set(int x, int y, int amount) {
        amounts[y * width + x] = amount;
        list(y * width + x);
    }

    /** Visits every tile, in loops with no branches. */
    void sweep() {
        for (int i = 0; i < amounts.length; i++) {
            shares[i] = (amounts[i] * share) >> 16;
        }
        for (int i = width; i < amounts.length - width; i++) {
            amounts[i] = next(i) & open[i];
        }
    }

    /** Visits a list of the tiles that have gas, and their neighbours. */
    void stepActive() {
        for (int place = count - 1; place >= 0; place--) {
            int i = active[place];
            shares[i] = (amounts[i] * share) >> 16;
            if (shares[i] != 0) {
                list(i - 1);
                list(i + 1);
                list(i - width);
                list(i + width);
            }
        }
        for (int place = 0; place < count; place++) {
            amounts[active[place]] = next(active[place]);
        }
        int left = 0;
        for (int place = 0; place < count; place++) {
            int i = active[place];
            if (amounts[i] != 0) {
                active[left++] = i;
            } else {
                shares[i] = 0;
                listed[i] = false;
            }
        }
        count = left;
    }

    private int next(int i) {
        int received = shares[i - 1] + shares[i + 1] + shares[i - width] + shares[i + width];
        return Math.max((((amounts[i] - shares[i] * openSides[i] + received) * kept) >> 16) - loss, 0);
    }

    private void list(int i) {
        if (!listed[i] && open[i] != 0) {
            listed[i] = true;
            active[count++] = i;
        }
    }
}
