package quiver.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import quiver.harness.command.Output;
import quiver.maps.Scenario;
import quiver.maps.ScenarioFiles;
import quiver.paths.Outcome;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

@Command(
        name = "path",
        description = "Find cheapest 8-way paths: diagonals cost the square root of 2 and cut no corner.")
@SuppressWarnings("NullAway.Init")
final class MapPathCommand implements Callable<Integer> {
    /** Published lengths are rounded. */
    private static final double TOLERANCE = 0.01;

    /** Of a map larger than this, only the path and a margin around it are drawn. */
    private static final int WHOLE_MAP_SIDE = 100;

    private static final int MARGIN = 4;

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The map.")
    Path file;

    @Option(names = "--from", paramLabel = "X,Y", converter = Position.Converter.class, description = "The start.")
    @Nullable
    Position from;

    @Option(names = "--to", paramLabel = "X,Y", converter = Position.Converter.class, description = "The goal.")
    @Nullable
    Position to;

    @Option(
            names = "--scen",
            paramLabel = "FILE",
            description = "A Moving AI scenario file with many starts and goals.")
    @Nullable
    Path scenarioFile;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            converter = StockRule.Converter.class,
            description = "How to move: walking, opening-doors, flying or swimming. Default: walking.")
    StockRule rule = StockRule.WALKING;

    @Mixin
    MapOptions reading;

    @Mixin
    Output output;

    private final Route route = new Route();

    record Lengths(List<@Nullable Double> lengths) {}

    record OnePath(List<@Nullable Double> lengths, List<List<Integer>> path) {}

    @Override
    public Integer call() throws IOException {
        if (scenarioFile == null && from != null && to != null) {
            findOne(reading.read(file).terrain(), from, to);
        } else if (scenarioFile != null && from == null && to == null) {
            Terrain terrain = reading.read(file).terrain();
            findAll(terrain, ScenarioFiles.read(scenarioFile, terrain));
        } else {
            throw new ParameterException(command.commandLine(), "Give either both --from and --to, or --scen.");
        }
        return 0;
    }

    private void findOne(Terrain terrain, Position start, Position goal) throws IOException {
        Tile.checkOnMap(start.x(), start.y(), terrain.width(), terrain.height());
        Tile.checkOnMap(goal.x(), goal.y(), terrain.width(), terrain.height());
        WalkMap map = new WalkMap(terrain, rule.rule());
        Double length = length(new Pathfinder(map), start.x(), start.y(), goal.x(), goal.y());
        List<Position> path = new ArrayList<>();
        if (length != null) {
            path.add(start);
            IntStream.range(0, route.steps()).forEach(step -> path.add(new Position(route.x(step), route.y(step))));
        }
        List<List<Integer>> tiles =
                path.stream().map(tile -> List.of(tile.x(), tile.y())).toList();
        output.print(new OnePath(Collections.singletonList(length), tiles), out -> {
            if (length == null) {
                out.println("no path: " + whyNot(map, start, goal));
            } else {
                draw(out, terrain, path);
                out.printf(Locale.ROOT, "length %.4f, steps %d%n", length, route.steps());
            }
        });
    }

    private void findAll(Terrain terrain, List<Scenario> scenarios) throws IOException {
        Pathfinder finder = new Pathfinder(new WalkMap(terrain, rule.rule()));
        List<@Nullable Double> lengths = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            lengths.add(length(finder, scenario.startX(), scenario.startY(), scenario.goalX(), scenario.goalY()));
        }
        output.print(new Lengths(lengths), out -> printTable(out, scenarios, lengths));
    }

    private @Nullable Double length(Pathfinder finder, int fromX, int fromY, int toX, int toY) {
        return finder.find(fromX, fromY, toX, toY, route) == Outcome.FOUND ? route.cost() : null;
    }

    private static void printTable(PrintWriter out, List<Scenario> scenarios, List<@Nullable Double> lengths) {
        String layout = "%-10s %-10s %12s %12s%s%n";
        out.printf(layout, "From", "To", "Length", "In the file", "");
        int matches = 0;
        for (int i = 0; i < scenarios.size(); i++) {
            Scenario scenario = scenarios.get(i);
            Double length = lengths.get(i);
            boolean agrees = length != null && Math.abs(length - scenario.length()) <= TOLERANCE;
            matches += agrees ? 1 : 0;
            out.printf(
                    layout,
                    scenario.startX() + "," + scenario.startY(),
                    scenario.goalX() + "," + scenario.goalY(),
                    length == null ? "no path" : rounded(length),
                    rounded(scenario.length()),
                    agrees ? "" : "  differs");
        }
        out.printf("%d of %d lengths match the file within %s%n", matches, scenarios.size(), TOLERANCE);
    }

    private static String rounded(double length) {
        return String.format(Locale.ROOT, "%.4f", length);
    }

    private String whyNot(WalkMap map, Position start, Position goal) {
        if (!map.canStand(start.x(), start.y())) {
            return "the start is " + closedTile(map.terrain(), start);
        }
        if (!map.canStand(goal.x(), goal.y())) {
            return "the goal is " + closedTile(map.terrain(), goal);
        }
        boolean doorsBlock = rule == StockRule.WALKING
                && new WalkMap(map.terrain(), StockRule.OPENING_DOORS.rule())
                        .connected(start.x(), start.y(), goal.x(), goal.y());
        return "the start and the goal are not connected"
                + (doorsBlock ? ", except through closed doors. Try --rule opening-doors" : "");
    }

    private String closedTile(Terrain terrain, Position tile) {
        String fit = rule == StockRule.WALKING ? "walkable" : "passable by " + ChoiceConverter.nameOf(rule);
        return "not " + fit + " (" + terrain.get(tile.x(), tile.y()).name() + ")";
    }

    private static void draw(PrintWriter out, Terrain terrain, List<Position> path) {
        boolean whole = Math.max(terrain.width(), terrain.height()) <= WHOLE_MAP_SIDE;
        int margin = whole ? WHOLE_MAP_SIDE : MARGIN;
        IntSummaryStatistics xs = path.stream().mapToInt(Position::x).summaryStatistics();
        IntSummaryStatistics ys = path.stream().mapToInt(Position::y).summaryStatistics();
        int left = Math.max(xs.getMin() - margin, 0);
        int top = Math.max(ys.getMin() - margin, 0);
        int right = Math.min(xs.getMax() + margin, terrain.width() - 1);
        int bottom = Math.min(ys.getMax() + margin, terrain.height() - 1);
        Symbols symbols = new Symbols(terrain);
        char[][] rows = new char[bottom - top + 1][right - left + 1];
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                rows[y - top][x - left] = symbols.at(x, y);
            }
        }
        for (int i = 0; i < path.size(); i++) {
            rows[path.get(i).y() - top][path.get(i).x() - left] = i == 0 ? 'A' : i == path.size() - 1 ? 'B' : '*';
        }
        if (!whole) {
            out.printf("tiles %d,%d to %d,%d%n", left, top, right, bottom);
        }
        Arrays.stream(rows).forEach(out::println);
    }
}
