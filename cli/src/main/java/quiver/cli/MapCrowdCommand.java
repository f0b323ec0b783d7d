package quiver.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.actions.ActionQueue;
import quiver.harness.command.Output;
import quiver.index.TileIndex;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.stats.Cost;
import quiver.stats.FrameStats;
import quiver.stats.Preloader;
import quiver.tiles.Terrain;
import quiver.walkers.WalkerSystem;
import quiver.world.QuiverWorld;
import quiver.worldgen.Caves;

/**
 * Measures how well a crowd flows. Walkers start on random tiles of the largest region, and head for another whenever
 * they arrive. Their first routes are found before the first frame, and the warm-up is rounded up to a whole step.
 * {@code --changes} walls at most a hundredth of the region.
 *
 * <p>Progress is how many steps of their cheapest routes walkers have gained, divided by walkers times steps. In a
 * crowd of more than 5,000 it is measured on 5,000 of them. With {@code --changes}, routes are measured on the map as
 * it ends, and a trip that it cuts counts as 0.
 *
 * <p>A trace has one line for the start of the measured frames, and then one for each step. Its {@code at} and
 * {@code goals} list {@code [x,y]} for each walker.
 */
@Command(
        name = "crowd",
        sortOptions = false,
        description = "Send a crowd to random goals, five steps a second, and measure how well it flows.")
