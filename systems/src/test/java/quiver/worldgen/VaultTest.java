package quiver.worldgen;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.maps.Legend;
import quiver.prefabs.SpawnPoint;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class VaultTest {
    private static final Legend LEGEND = Vault.LEGEND.withSpawn('g', "goblin", TerrainType.FLOOR);

    private static final String TMX = """
            <map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
             <tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="1" type="wall"/><tile id="2" type="water"/></tileset>
             <layer><data encoding="csv">0,0,0,0,0, 0,2,3,1,0, 0,1,1,0,0</data></layer>
             <objectgroup>
              <object type="goblin" x="28" y="12"><point/></object>
              <object name="start" x="12" y="20"><point/></object>
              <object type="wall" x="8" y="8" width="8" height="8"/>
              <object name="a note" x="0" y="0"/>
             </objectgroup>
            </map>""";

    @TempDir
    Path folder;

    @Test
    void aMissingOrWrongResourceIsNamed() {
        assertThatThrownBy(() -> Vault.resource(VaultTest.class, "none.txt", LEGEND))
                .hasMessage("The class path has no none.txt in the package of quiver.worldgen.VaultTest.");
        assertThatThrownBy(() -> Vault.resource(VaultTest.class, "nook.txt", Vault.LEGEND))
                .hasMessageContainingAll("nook.txt", "line 1", "'g'");
    }

    @ParameterizedTest
    @CsvSource({
        "AS_DRAWN, #~g/@._", "TURNED_RIGHT, @#/.~/_g", "TURNED_AROUND, _.@/g~#", "TURNED_LEFT, g_/~./#@",
        "MIRRORED, g~#/_.@", "MIRRORED_TURNED_RIGHT, _g/.~/@#", "MIRRORED_TURNED_AROUND, @._/#~g",
                "MIRRORED_TURNED_LEFT, #@/~./g_"
    })
    void groundAndThingsTurnTogetherFromEveryFormat(Orientation orientation, String expected) throws IOException {
        List<Vault> vaults = List.of(
                Vault.parse("#~g\n@.", LEGEND),
                Vault.resource(VaultTest.class, "nook.txt", LEGEND),
                Vault.read(Files.writeString(folder.resolve("a.txt"), "\r\n  #~g  \r\n  @.\r\n\r\n", UTF_16), LEGEND),
                Vault.read(Files.writeString(folder.resolve("a.tmx"), TMX)));
        for (Vault vault : vaults) {
            Terrain terrain = new Terrain(9, 9, TerrainType.GRASS);
            Stamp stamp = new Placer(terrain, 1).stampAt(vault, 2, 4, orientation);

            assertThat(stamp.spawnPoints()).extracting(SpawnPoint::name).containsExactly("goblin");
            assertThat(picture(terrain, stamp)).isEqualTo(expected);
            assertThat(Model.tiles(9, 9, stamp::covers))
                    .hasSize(5)
                    .isEqualTo(Model.tiles(9, 9, (x, y) -> !terrain.get(x, y).equals(TerrainType.GRASS)));
        }
    }

    @Test
    void aLargeThingKeepsItsSquareAndHasItReserved() {
        Vault den = Vault.parse("g.#\n..#\n.##", LEGEND).withSize("goblin", 2);
        for (Orientation orientation : Orientation.values()) {
            Terrain terrain = new Terrain(9, 9, TerrainType.GRASS);
            Placer placer = new Placer(terrain, 1);
            Stamp stamp = placer.stampAt(den, 3, 3, orientation);
            SpawnPoint point = stamp.spawnPoints().get(0);

            assertThat(Model.tiles(9, 9, new Room(point.x(), point.y(), 2, 2)::contains))
                    .containsExactlyInAnyOrder(
                            stamp.tileOf(0, 0), stamp.tileOf(1, 0), stamp.tileOf(0, 1), stamp.tileOf(1, 1));
            assertThat(placer.freeTile(stamp)).isEqualTo(stamp.tileOf(0, 2));
            assertThat(placer.freeTile(stamp)).isEqualTo(Tile.NONE);
        }
    }

    @Test
    void aBadDrawingIsRefusedWithItsCause() throws IOException {
        Path astray = Files.writeString(folder.resolve("a.tmx"), TMX.replace("x=\"28\"", "x=\"36\""));

        assertThatThrownBy(() -> Vault.read(astray))
                .hasMessageContainingAll("a.tmx", "\"goblin\" at 4,1, where no ground is drawn");
        assertThatThrownBy(() -> Vault.parse("##\n#x", LEGEND)).hasMessageContainingAll("line 2", "'x'");
        assertThatThrownBy(() -> Vault.parse("  \n  ", LEGEND)).hasMessageContaining("empty");
        assertThatThrownBy(() -> Vault.parse("g.", LEGEND).withSize("goblin", 2))
                .hasMessageContaining("at 0,1");
        assertThatThrownBy(() -> Vault.parse("g.", LEGEND).withSize("ogre", 2)).hasMessageContaining("It has [goblin]");
    }

    private static String picture(Terrain terrain, Stamp stamp) {
        Room room = stamp.room();
        return IntStream.range(room.y(), room.y() + room.height())
                .mapToObj(y -> IntStream.range(room.x(), room.x() + room.width())
                        .mapToObj(x -> String.valueOf(symbolAt(terrain, stamp, x, y)))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    private static char symbolAt(Terrain terrain, Stamp stamp, int x, int y) {
        if (stamp.spawnPoints().contains(new SpawnPoint("goblin", x, y))) {
            return 'g';
        }
        return stamp.start() == Tile.of(x, y) ? '@' : stamp.covers(x, y) ? LEGEND.symbolOf(terrain.get(x, y)) : '_';
    }
}
