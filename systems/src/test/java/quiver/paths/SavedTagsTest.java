package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

class SavedTagsTest {
    private static final TerrainType LAVA = new TerrainType("lava", false, true, true, 9);
    private static final TerrainType HOT_LAVA = LAVA.withTags("hot", TerrainType.OPEN_AIR_TAG);

    @TempDir
    Path folder;

    @Test
    void typesThatDifferOnlyInTagsComeBackInAWorldThatKnowsNoneOfThem() throws IOException {
        TerrainType untaggedWater = new TerrainType("water", false, true, true);
        List<TerrainType> types = List.of(HOT_LAVA, LAVA, TerrainType.WATER, untaggedWater);
        assertThat(load(save(types), TerrainType.WALL, QuiverWorld.builder())).isEqualTo(types);
    }

    @Test
    void tagsCountInTheHash() {
        assertThat(world(List.of(LAVA)).stateHash())
                .isNotEqualTo(world(List.of(HOT_LAVA)).stateHash());
    }

    @Test
    void aFormatOneSaveGetsTheTagsThatItsTypesHaveToday() throws IOException {
        assertThat(load(formatOne(), TerrainType.WALL, QuiverWorld.builder()))
                .containsExactly(TerrainType.FLOOR, TerrainType.WATER, TerrainType.CLOSED_DOOR, LAVA);
        assertThat(load(formatOne(), HOT_LAVA, QuiverWorld.builder()).get(3)).isSameAs(HOT_LAVA);
        assertThat(load(formatOne(), TerrainType.WALL, QuiverWorld.builder().register("lava", HOT_LAVA))
                        .get(3))
                .isSameAs(HOT_LAVA);
    }

    @Test
    void aRegisteredTypeGetsTheTagsThatItHasGained() throws IOException {
        Path file = save(List.of(LAVA.withTags("hot"), TerrainType.FLOOR, TerrainType.FLOOR, TerrainType.FLOOR));
        assertThat(load(file, TerrainType.WALL, QuiverWorld.builder().register("lava", HOT_LAVA))
                        .get(0))
                .isSameAs(HOT_LAVA);
    }

    /** Floor, water, a closed door and lava, as the first release saved them. */
    private Path formatOne() throws IOException {
        Path file = folder.resolve("old.sav");
        try (InputStream in = getClass().getResourceAsStream("untagged-1.sav")) {
            Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
        }
        return file;
    }

    private Path save(List<TerrainType> types) throws IOException {
        Path file = folder.resolve("new.sav");
        world(types).save(file);
        return file;
    }

    private static QuiverWorld world(List<TerrainType> types) {
        Terrain terrain = new Terrain(types.size(), 1, TerrainType.WALL);
        Model.forEachTile(terrain, (x, y) -> terrain.set(x, y, types.get(x)));
        return QuiverWorld.builder().service(terrain).build();
    }

    private static List<TerrainType> load(Path file, TerrainType fill, WorldBuilder builder) throws IOException {
        Terrain terrain = new Terrain(4, 1, fill);
        builder.service(terrain).build().load(file);
        return IntStream.range(0, 4).mapToObj(x -> terrain.get(x, 0)).toList();
    }
}
