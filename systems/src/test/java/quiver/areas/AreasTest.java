package quiver.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import quiver.maps.MapFiles;
import quiver.sight.DiagonalGaps;
import quiver.sight.FieldOfView;
import quiver.sight.LineOfSight;
import quiver.sight.Range;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

class AreasTest {
    private static final TerrainType REEDS = new TerrainType("reeds", true, false, true);
    private static final TerrainType[] CLUTTER = {TerrainType.WALL, TerrainType.WALL, TerrainType.WATER, REEDS};

    private final Random random = new Random(1);
    private final TileSet area = new TileSet();

    @Test
    void ballsRingsAndConesAgreeWithALineOfSightToEachTile() {
        for (int map = 0; map < 300; map++) {
            Terrain terrain = anyMap(random);
            Range range = List.of(Range.values()).get(map % 3);
            boolean walls = random.nextBoolean();
            Areas areas = walls ? new Areas(terrain).withWalls().withRange(range) : new Areas(terrain).withRange(range);
            for (int i = 0; i < 8; i++) {
                terrain.set(random.nextInt(terrain.width()), random.nextInt(terrain.height()), CLUTTER[i % 4]);
                checkShapes(terrain, areas, range, walls);
            }
        }
    }

    private void checkShapes(Terrain terrain, Areas areas, Range range, boolean walls) {
        int x = random.nextInt(terrain.width() + 2) - 1;
        int y = random.nextInt(terrain.height() + 2) - 1;
        int radius = random.nextInt(10) == 0 ? FieldOfView.UNLIMITED : random.nextInt(20);
        int inner = random.nextInt(Math.min(radius, 20) + 1);
        int aimX = random.nextInt(21) - 10;
        int aimY = random.nextInt(21) - 10;
        int degrees = 1 + random.nextInt(360);
        Set<Integer> ball = new TreeSet<>();
        Set<Integer> ring = new TreeSet<>();
        Set<Integer> cone = new TreeSet<>();
        for (int tile = 0; tile < terrain.width() * terrain.height(); tile++) {
            int dx = tile % terrain.width() - x;
            int dy = tile / terrain.width() - y;
            if (!range.contains(dx, dy, radius)
                    || !LineOfSight.sees(terrain, x, y, x + dx, y + dy)
                    || (!walls && isWall(terrain, x + dx, y + dy))) {
                continue;
            }
            boolean isStart = dx == 0 && dy == 0;
            if (isStart || !isWall(terrain, x, y)) {
                ball.add(Tile.of(x + dx, y + dy));
                if (!range.contains(dx, dy, inner)) {
                    ring.add(Tile.of(x + dx, y + dy));
                }
            }
            double angle = Math.toDegrees(Math.abs(Math.atan2(dy * aimX - dx * aimY, dx * aimX + dy * aimY)));
            if (!isStart && (aimX != 0 || aimY != 0) && angle <= degrees / 2.0 + 1e-9) {
                cone.add(Tile.of(x + dx, y + dy));
            }
        }
        assertThat(tilesOf(areas.ball(x, y, radius, area))).isEqualTo(ball);
        assertThat(tilesOf(areas.ring(x, y, inner, radius, area))).isEqualTo(ring);
        assertThat(tilesOf(areas.cone(x, y, x + aimX, y + aimY, radius, degrees, area)))
                .isEqualTo(cone);
    }

    @Test
    void aBeamIsAnUnbrokenLineThatHitsEveryVisibleTargetInRange() {
        int hit = 0;
        for (int map = 0; map < 400; map++) {
            Terrain terrain = anyMap(random);
            Range range = List.of(Range.values()).get(map % 3);
            Areas areas = new Areas(terrain).withRange(range);
            for (int i = 0; i < 20; i++) {
                hit += checkBeam(terrain, areas, range) ? 1 : 0;
            }
        }
        assertThat(hit).isGreaterThan(500);
    }

    private boolean checkBeam(Terrain terrain, Areas areas, Range range) {
        int x = random.nextInt(terrain.width());
        int y = random.nextInt(terrain.height());
        int toX = x + random.nextInt(21) - 10;
        int toY = y + random.nextInt(21) - 10;
        int radius = random.nextInt(10) == 0 ? FieldOfView.UNLIMITED : random.nextInt(20);
        Set<Integer> beam = tilesOf(areas.beam(x, y, toX, toY, radius, area));
        Set<Integer> steps = new TreeSet<>();
        for (int tile : beam) {
            int dx = Tile.x(tile) - x;
            int dy = Tile.y(tile) - y;
            int step = Math.max(Math.abs(dx), Math.abs(dy));
            steps.add(step);
            assertThat(step).isBetween(1, beam.size());
            assertThat(range.contains(dx, dy, radius)).isTrue();
            assertThat(isWall(terrain, x + dx, y + dy)).isFalse();
            assertThat(step == beam.size() || terrain.isTransparent(x + dx, y + dy))
                    .isTrue();
        }
        assertThat(steps).hasSameSizeAs(beam);

        int impact = areas.impact(x, y, toX, toY, radius);
        assertThat(impact == Tile.of(x, y) || beam.contains(impact)).isTrue();
        boolean reaches = range.contains(toX - x, toY - y, radius)
                && LineOfSight.sees(terrain, x, y, toX, toY)
                && !isWall(terrain, toX, toY);
        if (toX != x || toY != y) {
            assertThat(impact == Tile.of(toX, toY)).isEqualTo(reaches);
            assertThat(beam.contains(Tile.of(toX, toY))).isEqualTo(reaches);
        }
        return reaches;
    }

