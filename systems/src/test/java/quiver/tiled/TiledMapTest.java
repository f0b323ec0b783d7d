package quiver.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.testing.Allocation;
import quiver.tiled.MapObject.Form;

class TiledMapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void readsPropertiesOfEveryType(String format) throws IOException {
        CustomProperties properties = sample(format).properties();

        assertThat(properties.names()).containsExactly("story", "depth", "glow", "music", "loot");
        assertThat(properties.getString("story", "")).isEqualTo("Once\nupon & after");
        assertThat(properties.getInt("depth", 0)).isEqualTo(-3);
        assertThat(properties.getInt("absent", 7)).isEqualTo(7);
        assertThat(properties.find("glow").orElseThrow().asColour()).isEqualTo(0x80FF0000);
        assertThat(properties.find("music").orElseThrow().asFile()).isEqualTo(folder.resolve("sound/theme.ogg"));
        assertThat(properties.find("loot").orElseThrow().items())
                .extracting(Property::type, Property::asString)
                .containsExactly(tuple("int", "4"), tuple("string", "gem"));
        assertThatThrownBy(() -> properties.getInt("story", 0))
                .hasMessageMatching(".*map.tm., line \\d: \"story\" must be a number, not \"Once upon & after\".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void readsSheetsAndCollections(String format) throws IOException {
        TiledMap map = sample(format);
        TilesetTile pond = map.tile(2 | Cell.FLIP_X);

        assertThat(map.tilesets())
                .extracting(Tileset::name, Tileset::columns, Tileset::tileCount, Tileset::offset)
                .containsExactly(tuple("ground", 2, 4, new Point(3, -4)), tuple("props", 0, 1, Point.ZERO));
        assertThat(pond.type()).isEqualTo("pond");
        assertThat(pond.properties().names()).containsExactly("walkable");
        assertThat(pond.image().file()).isEqualTo(folder.resolve("art/ground.png"));
        assertThat(pond.animation()).containsExactly(new TilesetTile.Frame(1, 100), new TilesetTile.Frame(2, 50));
        assertThat(pond.collisionShapes())
                .extracting(MapObject::position, MapObject::width)
                .containsExactly(tuple(new Point(1, 2), 6.0));
        assertThat(map.tile(4).pixelsIn(36, 20)).isEqualTo(new Area(19, 11, 16, 8));
        assertThat(map.tile(5).pixelsIn(36, 20)).isEqualTo(Area.EMPTY);
        assertThat(map.tile(107).width()).isEqualTo(32);
        assertThat(map.tile(106)).isNull();
        assertThat(map.tile(Cell.EMPTY)).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void layersTakeOnTheLookOfTheirGroups(String format) throws IOException {
        TiledMap map = sample(format);
        Layer packed = map.layers().get(2);
        ImageLayer sky = map.layers(ImageLayer.class).get(0);

        assertThat(map.layers())
                .extracting(Layer::name)
                .containsExactly("plain", "upper", "packed", "chunked", "sky", "things");
        assertThat(packed.group().layers())
                .containsExactlyElementsOf(map.layers().subList(2, 5));
        assertThat(packed)
                .extracting(Layer::isVisible, Layer::opacity, Layer::tint, Layer::offset, Layer::parallax)
                .containsExactly(false, 0.25, 0xFF808000, new Point(17, 2), new Point(2, 1));
        assertThat(packed.properties().getInt("walkCost", 0)).isEqualTo(2);
        assertThat(sky.repeatsX() && !sky.repeatsY()).isTrue();
        assertThat(sky.image().transparentColour()).isEqualTo(0xFFFF00FF);
        assertThat(map.layers(CellLayer.class).get(2).cells().bounds()).isEqualTo(new Area(-2, -1, 2, 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void readsObjectsOfEveryForm(String format) throws IOException {
        List<MapObject> objects = sample(format).objects();

        assertThat(objects)
                .extracting(MapObject::form, MapObject::type, MapObject::isVisible)
                .containsExactly(
                        tuple(Form.TILE, "pond", true),
                        tuple(Form.POINT, "", true),
                        tuple(Form.POLYGON, "wall", true),
                        tuple(Form.POLYLINE, "", false),
                        tuple(Form.ELLIPSE, "water", true),
                        tuple(Form.TEXT, "", true),
                        tuple(Form.TILE, "barrel", true));
        assertThat(objects.get(2).points()).containsExactly(Point.ZERO, new Point(8.5, 0), new Point(0, -4));
        assertThat(objects.get(5).text()).isEqualTo("Keep out");
        assertThat(objects.get(6))
                .extracting(MapObject::flips, MapObject::width, MapObject::height)
                .containsExactly(Cell.FLIP_X, 32.0, 24.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void anObjectOverridesItsTemplateWhichOverridesItsTile(String format) throws IOException {
        TiledMap map = sample(format);
        MapObject guard = map.objects().get(0);

        assertThat(guard)
                .extracting(MapObject::name, MapObject::width, MapObject::height, MapObject::flips, MapObject::tile)
                .containsExactly("Olaf", 20.0, 8.0, Cell.FLIP_Y, map.tile(2));
        assertThat(guard.properties().find("stats").orElseThrow().customType()).isEqualTo("Stats");
        assertThat(guard.properties().getMembers("stats").getInt("health", 0)).isEqualTo(9);
        assertThat(guard.properties().getMembers("stats").getDouble("speed", 0)).isEqualTo(1.5);
        assertThat(guard.properties().getBoolean("walkable", true)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"elements", "csv", "array", "", "gzip", "zlib", "zstd"})
    void everyEncodingGivesTheCellsThatWereWritten(String encoding) throws IOException {
        Random random = new Random(encoding.hashCode());
        for (int round = 0; round < 20; round++) {
            Area chunk = new Area(
                    random.nextInt(-40, 40), random.nextInt(-40, 40), random.nextInt(1, 40), random.nextInt(1, 40));
            int[] cells = random.ints((long) chunk.width() * chunk.height())
                    .map(cell -> cell % 3 == 0 ? 0 : cell | 1)
                    .toArray();
            Map<Area, Integer> expected = new HashMap<>();
            for (int i = 0; i < cells.length; i++) {
                if (cells[i] != 0) {
                    expected.put(
                            new Area(chunk.x() + i % chunk.width(), chunk.y() + i / chunk.width(), 1, 1), cells[i]);
                }
            }

            CellGrid grid = chunked(encoding, chunk, cells)
                    .layers(CellLayer.class)
                    .get(0)
                    .cells();

            Map<Area, Integer> found = new HashMap<>();
            grid.forEach((x, y, cell) -> found.put(new Area(x, y, 1, 1), cell));
            assertThat(found).isEqualTo(expected);
            expected.forEach((at, cell) -> assertThat(grid.get(at.x(), at.y())).isEqualTo(cell));
            assertThat(grid.get(chunk.x() - 1, chunk.y())).isEqualTo(Cell.EMPTY);
            assertThat(grid.bounds()).isEqualTo(expected.keySet().stream().reduce(Area.EMPTY, Area::union));
        }
    }

    @Test
    void readsJsonFromBeforePropertiesAndTilesWereLists() throws IOException {
        TiledMap map = read("old.json", Samples.tmj(1, 1, """
                'properties': {'depth': '3'},
                'tilesets': [{'firstgid': 1, 'image': 'a.png', 'tilewidth': 8, 'tileheight': 8,
                 'tiles': {'2': {'type': 'wall'}}, 'tileproperties': {'2': {'hard': true}, '3': {'hard': false}}}]"""));

        assertThat(map.properties().getInt("depth", 0)).isEqualTo(3);
        assertThat(map.tile(3).type()).isEqualTo("wall");
        assertThat(map.tile(3).properties().getBoolean("hard", false)).isTrue();
        assertThat(map.tile(4).properties().getBoolean("hard", true)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"tmx,UTF-8", "tmx,UTF-16LE", "tmj,UTF-8", "tmj,UTF-16BE"})
    void aByteOrderMarkAndWindowsLineEndsMakeNoDifference(String format, Charset charset) throws IOException {
        List<Path> files = Samples.write(folder, format);
        for (Path file : files) {
            String text =
                    Files.readString(file).replace(" encoding=\"UTF-8\"", "").replace("\n", "\r\n");
            Files.writeString(file, "\uFEFF" + text, charset);
        }

        TiledMap map = TiledMap.read(files.get(0));

        assertThat(map.properties().getString("story", "")).isEqualTo("Once\nupon & after");
        assertThat(map.layers(CellLayer.class).get(0).cells().get(2, 1)).isEqualTo(107);
    }

    @Test
    void lookingUpACellAllocatesNothing() throws IOException {
        CellGrid cells = sample("tmx").layers(CellLayer.class).get(0).cells();
        int[] sum = {0};

        assertThat(Allocation.bytesOnceWarm(1000, () -> sum[0] += cells.get(1, 0) + cells.get(-500, 9)))
                .isZero();

        assertThat(sum[0]).isPositive();
    }

    private TiledMap chunked(String encoding, Area chunk, int[] cells) throws IOException {
        List<String> numbers =
                Arrays.stream(cells).mapToObj(Integer::toUnsignedString).toList();
        if (encoding.equals("array")) {
            return read(
                    "a.tmj",
                    Samples.tmj(
                            1,
                            1,
                            "'layers':[{'type':'tilelayer','chunks':[{'x':%d,'y':%d,'width':%d,'height':%d,'data':%s}]}]"
                                    .formatted(chunk.x(), chunk.y(), chunk.width(), chunk.height(), numbers)));
        }
        String attributes = "encoding='base64' compression='" + encoding + "'";
        String data = Samples.base64(encoding, cells).replaceAll(".{50}", "$0\n  ");
        if (encoding.equals("csv")) {
            attributes = "encoding='csv'";
            data = String.join(",", numbers);
        } else if (encoding.equals("elements")) {
            attributes = "";
            data = numbers.stream()
                    .map(gid -> gid.equals("0") ? "<tile/>" : "<tile gid='" + gid + "'/>")
                    .collect(Collectors.joining("\n"));
        }
        return read(
                "a.tmx",
                Samples.tmx(
                        1,
                        1,
                        "<layer><data %s><chunk x='%d' y='%d' width='%d' height='%d'>%s</chunk></data></layer>"
                                .formatted(attributes, chunk.x(), chunk.y(), chunk.width(), chunk.height(), data)));
    }

    private TiledMap sample(String format) throws IOException {
        return TiledMap.read(Samples.write(folder, format).get(0));
    }

    private TiledMap read(String name, String text) throws IOException {
        return TiledMap.read(Files.writeString(folder.resolve(name), text));
    }
}