@SuppressWarnings("NullAway.Init")
final class MapCrowdCommand implements Callable<Integer> {
    private static final int FRAMES_PER_STEP = 12;
    private static final int MOST_USUAL_WALKERS = 10_000;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "The map.")
    @Nullable
    Path file;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Size.Converter.class,
            description = "Generate caves of this size, in place of a file.")
    @Nullable
    Size size;

    @Option(
            names = "--walkers",
            paramLabel = "N",
            description =
                    "Default: a tenth of the largest region's tiles, up to 10,000. More than 10,000 take rough routes.")
    @Nullable
    Integer walkers;

    @Option(names = "--warmup", paramLabel = "N", description = "Frames to run first. Default: ${DEFAULT-VALUE}.")
    int warmup = 600;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Frames of 1/60 s to measure. Default: ${DEFAULT-VALUE}.")
    int frames = 600;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(names = "--moves", paramLabel = "4|8", description = "Default: ${DEFAULT-VALUE}.")
    int moves = 8;

    @Option(names = "--no-swaps", description = "Never let two walkers change places.")
    boolean noSwaps;

    @Option(
            names = "--mud",
            paramLabel = "PERCENT",
            description = "Give this share of the floor a cost of 3, in patches.")
    double mud;

    @Option(names = "--changes", paramLabel = "N", description = "Build or remove this many walls a frame.")
    int changes;

    @Option(names = "--trip", paramLabel = "TILES", description = "Keep goals within this distance.")
    int trip = Integer.MAX_VALUE;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The world's threads. The result is the same with any number.")
    int threads = 1;

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            description = "Write every measured step, as one JSON object a line.")
    @Nullable
    Path traceFile;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw where walkers went, and where they waited.")
    @Nullable
    Path pictureFile;

    @Mixin
    MapOptions reading;

    @Mixin
    Output output;

    record FrameMicros(double p50, double p99, double max) {}

    record Report(
            int walkers,
            int steps,
            long arrivals,
            double progress,
            int longestWait,
            FrameMicros frameMicros,
            long allocatedBytes,
            String stateHash) {}

    @Override
    public Integer call() throws IOException {
        checkOptions();
        new OutputFiles().reads("the map", file).writes("--trace", traceFile).writes("--png", pictureFile);
        Terrain terrain = terrain();
        Mud.spread(terrain, mud / 100, seed);
        WalkMap map = new WalkMap(terrain, moves == 4 ? Moves.FOUR_WAY : Moves.EIGHT_WAY);
        CrowdRegion region = new CrowdRegion(map);
        int count = walkers != null ? walkers : Math.max(1, Math.min(region.size() / 10, MOST_USUAL_WALKERS));
        OptionRanges.checkBetween("--walkers", count, 1, region.size());

        ActionQueue actions = new ActionQueue();
        WalkerSystem walking = new WalkerSystem(actions, map);
        walking.allowSwaps(!noSwaps);
        walking.allowRoughRoutes(count > MOST_USUAL_WALKERS);
        RandomErrands errands = new RandomErrands(region, count, trip);
        QuiverWorld world = QuiverWorld.builder()
                .seed(seed)
                .threads(threads)
                .service(terrain, new TileIndex(terrain))
                .with(actions, new RandomWalls(region, changes), walking, errands)
                .build();
        try (Writer trace = traceFile == null ? null : Files.newBufferedWriter(traceFile)) {
            errands.populate();
            walking.findRoutesNow();
            Report report = measure(world, map, errands, trace);
            output.print(report, out -> describe(report, out));
        } finally {
            world.dispose();
        }
        return 0;
    }

    private Report measure(QuiverWorld world, WalkMap map, RandomErrands errands, @Nullable Writer trace)
            throws IOException {
        FrameStats stats = FrameStats.record(world);
        Preloader.preload(world);
        // Gains are counted over whole steps, or some walkers would have had more chances than others.
        long warmupFrames = (long) warmup + Math.floorMod(-warmup, FRAMES_PER_STEP);
        int steps = frames / FRAMES_PER_STEP;
        try (Progress bar = new Progress("frames", warmupFrames + frames)) {
            for (long frame = 0; frame < warmupFrames; frame++) {
                world.process();
                bar.step();
            }
            stats.endWarmup();
            long earlierArrivals = errands.arrivals();
            CrowdGains gains = new CrowdGains(errands);
            CrowdJams jams = new CrowdJams(map.terrain(), errands, pictureFile != null);
            errands.trace(trace);
            for (long frame = 1; frame <= frames; frame++) {
                world.process();
                if (frame < (long) steps * FRAMES_PER_STEP) {
                    gains.noteNewGoals();
                } else if (frame == (long) steps * FRAMES_PER_STEP) {
                    gains.endAllTrips();
                }
                if (frame % FRAMES_PER_STEP == 0) {
                    jams.noteStep();
                    errands.trace(trace);
                }
                bar.step();
            }
            if (pictureFile != null) {
                jams.picture().writePng(pictureFile);
            }
            Cost cost = stats.frame();
            return new Report(
                    errands.count(),
                    steps,
                    errands.arrivals() - earlierArrivals,
                    steps == 0 ? 0 : gains.meanOn(map) / steps,
                    jams.longestWait(),
                    new FrameMicros(cost.percentileMicros(50), cost.percentileMicros(99), cost.maxMicros()),
                    cost.allocatedBytes(),
                    HexFormat.of().toHexDigits(world.stateHash()));
        }
    }

    private Terrain terrain() throws IOException {
        if (file != null && size == null) {
            return reading.read(file).terrain();
        }
        if (size == null || file != null) {
            throw new IllegalArgumentException("Give either a map file or --size.");
        }
        reading.checkSuit(null);
        return Caves.generate(size.width(), size.height(), seed);
    }

    private void checkOptions() {
        OptionRanges.checkAtLeast("--warmup", warmup, 0);
        OptionRanges.checkAtLeast("--frames", frames, 1);
        OptionRanges.checkBetween("--changes", changes, 0, RandomWalls.MAX_CHANGES);
        OptionRanges.checkAtLeast("--trip", trip, 1);
        if (!(mud >= 0 && mud <= 100)) {
            throw new IllegalArgumentException("--mud must be from 0 to 100, not " + mud + ".");
        }
        if (moves != 4 && moves != 8) {
            throw new IllegalArgumentException("--moves must be 4 or 8, not " + moves + ".");
        }
    }

    private static void describe(Report report, PrintWriter out) {
        FrameMicros micros = report.frameMicros;
        out.printf(Locale.ROOT, "walkers       %,d, for %,d steps%n", report.walkers, report.steps);
        out.printf(Locale.ROOT, "arrivals      %,d%n", report.arrivals);
        out.printf(Locale.ROOT, "progress      %.3f, where a walker alone makes 1%n", report.progress);
        out.printf(Locale.ROOT, "longest wait  %,d steps%n", report.longestWait);
        out.printf(
                Locale.ROOT,
                "frame         p50 %,.0f us, p99 %,.0f us, max %,.0f us%n",
                micros.p50,
                micros.p99,
                micros.max);
        out.printf(Locale.ROOT, "allocated     %,d bytes%n", report.allocatedBytes);
        out.printf("state hash    %s%n", report.stateHash);
    }
}
