package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.parallel.Workers;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Ranges, cones, diagonal gaps, smoke and opaque entities together, against their rules written a tile at a time. */
class HinderedSightTest {
    private static final int ENTITIES = 6;

    /** What the test has asked for. */
    private static final class Wanted {
        int radius = 8;
        Range range = Range.CIRCLE;
        int cone = 360;
        int dx = 1;
        int dy;
        int opacity;
    }

    private static final class Game {
        final Terrain terrain;
        final TileIndex tiles;
        final SightSystem sight;
        final QuiverWorld world;
        final Map<Integer, Wanted> wanted = new HashMap<>();
        final Map<Integer, Integer> smoke = new HashMap<>();

        Game(Terrain terrain, DiagonalGaps gaps) {
            this(terrain, gaps, new Workers(1));
        }

        Game(Terrain terrain, DiagonalGaps gaps, Workers workers) {
            this.terrain = terrain;
            tiles = new TileIndex(terrain.width(), terrain.height());
            sight = new SightSystem(gaps);
            world = QuiverWorld.builder()
                    .workers(workers)
                    .service(terrain, tiles)
                    .with(sight)
                    .build();
        }

        void spawn() {
            int entity = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 5, 5);
            sight.add(entity, 8);
            wanted.put(entity, new Wanted());
        }

        void change(Random random) {
            int entity = wanted.keySet().stream()
                    .skip(random.nextInt(ENTITIES))
                    .findFirst()
                    .orElseThrow();
            Wanted it = wanted.get(entity);
            int x = random.nextInt(terrain.width() - 3);
            int y = random.nextInt(terrain.height() - 3);
            int amount = random.nextInt(3) == 0 ? Opacity.SOLID : random.nextInt(5);
            switch (random.nextInt(14)) {
                case 0 -> {
                    it.radius = random.nextInt(30);
                    sight.add(entity, it.radius);
                }
                case 1 -> {
                    it.range = List.of(Range.values()).get(random.nextInt(3));
                    sight.setRange(entity, it.range);
                }
                case 2 -> {
                    it.cone = random.nextBoolean() ? 360 : 1 + random.nextInt(360);
                    sight.setCone(entity, it.cone);
                }
                case 3 -> {
                    it.dx = 2 * random.nextInt(4) - 3;
                    it.dy = random.nextInt(7) - 3;
                    sight.face(entity, it.dx, it.dy);
                }
                case 4 -> {
                    it.opacity = amount;
                    sight.setOpacity(entity, amount);
                }
                case 5 -> tiles.setSize(entity, 1 + random.nextInt(4));
                case 6, 7 -> tiles.move(entity, x, y);
                case 8, 9 -> terrain.set(x, y, terrain.isTransparent(x, y) ? TerrainType.WALL : TerrainType.FLOOR);
                case 10 -> tiles.lift(entity);
                case 11 -> {
                    world.delete(entity);
                    wanted.remove(entity);
                    world.process();
                    spawn();
                }
                default -> {
                    sight.opacity().setSmoke(x, y, amount);
                    smoke.put(Tile.of(x, y), amount);
                }
            }
        }

        boolean covers(int entity, int x, int y) {
            int corner = tiles.tile(entity);
            int size = tiles.size(entity);
            return corner != Tile.NONE && Tile.isOnMap(x - Tile.x(corner), y - Tile.y(corner), size, size);
        }

        int amount(int viewer, int x, int y) {
            int sum = smoke.getOrDefault(Tile.of(x, y), 0);
            for (var each : wanted.entrySet()) {
                sum += covers(each.getKey(), x, y) ? each.getValue().opacity : 0;
            }
            return covers(viewer, x, y) ? 0 : Math.min(sum, Opacity.SOLID);
        }

