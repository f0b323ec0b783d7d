package quiver.tiled;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** One map that uses nearly all of the format, in both spellings, and ways to write small ones. */
final class Samples {
    private static final int[] CELLS = {1, 2, 0, 0x8000_0003, 0x6000_0004, 0x1000_0001, 107, 0};

    private static final String TMX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <map orientation="orthogonal" renderorder="left-up" width="4" height="2" tilewidth="16" tileheight="8" backgroundcolor="#102030">
             <editorsettings><export target="x"/></editorsettings>
             <properties>
              <property name="story">Once
            upon &amp; after</property>
              <property name="depth" type="int" value="-3"/>
              <property name="glow" type="color" value="#80ff0000"/>
              <property name="music" type="file" value="sound/theme.ogg"/>
              <property name="loot" type="list"><item type="int" value="4"/><item value="gem"/></property>
             </properties>
             <tileset firstgid="1" source="sets/ground.tsx"/>
             <tileset firstgid="100" name="props" tilewidth="32" tileheight="24" objectalignment="bottom">
              <tile id="7" class="barrel"><image source="barrel.png" width="32" height="24"/></tile>
             </tileset>
             <layer id="1" name="plain" width="4" height="2"><data encoding="csv">
            1,2,0,2147483651,
            1610612740,268435457,107,0
            </data></layer>
             <group name="upper" opacity="0.5" offsetx="16" tintcolor="#ff8000" parallaxx="2" visible="0">
              <properties><property name="walkCost" type="int" value="2"/></properties>
              <layer name="packed" width="4" height="2" opacity="0.5" offsetx="1" offsety="2" tintcolor="#80ffff">
               <data encoding="base64" compression="zstd">%s</data>
              </layer>
              <layer name="chunked"><data encoding="base64" compression="zlib">
               <chunk x="-2" y="-1" width="2" height="4">%s</chunk>
              </data></layer>
              <imagelayer name="sky" repeatx="1"><image source="sky.png" trans="ff00ff"/></imagelayer>
             </group>
             <objectgroup name="things" draworder="index">
              <object id="1" template="sets/guard.tx" x="16" y="16" width="20">
               <properties><property name="stats" type="class" propertytype="Stats">
                <properties><property name="health" type="int" value="9"/></properties>
               </property></properties>
              </object>
              <object id="2" name="start" x="4" y="4"><point/></object>
              <object id="3" type="wall" x="40" y="1" rotation="30"><polygon points="0,0 8.5,0 0,-4"/></object>
              <object id="4" x="1" y="2" visible="0"><polyline points="0,0 3,4"/></object>
              <object id="5" class="water" x="50" y="9" width="5" height="6"><ellipse/></object>
              <object id="6" width="30" height="10"><text wrap="1">Keep out</text></object>
              <object id="7" gid="2147483755" x="32" y="16"/>
             </objectgroup>
            </map>
            """;

    private static final String TSX = """
            <tileset name="ground" tilewidth="16" tileheight="8" margin="1" spacing="2">
             <tileoffset x="3" y="-4"/>
             <image source="../art/ground.png" width="36" height="20"/>
             <tile id="1" type="pond">
              <properties><property name="walkable" type="bool" value="false"/></properties>
              <objectgroup><object x="1" y="2" width="6" height="4"/></objectgroup>
              <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation>
             </tile>
             <wangsets><wangset name="edges"><properties><property name="other" value="1"/></properties></wangset></wangsets>
            </tileset>
            """;

    private static final String TX = """
            <template>
             <tileset firstgid="5" source="ground.tsx"/>
             <object name="Olaf" gid="1073741830" width="16" height="8">
              <properties><property name="stats" type="class" propertytype="Stats"><properties>
               <property name="health" type="int" value="5"/><property name="speed" type="float" value="1.5"/>
              </properties></property></properties>
             </object>
            </template>
            """;

    private static final String TMJ = """
            {"type": "map", "orientation": "orthogonal", "renderorder": "left-up", "width": 4, "height": 2,
             "tilewidth": 16, "tileheight": 8, "backgroundcolor": "#102030",
             "properties": [
              {"name": "story", "type": "string", "value": "Once\\nupon & after"},
              {"name": "depth", "type": "int", "value": -3},
              {"name": "glow", "type": "color", "value": "#80ff0000"},
              {"name": "music", "type": "file", "value": "sound\\/theme.ogg"},
              {"name": "loot", "type": "list", "value": [{"type": "int", "value": 4}, {"type": "string", "value": "gem"}]}],
             "layers": [
              {"type": "tilelayer", "id": 1, "name": "plain", "width": 4, "height": 2,
               "data": [1, 2, 0, 2147483651, 1610612740, 268435457, 107, 0]},
              {"type": "group", "name": "upper", "opacity": 0.5, "offsetx": 16, "tintcolor": "#ff8000", "parallaxx": 2,
               "visible": false, "properties": [{"name": "walkCost", "type": "int", "value": 2}], "layers": [
               {"type": "tilelayer", "name": "packed", "width": 4, "height": 2, "opacity": 0.5, "offsetx": 1, "offsety": 2,
                "tintcolor": "#80ffff", "encoding": "base64", "compression": "zstd", "data": "%s"},
               {"type": "tilelayer", "name": "chunked", "encoding": "base64", "compression": "gzip", "chunks": [
                {"x": -2, "y": -1, "width": 2, "height": 4, "data": "%s"}]},
               {"type": "imagelayer", "name": "sky", "repeatx": true, "image": "sky.png", "transparentcolor": "#ff00ff"}]},
              {"type": "objectgroup", "name": "things", "draworder": "index", "objects": [
               {"id": 1, "template": "sets/guard.tj", "x": 16, "y": 16, "width": 20,
                "properties": [{"name": "stats", "type": "class", "propertytype": "Stats", "value": {"health": 9}}]},
               {"id": 2, "name": "start", "x": 4, "y": 4, "point": true},
               {"id": 3, "type": "wall", "x": 40, "y": 1, "rotation": 30,
                "polygon": [{"x": 0, "y": 0}, {"x": 8.5, "y": 0}, {"x": 0, "y": -4}]},
               {"id": 4, "x": 1, "y": 2, "visible": false, "polyline": [{"x": 0, "y": 0}, {"x": 3, "y": 4}]},
               {"id": 5, "class": "water", "x": 50, "y": 9, "width": 5, "height": 6, "ellipse": true},
               {"id": 6, "width": 30, "height": 10, "text": {"text": "Keep out", "wrap": true}},
               {"id": 7, "gid": 2147483755, "x": 32, "y": 16}]}],
             "tilesets": [
              {"firstgid": 1, "source": "sets/ground.tsj"},
              {"firstgid": 100, "name": "props", "tilewidth": 32, "tileheight": 24, "objectalignment": "bottom",
               "tiles": [{"id": 7, "class": "barrel", "image": "barrel.png", "imagewidth": 32, "imageheight": 24}]}]}
            """;

    private static final String TSJ = """
            {"type": "tileset", "name": "ground", "tilewidth": 16, "tileheight": 8, "margin": 1, "spacing": 2,
             "tileoffset": {"x": 3, "y": -4}, "image": "../art/ground.png", "imagewidth": 36, "imageheight": 20,
             "tiles": [{"id": 1, "type": "pond", "properties": [{"name": "walkable", "type": "bool", "value": false}],
              "objectgroup": {"objects": [{"x": 1, "y": 2, "width": 6, "height": 4}]},
              "animation": [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 50}]}]}
            """;

    private static final String TJ = """
            {"type": "template", "tileset": {"firstgid": 5, "source": "ground.tsj"},
             "object": {"name": "Olaf", "gid": 1073741830, "width": 16, "height": 8, "properties": [
              {"name": "stats", "type": "class", "propertytype": "Stats", "value": {"health": 5, "speed": 1.5}}]}}
            """;

    private Samples() {}

    /** Writes the map, its tileset and its template, and returns them in that order. */
    static List<Path> write(Path folder, String format) throws IOException {
        boolean json = format.equals("tmj");
        Path sets = Files.createDirectories(folder.resolve("sets"));
        String map = json
                ? TMJ.formatted(base64("zstd", CELLS), base64("gzip", CELLS))
                : TMX.formatted(base64("zstd", CELLS), base64("zlib", CELLS));
        return List.of(
                Files.writeString(folder.resolve("map." + format), map),
                Files.writeString(sets.resolve(json ? "ground.tsj" : "ground.tsx"), json ? TSJ : TSX),
                Files.writeString(sets.resolve(json ? "guard.tj" : "guard.tx"), json ? TJ : TX));
    }

    /** A map whose contents start on line 2. */
    static String tmx(int width, int height, String contents) {
        return "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>\n%s</map>"
                .formatted(width, height, contents);
    }

    static String tmj(int width, int height, String fields) {
        return "{'orientation':'orthogonal','width':%d,'height':%d,'tilewidth':8,'tileheight':8,\n%s}"
                .formatted(width, height, fields)
                .replace('\'', '"');
    }

    static String base64(String compression, int... cells) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(cells.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(cells);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            default -> packed;
        }) {
            out.write(compression.equals("zstd") ? Zstd.compress(plain.array()) : plain.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
