package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class RoomsTest {
    @Test
    void roomsHaveBrickWallsAndTellOfEveryDoorInThem() {
        Random random = new Random(1);
        for (int seed = 0; seed < 40; seed++) {
            Rooms generator = new Rooms(5 + random.nextInt(90), 5 + random.nextInt(60));
            Terrain terrain = generator.generate(seed);
            Set<Integer> doors = new HashSet<>();
            for (Room room : generator.rooms()) {
                TileFilter gap = (x, y) -> touches(room, x, y)
                        && !room.contains(x, y)
                        && !terrain.get(x, y).equals(TerrainType.BRICK_WALL);
                assertThat(room.doors()).isEqualTo(tiles(terrain, gap));
                doors.addAll(room.doors());
            }
            assertThat(doors)
                    .containsAll(tiles(terrain, (x, y) -> terrain.get(x, y).equals(TerrainType.CLOSED_DOOR)));
            assertThat(IntStream.of(Model.tilesOf(terrain, Ground.FLAGSTONES)))
                    .allMatch(tile -> doors.contains(tile)
                            || generator.rooms().stream().anyMatch(room -> room.contains(Tile.x(tile), Tile.y(tile))));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"OVERWORLD", "CAVES"})
    void clearingsAreWalkableAndApartAndLeaveNoOpenSquareOut(LevelKind kind) {
        LevelGenerator generator = kind.generator(70, 45);
        for (int seed = 0; seed < 8; seed++) {
            Terrain terrain = generator.generate(seed);
            List<Room> rooms = generator.rooms();
            assertThat(rooms).isNotEmpty();
            for (Room room : rooms) {
                TileFilter wrong = (x, y) -> room.contains(x, y)
                        && (!terrain.isWalkable(x, y)
                                || rooms.stream()
                                                .filter(other -> touches(other, x, y))
                                                .count()
                                        > 1);
                assertThat(tiles(terrain, wrong)).isEmpty();
                assertThat(List.of(room.width(), room.height())).allMatch(side -> side >= 4 && side <= 20);
            }
            TileFilter left =
                    (x, y) -> terrain.isWalkable(x, y) && rooms.stream().noneMatch(room -> touches(room, x, y));
            assertThat(tiles(
                            terrain, (x, y) -> IntStream.range(0, 16).allMatch(i -> left.allows(x + i % 4, y + i / 4))))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theRoomsAreThoseOfTheLastLevel(LevelKind kind) {
        LevelGenerator used = kind.generator(80, 50);
        assertThat(used.rooms()).isEmpty();
        used.generate(1);
        List<Room> first = used.rooms();
        used.generate(2);
        LevelGenerator fresh = kind.generator(80, 50);
        fresh.generate(2);

        assertThat(used.rooms()).isEqualTo(fresh.rooms()).isNotEqualTo(first);
    }

    private static boolean touches(Room room, int x, int y) {
        return Tile.isOnMap(x - room.x() + 1, y - room.y() + 1, room.width() + 2, room.height() + 2);
    }

    private static List<Integer> tiles(Terrain terrain, TileFilter filter) {
        return IntStream.of(Model.tiles(terrain.width(), terrain.height(), filter))
                .boxed()
                .toList();
    }
}