        Set<Integer> expected(int viewer) {
            if (!tiles.isOnMap(viewer)) {
                return Set.of();
            }
            Wanted it = wanted.get(viewer);
            int x = Tile.x(tiles.centre(viewer));
            int y = Tile.y(tiles.centre(viewer));
            Terrain solid = new Terrain(terrain.width(), terrain.height(), TerrainType.WALL);
            for (int i = 0; i < terrain.width() * terrain.height(); i++) {
                int atX = i % terrain.width();
                int atY = i / terrain.width();
                if (terrain.isTransparent(atX, atY) && amount(viewer, atX, atY) < Opacity.SOLID) {
                    solid.set(atX, atY, TerrainType.FLOOR);
                }
            }
            Set<Integer> view = sight.opacity().diagonalGaps() == DiagonalGaps.OPEN
                    ? SightModel.view(solid, x, y, 1000)
                    : viewWithoutGaps(solid, x, y);
            view.removeIf(tile -> {
                int dx = Tile.x(tile) - x;
                int dy = Tile.y(tile) - y;
                double angle = Math.atan2(Math.abs(dy * it.dx - dx * it.dy), dx * it.dx + dy * it.dy);
                double distance = switch (it.range) {
                    case CIRCLE -> Math.hypot(dx, dy);
                    case SQUARE -> Math.max(Math.abs(dx), Math.abs(dy));
                    case DIAMOND -> Math.abs(dx) + Math.abs(dy);
                };
                return Math.toDegrees(angle) > it.cone / 2.0 + 1e-9
                        || distance > it.radius - loss(viewer, x, y, dx, dy) + 1e-9;
            });
            return view;
        }

