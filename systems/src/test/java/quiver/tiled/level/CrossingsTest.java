package quiver.tiled.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.collision.Hit;
import quiver.tiles.Terrain;

/** Lines and thin shapes, which reach the middle of no tile. */
class CrossingsTest extends SmallMaps {
    private static final int SIDE = 8;

    private final Random random = new Random(1);

    @Test
    void aLineOrAThinShapeBetweenTwoRowsBlocksOneOfThem() throws IOException {
        assertThat(fenced(3, 2, "<object y='8'><polyline points='0,0 24,0'/></object>"))
                .isEqualTo(".../ooo");
        assertThat(fenced(3, 2, "<object y='8' width='24'/>")).isEqualTo(".../ooo");
        assertThat(fenced(3, 2, "<object y='6.5' width='24' height='2'/>")).isEqualTo("ooo/...");
        assertThat(fenced(3, 2, "<object x='8'><polyline points='0,16 0,0'/></object>"))
                .isEqualTo(".o./.o.");
    }

    @Test
    void aGapBetweenTwoLinesStaysOpen() throws IOException {
        String line = "<object x='%d' y='%d'><polyline points='0,0 8,0'/></object>";

        assertThat(fenced(3, 2, line.formatted(0, 8) + line.formatted(16, 8))).isEqualTo(".../o.o");
        assertThat(fenced(3, 2, line.formatted(0, 4) + line.formatted(16, 4))).isEqualTo("o.o/...");
    }

    @Test
    void aLineAlongAWallOrTheEdgeOfTheMapTakesNoTile() throws IOException {
        assertThat(fenced(3, 2, "<object><polyline points='0,0 24,0 24,16 0,16 0,0'/></object>"))
                .isEqualTo(".../...");
        assertThat(fenced(3, 2, "<object y='8'><polyline points='0,0 24,0'/></object><object width='24' height='8'/>"))
                .isEqualTo("ooo/...");
    }

    @Test
    void aTileWithAFenceAlongItsEdgeIsAnObstacle() throws IOException {
        String fence = """
                <tileset firstgid='20' tilewidth='8' tileheight='8'><image source='c.png'/>
                 <tile id='0'><objectgroup><object y='7' width='8' height='1'/></objectgroup></tile></tileset>""";

        assertThat(picture(level(3, 2, fence + layer("", "20,1,20,1,1,1")))).isEqualTo("o.o/...");
    }

    @Test
    void aRoadBetweenTwoRowsTakesOneOfThem() throws IOException {
        String road = objects("<object type='floor' y='8'><polyline points='0,0 24,0'/></object>");

        assertThat(picture(level(3, 2, layer("", "3,".repeat(6)) + road))).isEqualTo("~~~/...");
    }

    @Test
    void noStepBetweenWalkableTilesCrossesACollider() throws IOException {
        int steps = 0;
        for (int round = 0; round < 300; round++) {
            String objects = anyShape() + anyShape();
            TiledLevel level = level(SIDE, SIDE, layer("", "1,".repeat(SIDE * SIDE)) + collisions(objects));
            Terrain terrain = level.terrain();
            for (int step = 0; step < 2 * SIDE * SIDE; step++) {
                int x = step / 2 % SIDE;
                int y = step / 2 / SIDE;
                int toX = x + step % 2;
                int toY = y + 1 - step % 2;
                if (terrain.isWalkable(x, y) && terrain.isWalkable(toX, toY)) {
                    assertThat(level.colliders().sweepPoint(x + 0.5f, y + 0.5f, toX + 0.5f, toY + 0.5f, new Hit()))
                            .as("From %d,%d to %d,%d past %s", x, y, toX, toY, objects)
                            .isFalse();
                    steps++;
                }
            }
        }
        assertThat(steps).isGreaterThan(20_000);
    }

    private String anyShape() {
        String start = "<object x='%d' y='%d' ".formatted(random.nextInt(64), random.nextInt(64));
        String points = "points='0,0 %d,%d %d,%d %d,%d'/>"
                .formatted(random.ints(6, -20, 20).boxed().toArray());
        return switch (random.nextInt(4)) {
            case 0 ->
                start + "width='30' height='%d' rotation='%d'/>".formatted(random.nextInt(3), 45 * random.nextInt(8));
            case 1 -> start + "width='%1$d' height='%1$d'><ellipse/></object>".formatted(random.nextInt(1, 9));
            case 2 -> start + "><polygon " + points + "</object>";
            default -> start + "><polyline " + points + "</object>";
        };
    }

    private String fenced(int width, int height, String objects) throws IOException {
        return picture(level(width, height, layer("", "1,".repeat(width * height)) + collisions(objects)));
    }

    private static String collisions(String objects) {
        return "<objectgroup name='collisions'>" + objects + "</objectgroup>";
    }
}
