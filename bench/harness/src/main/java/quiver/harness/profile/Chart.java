package quiver.harness.profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A plot for the page, 1000 units wide and 100 high. Public for the template only.
 *
 * @param layers SVG paths, bottom first
 * @param values labels from the top of the scale to its bottom
 * @param positions labels from left to right
 */
public record Chart(List<Layer> layers, List<String> values, List<String> positions) {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 100;
    private static final int MOST_COLUMNS = 270;
    private static final int POSITIONS = 5;
    private static final double BAR_FILL = 0.8;

    /** A path, and the CSS class that it is drawn with. */
    public record Layer(String style, String path) {}

    /** Bars stacked by colour. Where frames outnumber the bars, each bar is the slowest of those that it stands for. */
    static Chart ofFrames(Profile profile, Function<Part, String> colourOf) {
        List<Frame> frames = profile.frameIndex.frames;
        List<Part> parts = profile.frameIndex.parts;
        int columns = Math.min(frames.size(), MOST_COLUMNS);
        double step = (double) frames.get(0).stepNanos;
        double top = roundUp(Math.min(profile.frame.max(), 2 * Math.max(step, profile.frame.median())));
        double width = (double) WIDTH / columns;
        Map<String, StringBuilder> paths = new TreeMap<>();
        for (int column = 0; column < columns; column++) {
            Frame slowest = Collections.max(
                    frames.subList((int) ((long) column * frames.size() / columns), (int)
                            ((column + 1L) * frames.size() / columns)),
                    Comparator.comparingLong(Frame::nanos));
            long[] nanos = slowest.nanosByPart(parts.size());
            Map<String, Long> byColour = new TreeMap<>();
            IntStream.range(0, nanos.length)
                    .forEach(part -> byColour.merge(colourOf.apply(parts.get(part)), nanos[part], Long::sum));
            double below = 0;
            for (Map.Entry<String, Long> slice : byColour.entrySet()) {
                double above = below + (double) slice.getValue();
                paths.computeIfAbsent(slice.getKey(), colour -> new StringBuilder())
                        .append(format(
                                "M%.1f %.1fV%.1fh%.1fV%2$.1fz",
                                column * width, y(below / top), y(above / top), BAR_FILL * width));
                below = above;
            }
        }
        List<Layer> layers = new ArrayList<>();
        paths.forEach((colour, path) -> layers.add(new Layer(colour, path.toString())));
        if (step <= top) {
            layers.add(new Layer("limit", format("M0 %.1fH%d", y(step / top), WIDTH)));
        }
        return new Chart(
                layers,
                List.of(Figures.time(top), Figures.time(top / 2), "0"),
                positions(along -> "frame " + frames.get((int) Math.round(along * (frames.size() - 1))).number));
    }

    /** The scale spans at least 2 MiB, so that noise looks as flat as it is. Ticks mark the game's own collections. */
    static Chart ofHeap(Heap heap, Span whole) {
        LongSummaryStatistics bytes =
                heap.points.stream().mapToLong(Heap.Point::bytes).summaryStatistics();
        double range = Math.max(
                Math.max(8.0 * Heap.NOISE_BYTES, bytes.getMax() / 20.0),
                1.25 * (double) (bytes.getMax() - bytes.getMin()));
        double bottom = Math.max(0, (bytes.getMin() + bytes.getMax()) / 2.0 - range / 2);
        LongToDoubleFunction x =
                time -> Math.rint(WIDTH * (double) (time - whole.start()) / (double) Math.max(1, whole.nanos()));
        List<String> points = heap.points.stream()
                .map(point -> format(
                        "%.0f %.1f", x.applyAsDouble(point.time()), y(((double) point.bytes() - bottom) / range)))
                .distinct()
                .toList();
        String ticks = heap.collections.stream()
                .map(collection ->
                        format("M%.0f %dv-6", x.applyAsDouble(collection.span().start()), HEIGHT))
                .distinct()
                .collect(Collectors.joining());
        return new Chart(
                List.of(
                        new Layer("ticks", ticks),
                        new Layer("line", "M" + String.join("L", points)),
                        new Layer("dots", points.size() > MOST_COLUMNS ? "" : "M" + String.join("h0M", points) + "h0")),
                Stream.of(1.0, 0.5, 0.0)
                        .map(up -> Figures.bytes(bottom + up * range))
                        .toList(),
                positions(along -> along == 0 ? "0" : Figures.time(along * (double) whole.nanos())));
    }

    private static List<String> positions(DoubleFunction<String> label) {
        return IntStream.range(0, POSITIONS)
                .mapToObj(i -> label.apply(i / (POSITIONS - 1.0)))
                .toList();
    }

    private static double y(double fraction) {
        return HEIGHT * (1 - Math.min(1, fraction));
    }

    /** To a single significant digit. */
    private static double roundUp(double value) {
        double unit = Math.pow(10, Math.floor(Math.log10(Math.max(1, value))));
        return Math.max(1, Math.ceil(value / unit) * unit);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
