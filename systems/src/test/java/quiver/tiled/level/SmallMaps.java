package quiver.tiled.level;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import quiver.maps.Legend;
import quiver.tiled.TiledMap;
import quiver.tiles.TerrainType;

/** Writes maps with tiles of 8 pixels, and draws their levels as text. */
abstract class SmallMaps {
    private static final Legend PICTURE = Legend.ASCII
            .with('o', TiledLevel.OBSTACLE)
            .with('_', TiledLevel.VOID)
            .with('T', TerrainType.TREE);

    /** 1 plain, 2 wall, 3 water, 4 bridge, 5 mud, 6 solid for another engine, 7 a post in a corner, 8 a tall tree. */
    static final String TILESETS = """
            <tileset firstgid='1' tilewidth='8' tileheight='8'><image source='a.png'/>
             <tile id='1' type='Wall'/>
             <tile id='2'><properties><property name='terrain' value='water'/></properties></tile>
             <tile id='3'><properties><property name='Walkable' type='bool' value='true'/></properties></tile>
             <tile id='4'><properties><property name='terrain' value='mud'/><property name='walk_cost' value='3'/>
              <property name='transparent' value='false'/><property name='carriesSound' value='false'/></properties></tile>
             <tile id='5'><properties><property name='collides' type='bool' value='true'/></properties></tile>
             <tile id='6'><objectgroup><object x='0' y='0' width='2' height='1'/></objectgroup></tile>
            </tileset>
            <tileset firstgid='8'><tile id='0'><image source='b.png' width='16' height='24'/>
             <objectgroup><object x='8' y='8' width='8' height='8'><ellipse/></object></objectgroup></tile>
            </tileset>
            """;

    @TempDir
    Path folder;

    static String layer(String attributes, String cells) {
        return "<layer " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
    }

    static String objects(String objects) {
        return "<objectgroup>" + objects + "</objectgroup>";
    }

    TiledMap map(int width, int height, String contents) throws IOException {
        String text = "<map orientation='orthogonal' tilewidth='8' tileheight='8' width='%d' height='%d'>%s%s</map>"
                .formatted(width, height, TILESETS, contents);
        return TiledMap.read(Files.writeString(folder.resolve("a.tmx"), text));
    }

    TiledLevel level(int width, int height, String contents) throws IOException {
        return TiledLevel.of(map(width, height, contents));
    }

    static String picture(TiledLevel level) {
        StringBuilder picture = new StringBuilder();
        for (int y = 0; y < level.terrain().height(); y++) {
            picture.append(y == 0 ? "" : "/");
            for (int x = 0; x < level.terrain().width(); x++) {
                picture.append(PICTURE.symbolOf(level.terrain().get(x, y)));
            }
        }
        return picture.toString();
    }
}
