package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.prefabs.Prefabs;
import quiver.relations.Containment;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class LightsTest {
    private static final int WIDTH = 37;
    private static final int HEIGHT = 21;
    private static final TerrainType LAVA = new TerrainType("lava", false, true, true);
    private static final Light GLOW = new Light(0xC04010, 3);
    private static final Light TORCH = new Light(0xFFB060, 8);

    private final Terrain terrain = new Terrain(WIDTH, HEIGHT, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final Containment bags = new Containment();
    private final Lights lights = new Lights(terrain);
    private final SightSystem sight = new SightSystem();
    private final QuiverWorld world = QuiverWorld.builder()
            .service(terrain, tiles, bags, lights)
            .with(sight)
            .build();

    @Test
    void lightAndTheSightThatNeedsItEqualARecomputationAfterRandomEdits() {
        Random random = new Random(1);
        lights.set(LAVA, GLOW);
        List<TerrainType> types = List.of(TerrainType.WALL, TerrainType.WALL, TerrainType.FLOOR, LAVA);
        Prefab needy = Prefab.EMPTY.with(NeedsLight.beyond(1)).with(Sighted.withRadius(12));
        int hero = tiles.spawn(needy, Kinds.CREATURE, 5, 5);
        List<Integer> lamps = new ArrayList<>();
        for (int round = 0; round < 150; round++) {
            for (int edit = random.nextInt(5); edit >= 0; edit--) {
                int x = random.nextInt(WIDTH);
                int y = random.nextInt(HEIGHT);
                int radius = random.nextInt(8) == 0 ? 38 + random.nextInt(200) : random.nextInt(14);
                Light light = new Light(random.nextInt() & 0x7F7F7F, radius, random.nextInt(5), 30);
                int lamp = lamps.isEmpty() ? -1 : lamps.get(random.nextInt(lamps.size()));
                switch (random.nextInt(lamp < 0 ? 6 : 12)) {
                    case 0, 1, 2 -> terrain.set(x, y, types.get(random.nextInt(types.size())));
                    case 3 -> lamps.add(tiles.spawn(light.addTo(Prefab.EMPTY), Kinds.OBJECT, x, y));
                    case 4 -> tiles.move(hero, x, y);
                    case 5 -> lights.setAmbient(random.nextInt() & 0x0F0F0F);
                    case 6 -> tiles.move(lamp, x, y);
                    case 7 -> bags.put(lamp, hero);
                    case 8 -> lights.set(lamp, light);
                    case 9 -> sight.setOpacity(lamp, random.nextBoolean() ? Opacity.SOLID : 2);
                    case 10 -> sight.opacity().setSmoke(x, y, random.nextBoolean() ? Opacity.SOLID : 3);
                    default -> {
                        lamps.remove((Integer) lamp);
                        world.delete(lamp);
                    }
                }
            }
            if (round % 7 == 0) {
                long hash = world.stateHash();
                Snapshot snapshot = world.snapshot();
                terrain.set(9, 9, LAVA);
                world.restore(snapshot);
                assertThat(world.stateHash()).isEqualTo(hash);
            }
            world.process();
            checkEveryTile(hero, lamps);
        }
    }

    @Test
    void aWallIsLitOnlyOnTheSideThatFacesTheLight() {
        for (int y = 0; y < HEIGHT; y++) {
            terrain.set(10, y, TerrainType.WALL);
        }
        lights.set(spawn(7, 5), TORCH);
        int watcher = spawn(14, 5);
        sight.add(watcher, 9);
        lights.setNeedsLight(watcher, 1);
        assertThat(lights.levelFrom(10, 5, 7, 5)).isEqualTo(lights.level(10, 5)).isGreaterThan(150);
        assertThat(lights.levelFrom(10, 5, 14, 5)).isZero();
        assertThat(sight.sees(watcher, 10, 5)).isFalse();
        lights.setSeesInDark(watcher);
        assertThat(sight.sees(watcher, 10, 5)).isTrue();
    }

    @Test
    void aTorchInABagIsDarkAndSolidSmokeCastsAShadow() {
        int hero = spawn(5, 5);
        int bag = spawn(5, 5);
        int torch = spawn(5, 5);
        lights.set(torch, TORCH);
        bags.put(bag, hero);
        bags.put(torch, bag);
        assertThat(lights.isLit(5, 5)).isFalse();
        bags.put(torch, hero);
        assertThat(lights.colour(5, 5)).isEqualTo(0xFFB060);
        assertThat(lights.isLit(8, 5)).isTrue();
        sight.opacity().setSmoke(6, 5, Opacity.SOLID);
        assertThat(lights.isLit(8, 5)).isFalse();
    }

    @Test
    void aTorchInAChestIsDarkUnlessObjectsCarryLight() {
        int chest = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 5, 5);
        bags.put(world.spawn(TORCH.addTo(Prefab.EMPTY)), chest);
        assertThat(lights.isLit(5, 5)).isFalse();
        tiles.place(chest, Kinds.CREATURE, 5, 5);
        assertThat(lights.isLit(5, 5)).isTrue();

        Terrain hall = new Terrain(9, 9, TerrainType.FLOOR);
        TileIndex hallTiles = new TileIndex(hall);
        Containment sconces = new Containment();
        Lights hallLights = new Lights(hall);
        hallLights.carryBy(sconces, Kinds.OBJECT);
        QuiverWorld other = QuiverWorld.builder()
                .service(hall, hallTiles, sconces, hallLights)
                .build();
        sconces.put(other.spawn(TORCH.addTo(Prefab.EMPTY)), hallTiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 5, 5));
        assertThat(hallLights.isLit(5, 5)).isTrue();
    }

    @Test
    void aLargeOpaqueEntityDoesNotHideItsOwnLight() {
        int golem = spawn(10, 10);
        sight.setOpacity(golem, Opacity.SOLID);
        bags.put(world.spawn(TORCH.addTo(Prefab.EMPTY)), golem);
        for (int size = 1; size <= 4; size++) {
            tiles.setSize(golem, size);
            assertThat(lights.isLit(9, 9)).isTrue();
            assertThat(lights.isLit(10 + size, 10 + size)).isTrue();
        }
    }

    @Test
    void aDoorThatIsAnEntityShowsNoLightFromBehind() {
        for (int y = 0; y < HEIGHT; y++) {
            terrain.set(10, y, y == 5 ? TerrainType.FLOOR : TerrainType.WALL);
        }
        lights.set(spawn(7, 5), TORCH);
        int watcher = spawn(14, 5);
        sight.add(watcher, 9);
        lights.setNeedsLight(watcher, 1);
        assertThat(sight.sees(watcher, 10, 5)).isTrue();
        sight.setOpacity(spawn(10, 5), Opacity.SOLID);
        assertThat(lights.levelFrom(10, 5, 7, 5)).isGreaterThan(150);
        assertThat(SightModel.tilesOf(sight.view(watcher, new TileSet()))).hasSize(9);
    }

    @Test
    void theLevelThatCountsAsDarkDecidesWhatIsSeenAndIsSavedAndReset() {
        int watcher = spawn(5, 5);
        sight.add(watcher, 9);
        lights.setNeedsLight(watcher, 1);
        lights.setAmbient(0x002800);
        lights.setDarkBelow(40);
        assertThat(lights.isLit(9, 5)).isTrue();
        assertThat(sight.sees(watcher, 9, 5)).isTrue();
        lights.setDarkBelow(41);
        assertThat(lights.isLit(9, 5)).isFalse();
        assertThat(sight.sees(watcher, 9, 5)).isFalse();

        Snapshot snapshot = world.snapshot();
        world.reset(1);
        assertThat(lights.darkBelow()).isEqualTo(16);
        world.restore(snapshot);
        assertThatThrownBy(() -> lights.setDarkBelow(256)).hasMessageContaining("0 to 255, not 256");
        assertThat(lights.darkBelow()).isEqualTo(41);
        assertThat(sight.sees(watcher, 9, 5)).isFalse();
    }

    @Test
    void aLightIsCastOnlyWhenItOrATileInReachChangesAndAllocatesNothing() {
        int lamp = spawn(5, 5);
        lights.set(lamp, TORCH.withFlicker(40));
        lights.set(spawn(30, 15), TORCH);
        lights.level(0, 0);
        terrain.set(18, 1, TerrainType.WALL);
        terrain.set(6, 6, TerrainType.GRASS);
        lights.setAmbient(0x010101);
        lights.level(0, 0);
        assertThat(lights.lightsCast()).isEqualTo(2);
        terrain.set(6, 6, TerrainType.WALL);
        tiles.move(lamp, 4, 4);
        lights.level(0, 0);
        assertThat(lights.lightsCast()).isEqualTo(3);

        LightPicture picture = new LightPicture(lights);
        sight.add(lamp, 8);
        lights.setNeedsLight(lamp, 1);
        Runnable frames = () -> {
            for (int x = 0; x < WIDTH; x++) {
                tiles.move(lamp, x, 4);
                world.process();
                picture.update(0, 0, WIDTH, HEIGHT, x);
            }
        };
        assertThat(Allocation.bytesOnceWarm(3, frames)).isZero();
    }

    @Test
    void flickerChangesThePictureAndNoRule() {
        lights.set(spawn(5, 5), TORCH.withFlicker(50));
        LightPicture picture = new LightPicture(lights);
        picture.update(0, 0, 10, 10, 0);
        int first = picture.colour(5, 5);
        assertThat(picture.update(0, 0, 10, 10, 500_000_000)).isTrue();
        assertThat(picture.colour(5, 5)).isNotEqualTo(first).isBetween(0x7F0000, 0xFFB060);
        assertThat(lights.colour(5, 5)).isEqualTo(0xFFB060);
    }

    @Test
    void flickerIsSmoothUsesItsRangeAndCostsNothingOutOfTheBox() {
        lights.set(spawn(5, 5), new Light(0xC8C8C8, 3).withFlicker(50));
        LightPicture picture = new LightPicture(lights);
        int[] blues = IntStream.range(0, 3600)
                .map(frame -> {
                    picture.update(0, 0, 10, 10, frame * 16_666_667L);
                    return picture.colour(5, 5) & 255;
                })
                .toArray();
        assertThat(IntStream.of(blues).min().orElseThrow()).isBetween(100, 115);
        assertThat(IntStream.of(blues).max().orElseThrow()).isBetween(185, 200);
        assertThat(IntStream.range(1, blues.length).map(i -> Math.abs(blues[i] - blues[i - 1])))
                .allMatch(jump -> jump <= 18);

        picture.update(9, 0, 10, 10, 0);
        assertThat(picture.update(9, 0, 10, 10, 500_000_000)).isFalse();
    }

    @Test
    void aHugePileOfLightsDoesNotOverflowIntoAnotherColour() {
        Prefab blue = new Light(0x0000FF, 1).addTo(Prefab.EMPTY);
        for (int i = 0; i < 9000; i++) {
            tiles.spawn(blue, Kinds.OBJECT, 5, 5);
        }
        assertThat(lights.colour(5, 5)).isEqualTo(0x0000FF);
    }

    @Test
    void aCarriedLightTravelsToAnotherWorld() {
        TileIndex farTiles = new TileIndex(terrain);
        Terrain farTerrain = new Terrain(WIDTH, HEIGHT, TerrainType.FLOOR);
        Lights farLights = new Lights(farTerrain);
        QuiverWorld far = QuiverWorld.builder()
                .seed(2)
                .service(farTerrain, farTiles, new Containment(), farLights)
                .build();
        int hero = spawn(5, 5);
        bags.put(tiles.spawn(TORCH.addTo(Prefab.EMPTY), Kinds.OBJECT, 5, 5), hero);
        farTiles.move(far.resolve(world.moveTo(far, world.handle(hero))[0]), 20, 10);
        assertThat(farLights.colour(20, 10)).isEqualTo(0xFFB060);
        assertThat(lights.isLit(5, 5)).isFalse();
    }

    @Test
    void aPrefabFileGrantsLightAndTheNeedForIt() throws IOException {
        Prefabs prefabs = Prefabs.builder().text("things.toml", """
                [miner]
                Lights = { radius = 6, colour = "#ffc078" }
                NeedsLight = { beyond = 1 }
                Viewers = { radius = 20 }
                """).read();
        Terrain mine = new Terrain(WIDTH, HEIGHT, TerrainType.FLOOR);
        QuiverWorld built = QuiverWorld.builder()
                .service(mine, new TileIndex(mine), new Lights(mine))
                .with(new SightSystem())
                .with(prefabs)
                .build();
        int miner = built.service(TileIndex.class).spawn(prefabs.get("miner"), Kinds.CREATURE, 5, 5);
        assertThat(built.service(Lights.class).get(miner)).isEqualTo(new Light(0xFFC078, 6));
        assertThat(built.getSystem(SightSystem.class).sees(miner, 11, 5)).isTrue();
        assertThat(built.getSystem(SightSystem.class).sees(miner, 12, 5)).isFalse();
    }

    @Test
    void aRadiusOutOfRangeIsRefused() {
        assertThatThrownBy(() -> TORCH.withRadius(-1)).hasMessage("A light's radius must be from 0 to 8192, not -1.");
    }

    private int spawn(int x, int y) {
        return tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, x, y);
    }

    private void checkEveryTile(int hero, List<Integer> lamps) {
        int[][] sums = new int[WIDTH * HEIGHT][3];
        for (int lamp : lamps) {
            shine(lights.get(lamp), tiles.tile(bags.outermost(lamp)), sums);
        }
        for (int i = 0; i < sums.length; i++) {
            if (terrain.get(i % WIDTH, i / WIDTH).equals(LAVA)) {
                shine(GLOW, Tile.of(i % WIDTH, i / WIDTH), sums);
            }
        }
        int eyeX = tiles.x(hero);
        int eyeY = tiles.y(hero);
        for (int i = 0; i < sums.length; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            int colour = 0;
            for (int channel = 0; channel < 3; channel++) {
                colour |= Math.min(sums[i][channel] + (lights.ambient() >> (8 * channel) & 255), 255) << (8 * channel);
            }
            boolean near = Math.abs(x - eyeX) <= 1 && Math.abs(y - eyeY) <= 1;
            boolean seen = LineOfSight.sees(sight.opacity(), eyeX, eyeY, x, y, 12)
                    && (near || lights.levelFrom(x, y, eyeX, eyeY) >= 16);
            if ((!sight.opacity().blocksSight(x, y) && lights.colour(x, y) != colour)
                    || sight.sees(hero, x, y) != seen) {
                throw new AssertionError("Tile " + x + "," + y + " should have " + colour + " and be seen: " + seen);
            }
        }
    }

    private void shine(Light light, int tile, int[][] sums) {
        for (int i = 0; i < sums.length; i++) {
            int dx = i % WIDTH - Tile.x(tile);
            int dy = i / WIDTH - Tile.y(tile);
            if (LineOfSight.sees(sight.opacity(), Tile.x(tile), Tile.y(tile), i % WIDTH, i / WIDTH, light.radius())) {
                int nearness = 256 - (int) (Math.sqrt(dx * dx + dy * dy) * 256) / (light.radius() + 1);
                int weight = 256;
                for (int power = 0; power < light.falloff(); power++) {
                    weight = weight * nearness / 256;
                }
                for (int channel = 0; channel < 3; channel++) {
                    sums[i][channel] += (light.colour() >> (8 * channel) & 255) * weight / 256;
                }
            }
        }
    }
}