        double loss(int viewer, int x, int y, int dx, int dy) {
            int length = Math.max(Math.abs(dx), Math.abs(dy));
            double loss = 0;
            for (int step = 1; step < length; step++) {
                for (double nudge : new double[] {-1e-6, 1e-6}) {
                    int atX = x + (int) Math.round((double) dx * step / length + nudge);
                    int atY = y + (int) Math.round((double) dy * step / length + nudge);
                    loss += amount(viewer, atX, atY) % Opacity.SOLID / 2.0;
                }
            }
            return Math.ceil(loss);
        }
    }

    /** A floor whose two neighbours towards the viewer are walls can be entered only through the gap between them. */
    private static Set<Integer> viewWithoutGaps(Terrain terrain, int x, int y) {
        Set<Integer> sealed = new HashSet<>();
        for (int i = 0; i < terrain.width() * terrain.height(); i++) {
            int atX = i % terrain.width();
            int atY = i / terrain.width();
            if (terrain.isTransparent(atX, atY)
                    && !terrain.isTransparent(atX - Integer.signum(atX - x), atY)
                    && !terrain.isTransparent(atX, atY - Integer.signum(atY - y))) {
                sealed.add(Tile.of(atX, atY));
            }
        }
        sealed.forEach(tile -> terrain.set(Tile.x(tile), Tile.y(tile), TerrainType.WALL));
        Set<Integer> view = SightModel.view(terrain, x, y, 1000);
        view.removeAll(sealed);
        return view;
    }

    @Test
    void linesAgreeWithViewsAndKeepClearOfWhatIsSolid() {
        Random random = new Random(7);
        TileSet view = new TileSet();
        for (int map = 0; map < 300; map++) {
            Terrain terrain = SightModel.forest(31, 23, 0.01 * (map % 15), random);
            Opacity opacity = new Opacity(terrain, map % 2 == 0 ? DiagonalGaps.OPEN : DiagonalGaps.CLOSED);
            for (int i = 0; i < 40; i++) {
                opacity.setSmoke(random.nextInt(31), random.nextInt(23), i % 2 == 0 ? Opacity.SOLID : i / 4);
            }
            int x = random.nextInt(31);
            int y = random.nextInt(23);
            int radius = map % 7 == 0 ? FieldOfView.UNLIMITED : random.nextInt(40);
            new FieldOfView(opacity).cast(x, y, radius, view);
            for (int i = 0; i < 31 * 23; i++) {
                boolean seen = view.contains(i % 31, i / 31);
                long line = LineOfSight.aim(opacity, x, y, i % 31, i / 31);
                boolean blocked = IntStream.range(1, Line.length(line))
                        .anyMatch(step -> opacity.blocksSight(x + Line.dx(line, step), y + Line.dy(line, step)));
                if (LineOfSight.sees(opacity, x, y, i % 31, i / 31, radius) != seen || (seen && blocked)) {
                    throw new AssertionError("Map " + map + ", tile " + i + ": the view has it " + seen);
                }
            }
        }
    }

    @Test
    void longViewsOfEveryShapeAgreeWithLines() {
        Random random = new Random(8);
        TileSet view = new TileSet();
        for (int map = 0; map < 60; map++) {
            Terrain terrain = SightModel.forest(20 + random.nextInt(150), 90, 0.002 * (map % 20), random);
            for (int i = 0; i < 120; i++) {
                // A diagonal wall, which only closed gaps make a barrier.
                terrain.set(i % terrain.width(), (i + map) % 90, TerrainType.WALL);
            }
            Opacity opacity = new Opacity(terrain, map % 2 == 0 ? DiagonalGaps.OPEN : DiagonalGaps.CLOSED);
            FieldOfView fieldOfView = new FieldOfView(opacity);
            for (Range range : Range.values()) {
                int x = random.nextInt(terrain.width());
                int y = random.nextInt(terrain.height());
                int radius = 13 + random.nextInt(random.nextBoolean() ? 20 : 150);
                fieldOfView.cast(x, y, radius, range, view);
                Set<Integer> expected = new HashSet<>();
                for (int i = 0; i < terrain.width() * terrain.height(); i++) {
                    int toX = i % terrain.width();
                    int toY = i / terrain.width();
                    if (range.contains(toX - x, toY - y, radius)
                            && LineOfSight.sees(opacity, x, y, toX, toY, FieldOfView.UNLIMITED)) {
                        expected.add(Tile.of(toX, toY));
                    }
                }
                assertThat(SightModel.tilesOf(view).equals(expected))
                        .as("map %d, %s", map, range)
                        .isTrue();
            }
        }
    }

    @Test
    void aRadiusThatCoversASmallMapIsStillLimited() {
        Game small = new Game(new Terrain(9, 9, TerrainType.FLOOR), DiagonalGaps.OPEN);
        int hero = small.tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);
        small.sight.add(hero, 20);
        small.sight.opacity().setSmoke(2, 1, 100);
        assertThat(small.sight.sees(hero, 3, 1)).isFalse();

        Terrain plain = new Terrain(40, 9, TerrainType.FLOOR);
        SightSystem sight = new SightSystem();
        TileIndex tiles = new TileIndex(plain);
        QuiverWorld large =
                QuiverWorld.builder().seed(2).service(plain, tiles).with(sight).build();
        int arrived = large.resolve(small.world.moveTo(large, small.world.handle(hero))[0]);
        tiles.move(arrived, 0, 0);
        assertThat(sight.sees(arrived, 20, 0)).isTrue();
        assertThat(sight.sees(arrived, 21, 0)).isFalse();
    }

    @Test
    void storedViewsFollowEveryChangeAndSurviveASave() {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            DiagonalGaps gaps = seed % 2 == 0 ? DiagonalGaps.OPEN : DiagonalGaps.CLOSED;
            Game game = new Game(SightModel.forest(37, 29, 0.04 * seed, random), gaps);
            IntStream.range(0, ENTITIES).forEach(i -> game.spawn());
            for (int change = 0; change < 120; change++) {
                game.change(random);
                if (change % 5 == 0) {
                    game.world.process();
                }
                for (int viewer : change % 3 == 0 ? game.wanted.keySet() : Set.<Integer>of()) {
                    Set<Integer> seen = SightModel.tilesOf(game.sight.view(viewer, new TileSet()));
                    assertThat(seen.equals(game.expected(viewer)))
                            .as("seed %d, change %d, viewer %d", seed, change, viewer)
                            .isTrue();
                }
            }
            Game loaded = new Game(new Terrain(37, 29, TerrainType.FLOOR), gaps);
            loaded.sight.opacity().setSmoke(6, 6, 9);
            loaded.world.restore(game.world.snapshot());
            assertThat(loaded.world.stateHash()).isEqualTo(game.world.stateHash());
            for (int viewer : game.wanted.keySet()) {
                assertThat(SightModel.tilesOf(loaded.sight.view(viewer, new TileSet())))
                        .isEqualTo(game.expected(viewer));
            }
        }
    }

    @Test
    void threadsCastAndAskAboutTheSameViews() {
        try (Workers workers = new Workers(3)) {
            Random random = new Random(4);
            Game game = new Game(SightModel.forest(64, 64, 0.08, random), DiagonalGaps.CLOSED, workers);
            int crowd = 1500;
            for (int entity = 0; entity < crowd; entity++) {
                game.spawn();
                game.sight.add(entity, 20);
                game.sight.setCone(entity, 200);
                game.sight.setOpacity(entity, entity % 50 == 0 ? Opacity.SOLID : 0);
            }
            FieldOfView caster = new FieldOfView(game.sight.opacity());
            TileSet view = new TileSet();
            boolean[] answers = new boolean[crowd];
            for (int round = 0; round < 4; round++) {
                if (round == 2) {
                    game.world.events(ViewDelta.class).subscribe(delta -> game.sight.face(delta.viewer(), -1, 2));
                }
                IntStream.range(0, crowd)
                        .forEach(each -> game.tiles.move(each, random.nextInt(64), random.nextInt(64)));
                game.sight.startCasting();
                game.sight.opacity().setSmoke(30, 30 + round, 4);
                game.world.process();
                game.sight.opacity().setSmoke(31, 30 + round, 4);
                workers.run(
                        crowd,
                        16,
                        (worker, from, to) -> IntStream.range(from, to)
                                .forEach(each -> answers[each] = game.sight.sees(each, 32, 32)));
                for (int entity = 0; entity < crowd; entity++) {
                    int x = Tile.x(game.tiles.tile(entity));
                    int y = Tile.y(game.tiles.tile(entity));
                    caster.cast(x, y, 20, view);
                    Cone.narrow(view, x, y, game.sight.facingDx(entity), game.sight.facingDy(entity), 200);
                    assertThat(answers[entity]).isEqualTo(view.contains(32, 32));
                    assertThat(game.sight.view(entity, new TileSet()).size()).isEqualTo(view.size());
                }
            }
        }
    }

    @Test
    void aDiagonalWallHidesWhatIsBehindItAtAnyDistance() {
        Terrain terrain = new Terrain(90, 90, TerrainType.FLOOR);
        IntStream.range(0, 90).forEach(x -> terrain.set(x, 89 - x, TerrainType.WALL));
        FieldOfView closed = new FieldOfView(new Opacity(terrain, DiagonalGaps.CLOSED));
        TileSet view = new TileSet();
        for (int at = 0; at < 45; at++) {
            closed.cast(at, at, FieldOfView.UNLIMITED, view);
            assertThat(SightModel.tilesOf(view)).allMatch(tile -> Tile.x(tile) + Tile.y(tile) <= 89);
            new FieldOfView(terrain).cast(at, at, FieldOfView.UNLIMITED, view);
            assertThat(view.contains(46, 46)).isTrue();
        }
    }

    @Test
    void floorsSeeEachOtherAlikeThroughSmokeAndPastClosedGaps() {
        Random random = new Random(1);
        Opacity opacity = new Opacity(SightModel.forest(24, 24, 0.15, random), DiagonalGaps.CLOSED);
        IntStream.range(0, 60).forEach(i -> opacity.setSmoke(random.nextInt(24), random.nextInt(24), 1 + i % 4));
        FieldOfView caster = new FieldOfView(opacity);
        Map<Integer, TileSet> views = new HashMap<>();
        for (int i = 0; i < 24 * 24; i++) {
            if (!opacity.blocksSight(i % 24, i / 24)) {
                caster.cast(i % 24, i / 24, 18, views.computeIfAbsent(Tile.of(i % 24, i / 24), tile -> new TileSet()));
            }
        }
        views.forEach((from, view) -> assertThat(SightModel.tilesOf(view))
                .allMatch(to -> !views.containsKey(to) || views.get(to).contains(Tile.x(from), Tile.y(from))));
    }

    @Test
    void aConeAgreesWithItsOwnTestOfOneTile() {
        TileSet tiles = new TileSet();
        FieldOfView caster = new FieldOfView(new Terrain(21, 21, TerrainType.FLOOR));
        for (int degrees = 1; degrees <= 360; degrees++) {
            int facingDy = degrees % 7 - 3;
            caster.cast(10, 10, 10, Range.SQUARE, tiles);
            Cone.narrow(tiles, 10, 10, -2, facingDy, degrees);
            for (int i = 0; i < 21 * 21; i++) {
                assertThat(tiles.contains(i % 21, i / 21))
                        .isEqualTo(Cone.contains(i % 21 - 10, i / 21 - 10, -2, facingDy, degrees));
            }
        }
    }

    @Test
    void prefabsGrantShapesAndOpacityWhichMoveToAnotherWorld() {
        Game here = new Game(new Terrain(30, 30, TerrainType.FLOOR), DiagonalGaps.OPEN);
        Game there = new Game(new Terrain(30, 30, TerrainType.FLOOR), DiagonalGaps.OPEN);
        Prefab golem = Prefab.EMPTY
                .with(Sighted.withCone(90))
                .with(Sighted.withRange(Range.SQUARE))
                .with(Sighted.withRadius(3))
                .with(Opaque.withOpacity(Opacity.SOLID));
        int entity = here.tiles.spawn(golem, Kinds.CREATURE, 10, 10);
        here.sight.face(entity, 0, -1);
        int arrived = there.world.resolve(here.world.moveTo(there.world, here.world.handle(entity))[0]);
        there.tiles.move(arrived, 20, 20);

        assertThat(here.sight.opacity().blocksSight(10, 10)).isFalse();
        assertThat(there.sight.opacity().blocksSight(20, 20)).isTrue();
        assertThat(there.sight.view(arrived, new TileSet()).size()).isEqualTo(1 + 3 + 5 + 7);
        assertThat(there.sight.sees(arrived, 23, 17)).isTrue();
    }

    @Test
    void badValuesAreRefused() {
        Game game = new Game(new Terrain(9, 9, TerrainType.FLOOR), DiagonalGaps.OPEN);
        game.spawn();
        assertThatThrownBy(() -> game.sight.setCone(0, 0)).hasMessageContaining("1 to 360");
        assertThatThrownBy(() -> game.sight.face(0, 0, 0)).hasMessageContaining("other than 0,0");
        assertThatThrownBy(() -> game.sight.setOpacity(0, 256)).hasMessageContaining("0 to 255");
        assertThatThrownBy(() -> game.sight.opacity().setSmoke(1, 1, -1)).hasMessageContaining("0 to 255");
    }

    @Test
    void turningAndMovingThroughSmokeAllocateNothing() {
        Game game = new Game(SightModel.forest(64, 64, 0.1, new Random(2)), DiagonalGaps.CLOSED);
        for (int entity = 0; entity < ENTITIES; entity++) {
            game.spawn();
            game.sight.add(entity, 5 + 5 * entity);
            game.sight.setCone(entity, 120);
            game.sight.setOpacity(entity, entity % 2 == 0 ? 2 : Opacity.SOLID);
        }
        Random random = new Random(3);
        Runnable frame = () -> {
            int entity = random.nextInt(ENTITIES);
            game.tiles.move(entity, random.nextInt(64), random.nextInt(64));
            game.sight.face(entity, 1, random.nextInt(9) - 4);
            game.sight.opacity().setSmoke(random.nextInt(64), random.nextInt(64), random.nextInt(3));
            game.world.process();
        };
        assertThat(Allocation.bytesOnceWarm(500, frame)).isZero();
    }
}
