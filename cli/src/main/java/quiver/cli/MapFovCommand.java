package quiver.cli;

import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import quiver.harness.command.Output;
import quiver.maps.LoadedMap;
import quiver.sight.FieldOfView;
import quiver.sight.ViewDelta;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

@Command(name = "fov", description = "Draw what one viewer sees at each stop in turn.")
@SuppressWarnings("NullAway.Init")
final class MapFovCommand implements Callable<Integer> {
    private static final char VIEWER = '@';
    private static final char LEFT_VIEW = '-';

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The map.")
    Path file;

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            converter = Position.Converter.class,
            description = "A stop. Repeat it to walk. Default: the map's start.")
    List<Position> stops = new ArrayList<>();

    @Option(
            names = "--radius",
            paramLabel = "R",
            description = "See tiles where dx*dx + dy*dy <= R*R. Default: unlimited.")
    int radius = FieldOfView.UNLIMITED;

    @Mixin
    MapOptions reading;

    @Mixin
    Output output;

    record Views(List<View> views) {}

    record View(Position at, Tiles visible, Tiles entered, Tiles left) {}

    /** Pairs are made as they are written, in reading order, since a view can hold millions of tiles. */
    record Tiles(TileSet set) {
        @JsonValue
        Iterator<int[]> pairs() {
            if (set.isEmpty()) {
                return Collections.emptyIterator();
            }
            int left = set.minBlockX() * 8;
            int top = set.minBlockY() * 8;
            int width = (set.maxBlockX() + 1) * 8 - left;
            int height = (set.maxBlockY() + 1) * 8 - top;
            return IntStream.range(0, width * height)
                    .filter(i -> set.contains(left + i % width, top + i / width))
                    .mapToObj(i -> new int[] {left + i % width, top + i / width})
                    .iterator();
        }
    }

    @Override
    public Integer call() throws IOException {
        LoadedMap map = reading.read(file);
        Terrain terrain = map.terrain();
        FieldOfView fieldOfView = new FieldOfView(terrain);
        List<View> views = new ArrayList<>();
        TileSet before = new TileSet();
        for (Position stop : stopsOn(map)) {
            Tile.checkOnMap(stop.x(), stop.y(), terrain.width(), terrain.height());
            TileSet visible = new TileSet();
            fieldOfView.cast(stop.x(), stop.y(), radius, visible);
            ViewDelta delta = new ViewDelta();
            delta.setBetween(before, visible);
            views.add(new View(stop, new Tiles(visible), new Tiles(delta.entered()), new Tiles(delta.left())));
            before = visible;
        }
        output.print(new Views(views), out -> views.forEach(view -> draw(out, new Symbols(terrain), view)));
        return 0;
    }

    private List<Position> stopsOn(LoadedMap map) {
        if (!stops.isEmpty()) {
            return stops;
        }
        if (map.start() == Tile.NONE) {
            throw new ParameterException(command.commandLine(), file + " marks no start. Give a stop with --at X,Y.");
        }
        return List.of(new Position(Tile.x(map.start()), Tile.y(map.start())));
    }

    /** Draws the rectangle around the view, and in it the tiles that have just left. */
    private static void draw(PrintWriter out, Symbols symbols, View view) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        view.visible.set.forEach((x, y) -> {
            xs.accept(x);
            ys.accept(y);
        });
        out.printf(
                "at %d,%d: %d visible, %d entered, %d left (%c); tiles %d,%d to %d,%d%n",
                view.at.x(),
                view.at.y(),
                xs.getCount(),
                view.entered.set.size(),
                view.left.set.size(),
                LEFT_VIEW,
                xs.getMin(),
                ys.getMin(),
                xs.getMax(),
                ys.getMax());
        for (int y = ys.getMin(); y <= ys.getMax(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = xs.getMin(); x <= xs.getMax(); x++) {
                row.append(symbolAt(symbols, view, x, y));
            }
            out.println(row.toString().stripTrailing());
        }
    }

    private static char symbolAt(Symbols symbols, View view, int x, int y) {
        if (x == view.at.x() && y == view.at.y()) {
            return VIEWER;
        }
        if (!view.visible.set.contains(x, y)) {
            return view.left.set.contains(x, y) ? LEFT_VIEW : ' ';
        }
        return symbols.at(x, y);
    }
}
