package quiver.bench.tiled;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import quiver.random.RandomStream;
import quiver.tiled.Cell;

/**
 * A square map with three tile layers: ground of eight tiles at random, walls on about a sixth of it, and on one cell in
 * fifty a stump with a collision shape. There is an object with a property for every 400 cells.
 */
final class Village {
    private static final int WALL = 9;
    private static final int STUMP = 10;
    private static final int PLOT = 20;
    private static final int PIXELS = 16;

    private static final Spelling XML = new Spelling(
            """
            <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="16" tileheight="16">
             <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png" width="160" height="16"/>
              <tile id="8" type="wall"/>
              <tile id="9"><objectgroup><object x="2" y="2" width="12" height="12"><ellipse/></object></objectgroup></tile>
             </tileset>
             %2$s<objectgroup>%3$s</objectgroup>
            </map>""",
            "<layer><data encoding=\"csv\">%s</data></layer>",
            "<layer><data encoding=\"base64\" compression=\"%s\">%s</data></layer>",
            """
            <object type="villager" x="%d" y="%d" width="16" height="16">
             <properties><property name="age" type="int" value="%d"/></properties></object>""",
            "\n");

    private static final Spelling JSON = new Spelling(
            """
            {"orientation": "orthogonal", "width": %1$d, "height": %1$d, "tilewidth": 16, "tileheight": 16,
             "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png", "tiles": [
              {"id": 8, "type": "wall"},
              {"id": 9, "objectgroup": {"objects": [{"x": 2, "y": 2, "width": 12, "height": 12, "ellipse": true}]}}]}],
             "layers": [%2$s, {"type": "objectgroup", "objects": [%3$s]}]}""",
            "{\"type\": \"tilelayer\", \"data\": [%s]}",
            "{\"type\": \"tilelayer\", \"encoding\": \"base64\", \"compression\": \"%s\", \"data\": \"%s\"}",
            """
            {"type": "villager", "x": %d, "y": %d, "width": 16, "height": 16,
             "properties": [{"name": "age", "type": "int", "value": %d}]}""",
            ",\n");

    private record Spelling(String map, String plainLayer, String packedLayer, String object, String separator) {}

    private final int side;
    private final List<int[]> layers;

    Village(int side) {
        this.side = side;
        RandomStream random = new RandomStream(1, "village");
        layers = List.of(new int[side * side], new int[side * side], new int[side * side]);
        for (int i = 0; i < side * side; i++) {
            boolean onAWall = i % side % 11 == 0 || i / side % 9 == 0;
            layers.get(0)[i] = 1 + random.nextInt(WALL - 1);
            layers.get(1)[i] = onAWall && random.chance(0.85) ? WALL : 0;
            layers.get(2)[i] = random.chance(0.02) ? STUMP | (random.chance(0.5) ? Cell.FLIP_X : 0) : 0;
        }
    }

    /** The file's text, in a format such as {@code tmx-csv} or {@code tmj-zstd}. */
    String as(String format) throws IOException {
        Spelling spelling = format.startsWith("tmx") ? XML : JSON;
        String encoding = format.substring("tmx-".length());
        List<String> written = new ArrayList<>();
        for (int[] cells : layers) {
            written.add(
                    encoding.equals("csv")
                            ? spelling.plainLayer.formatted(csv(cells))
                            : spelling.packedLayer.formatted(encoding, base64(cells, encoding)));
        }
        int plots = side / PLOT;
        String objects = IntStream.range(0, plots * plots)
                .mapToObj(i -> spelling.object.formatted(i % plots * PLOT * PIXELS, i / plots * PLOT * PIXELS, i % 80))
                .collect(Collectors.joining(spelling.separator));
        return spelling.map.formatted(side, String.join(spelling.separator, written), objects);
    }

    private String csv(int[] cells) {
        return IntStream.range(0, side)
                .mapToObj(y -> Arrays.stream(cells, y * side, (y + 1) * side)
                        .mapToObj(Integer::toUnsignedString)
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining(",\n"));
    }

    private static String base64(int[] cells, String compression) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(cells.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(cells);
        if (compression.equals("zstd")) {
            return Base64.getEncoder().encodeToString(Zstd.compress(plain.array()));
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(Base64.getEncoder().wrap(text))) {
            out.write(plain.array());
        }
        return text.toString(StandardCharsets.US_ASCII);
    }
}
