package quiver.bench.areas;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.areas.AmountLayer;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/**
 * One step of the gas from some vents in a 512x512 cave. The library peers have no such layer, so it runs beside the two
 * loops that a game would write, which give the same amounts.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class Spread extends Suite {
    static final int SIDE = 512;

    private static final int SPREAD = 80;
    private static final int DECAY = 1;
    private static final int LOSS = 1;
    private static final int AT_VENT = 20_000;

    @Param({"4", "400"})
    public int vents;

    AmountLayer layer;
    PlainGas plain;

    private int[] places;

    @Setup
    public void prepare() {
        Terrain terrain = Caves.generate(SIDE, SIDE, 1);
        places = FloorTiles.draw(terrain, vents);
        layer = new AmountLayer(terrain).spread(SPREAD).decay(DECAY, LOSS);
        plain = new PlainGas(terrain, SPREAD, DECAY, LOSS);
    }

    @Benchmark
    public void quiver() {
        for (int place : places) {
            layer.set(Tile.x(place), Tile.y(place), AT_VENT);
        }
        layer.step();
    }

    @Benchmark
    public void activeList() {
        feedPlain();
        plain.stepActive();
    }

    @Benchmark
    public void fullSweep() {
        feedPlain();
        plain.sweep();
    }

    private void feedPlain() {
        for (int place : places) {
            plain.set(Tile.x(place), Tile.y(place), AT_VENT);
        }
    }
}