    @Test
    void aBeamGoesPastItsTargetAndAThrowStopsThere() {
        Terrain terrain = MapFiles.parse("..~..#..").terrain();
        Areas areas = new Areas(terrain);
        assertThat(tilesOf(areas.beam(0, 0, 1, 0, 9, area))).containsExactly(1, 2, 3, 4);
        assertThat(tilesOf(areas.beam(0, 0, 1, 0, 3, area))).containsExactly(1, 2, 3);
        assertThat(tilesOf(areas.withWalls().beam(0, 0, 1, 0, 9, area))).containsExactly(1, 2, 3, 4, 5);
        assertThat(areas.impact(0, 0, 3, 0, 9)).isEqualTo(3);
        assertThat(areas.withWalls().impact(0, 0, 7, 0, 9)).isEqualTo(4);
    }

    @Test
    void closedGapsStopEveryShape() {
        Areas open = new Areas(MapFiles.parse(".#.\n#..\n...").terrain());
        Areas closed = open.withDiagonalGaps(DiagonalGaps.CLOSED);
        assertThat(open.ball(0, 0, 3, area).contains(2, 2)).isTrue();
        assertThat(open.beam(0, 0, 1, 1, 3, area).size()).isEqualTo(2);
        assertThat(closed.ball(0, 0, 3, area).size()).isEqualTo(1);
        assertThat(closed.cone(0, 0, 1, 1, 3, 90, area).size()).isZero();
        assertThat(closed.beam(0, 0, 1, 1, 3, area).size()).isZero();
        assertThat(closed.impact(0, 0, 2, 2, 3)).isEqualTo(Tile.of(0, 0));
    }

    @Test
    void aMouseOffTheMapGivesAnEmptyArea() {
        Areas areas = new Areas(new Terrain(9, 9, TerrainType.FLOOR));
        for (int far : new int[] {Tile.x(Tile.NONE), Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            assertThat(areas.ball(far, far, 3, areas.ball(4, 4, 3, area)).size())
                    .isZero();
            assertThat(areas.cone(4, 4, far, far, 3, 90, areas.ball(4, 4, 3, area))
                            .size())
                    .isZero();
            assertThat(areas.beam(4, 4, far, far, 3, areas.ball(4, 4, 3, area)).size())
                    .isZero();
            assertThat(areas.beam(far, far, 4, 4, 3, areas.ball(4, 4, 3, area)).size())
                    .isZero();
            assertThat(areas.impact(4, 4, far, far, 3)).isEqualTo(Tile.NONE);
        }
    }

    @Test
    void badSizesAreRefusedAndChangeNothing() {
        Areas areas = new Areas(new Terrain(9, 9, TerrainType.FLOOR));
        areas.ball(4, 4, 1, area);
        assertThatThrownBy(() -> areas.ball(4, 4, -1, area)).hasMessageContaining("radius must be 0 or more, not -1");
        assertThatThrownBy(() -> areas.ring(4, 4, 3, 2, area)).hasMessageContaining("inner radius");
        assertThatThrownBy(() -> areas.cone(4, 4, 4, 4, 2, 0, area)).hasMessageContaining("from 1 to 360");
        assertThat(area.size()).isEqualTo(5);
    }

    @Test
    void aimingAnywhereAllocatesNothing() {
        Areas areas = new Areas(new Terrain(200, 200, TerrainType.FLOOR));
        TileSet beam = new TileSet();
        assertThat(Allocation.bytesOnceWarm(100, () -> {
                    int x = random.nextInt(200);
                    int y = random.nextInt(200);
                    areas.ring(x, y, 3, 14, area);
                    areas.cone(x, y, y, x, 10, 90, area);
                    areas.beam(x, y, y, x, 30, beam);
                    areas.impact(x, y, y, x, 30);
                }))
                .isZero();
    }

    static Terrain anyMap(Random random) {
        Terrain terrain = new Terrain(1 + random.nextInt(40), 1 + random.nextInt(40), TerrainType.FLOOR);
        int clutter = terrain.width() * terrain.height() * random.nextInt(4) / 10;
        for (int i = 0; i < clutter; i++) {
            terrain.set(random.nextInt(terrain.width()), random.nextInt(terrain.height()), CLUTTER[i % 4]);
        }
        return terrain;
    }

    static boolean isWall(Terrain terrain, int x, int y) {
        return !terrain.isWalkable(x, y) && !terrain.isTransparent(x, y);
    }

    static Set<Integer> tilesOf(TileSet set) {
        Set<Integer> tiles = new TreeSet<>();
        set.forEach((x, y) -> tiles.add(Tile.of(x, y)));
        return tiles;
    }
}
