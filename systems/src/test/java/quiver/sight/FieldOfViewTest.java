package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.sight.SightModel.tilesOf;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.testing.Allocation;
import quiver.testing.Corpus;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

class FieldOfViewTest {
    private final TileSet view = new TileSet();

    @Tag(Corpus.TAG)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ford_example",
                "nsmryan_expanding_shadows",
                "nsmryan_expansive_walls",
                "nsmryan_no_blind_corners"
            })
    void matchesThePublishedViews(String name) throws IOException {
        LoadedMap map = MapFiles.read(Corpus.file("fov/" + name + ".map.txt"));
        Terrain terrain = map.terrain();

        new FieldOfView(terrain).cast(Tile.x(map.start()), Tile.y(map.start()), FieldOfView.UNLIMITED, view);

        List<String> drawn = IntStream.range(0, terrain.height())
                .mapToObj(y -> IntStream.range(0, terrain.width())
                        .mapToObj(x -> view.contains(x, y) ? "1" : "0")
                        .collect(Collectors.joining()))
                .toList();
        assertThat(drawn).isEqualTo(Files.readAllLines(Corpus.file("fov/" + name + ".visible.txt")));
    }

    @Test
    void agreesWithTheModelAtAnyRadius() {
        Random random = new Random(1);
        for (int map = 0; map < 150; map++) {
            Terrain terrain = SightModel.anyForest(map % 3 == 0 ? 200 : 40, random);
            FieldOfView fieldOfView = new FieldOfView(terrain);
            for (int i = 0; i < 20; i++) {
                int x = random.nextInt(terrain.width());
                int y = random.nextInt(terrain.height());
                int radius = i % 10 == 9 ? FieldOfView.UNLIMITED : random.nextInt(i % 2 == 0 ? 12 : 100);

                fieldOfView.cast(x, y, radius, view);

                assertThat(tilesOf(view))
                        .as("map %d from %d,%d radius %d", map, x, y, radius)
                        .isEqualTo(SightModel.view(terrain, x, y, radius));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 8, 40, 6000", "9, 14, 40, 1500", "28, 110, 240, 150"})
    void agreesWithTheModelAmongTreesOnEachWayOfCasting(int minRadius, int maxRadius, int side, int views) {
        Random random = new Random(side + minRadius);
        for (double density : new double[] {0.01, 0.04, 0.12, 0.3}) {
            Terrain terrain = SightModel.forest(side + 3, side, density, random);
            FieldOfView fieldOfView = new FieldOfView(terrain);
            for (int i = 0; i < views / 4; i++) {
                int x = random.nextInt(terrain.width());
                int y = random.nextInt(terrain.height());
                int radius = random.nextInt(minRadius, maxRadius + 1);

                fieldOfView.cast(x, y, radius, view);

                assertThat(tilesOf(view)).isEqualTo(SightModel.view(terrain, x, y, radius));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"8192, 40, 0, 17", "8192, 40, 8191, 0", "33, 8192, 32, 8191"})
    void staysExactAlongTheLongestMap(int width, int height, int x, int y) {
        Terrain terrain = SightModel.forest(width, height, 0.0003, new Random(2));

        new FieldOfView(terrain).cast(x, y, FieldOfView.UNLIMITED, view);

        assertThat(tilesOf(view))
                .hasSizeGreaterThan(50_000)
                .isEqualTo(SightModel.view(terrain, x, y, FieldOfView.UNLIMITED));
    }

    @Test
    void followsEveryGapInAFence() {
        Terrain terrain = new Terrain(255, 255, TerrainType.FLOOR);
        for (int x = 0; x < 255; x += 2) {
            terrain.set(x, 7, TerrainType.WALL);
            terrain.set(x, 247, TerrainType.WALL);
        }

        new FieldOfView(terrain).cast(127, 127, FieldOfView.UNLIMITED, view);

        assertThat(tilesOf(view)).isEqualTo(SightModel.view(terrain, 127, 127, FieldOfView.UNLIMITED));
    }

    @Test
    void transparentTilesSeeEachOtherOrNeitherDoes() {
        Random random = new Random(3);
        Terrain terrain = SightModel.forest(45, 45, 0.15, random);
        FieldOfView fieldOfView = new FieldOfView(terrain);
        Map<Integer, Set<Integer>> views = new HashMap<>();
        for (int i = 0; i < 45 * 45; i++) {
            if (terrain.isTransparent(i % 45, i / 45)) {
                fieldOfView.cast(i % 45, i / 45, 20, view);
                views.put(Tile.of(i % 45, i / 45), tilesOf(view));
            }
        }

        views.forEach((from, seen) -> assertThat(seen.stream().filter(views::containsKey))
                .allMatch(to -> views.get(to).contains(from)));
    }

    @ParameterizedTest
    @CsvSource({"50, 1", "99, 1", "99, 20"})
    void aSetAsLargeAsTheMapKeepsItsWindow(int place, int radius) {
        FieldOfView fieldOfView = new FieldOfView(new Terrain(100, 100, TerrainType.FLOOR));
        TileSet wholeMap = new TileSet(100, 100);
        TileSet oversized = new TileSet(64, 64);
        fieldOfView.cast(place, 99, radius, oversized);

        wholeMap.copyFrom(oversized);
        fieldOfView.cast(place, place, radius, wholeMap);
        int visible = wholeMap.size();
        wholeMap.add(0, 0);

        assertThat(wholeMap.size()).isEqualTo(visible + 1);
    }

    @Test
    void seesNothingFromOffTheMapAndRefusesANegativeRadius() {
        FieldOfView fieldOfView = new FieldOfView(new Terrain(9, 9, TerrainType.FLOOR));
        fieldOfView.cast(4, 4, 1, view);

        assertThatThrownBy(() -> fieldOfView.cast(4, 4, -1, view)).hasMessageContaining("0 or more, not -1");
        assertThat(view.size()).isEqualTo(5);
        fieldOfView.cast(-1, 4, 5, view);
        assertThat(view.isEmpty()).isTrue();
    }

    @Test
    void allocatesNothingOnceItHasMetTheRadius() {
        Random random = new Random(4);
        FieldOfView fieldOfView = new FieldOfView(SightModel.forest(200, 200, 0.03, random));

        assertThat(Allocation.bytesOnceWarm(
                        500,
                        () -> fieldOfView.cast(random.nextInt(200), random.nextInt(200), random.nextInt(70), view)))
                .isZero();
    }
}
