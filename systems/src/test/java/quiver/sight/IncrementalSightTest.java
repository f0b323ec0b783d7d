package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.sight.SightModel.tilesOf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** Everything that is kept up to date by changes, against a full recomputation. */
class IncrementalSightTest {
    private static final int VIEWERS = 9;
    private static final int[] RADII = {0, 1, 5, 8, 8, 9, 16, 17, 33, FieldOfView.UNLIMITED};

    /** A view rebuilt from nothing but deltas, each of which must be exact. */
    private static final class Mirror implements Consumer<ViewDelta> {
        final Set<Integer> tiles = new HashSet<>();
        final Set<Integer> everSeen = new HashSet<>();

        @Override
        public void accept(ViewDelta delta) {
            assertThat(delta.isEmpty()).isFalse();
            assertThat(tilesOf(delta.entered()).stream().allMatch(tiles::add)).isTrue();
            assertThat(tilesOf(delta.left()).stream().allMatch(tiles::remove)).isTrue();
            everSeen.addAll(tiles);
        }
    }

    private final Map<Integer, Integer> radii = new HashMap<>();
    private final Map<Integer, Integer> places = new HashMap<>();
    private final List<Set<Integer>> members = List.of(new HashSet<>(), new HashSet<>());
    private Random random;
    private Terrain terrain;
    private Viewers viewers;
    private List<Party> parties;

    @RepeatedTest(16)
    void viewsDeltasPartiesAndMemoryMatchARecomputation(RepetitionInfo repetition) {
        random = new Random(repetition.getCurrentRepetition());
        terrain = SightModel.forest(20 + random.nextInt(50), 20 + random.nextInt(50), 0.12, random);
        viewers = new Viewers(terrain);
        parties = List.of(viewers.newParty(), viewers.newParty());
        List<Mirror> mirrors = Stream.generate(Mirror::new).limit(VIEWERS).toList();
        boolean subscribed = repetition.getCurrentRepetition() % 2 == 0;
        if (subscribed) {
            viewers.changes().subscribe(delta -> mirrors.get(delta.viewer()).accept(delta));
        }
        Mirror partyMirror = new Mirror();
        parties.get(0).changes().subscribe(partyMirror);
        Explored explored = new Explored(terrain);
        explored.follow(parties.get(0));

        for (int round = 0; round < 120; round++) {
            for (int i = random.nextInt(8); i >= 0; i--) {
                changeSomething(
                        random.nextInt(VIEWERS), random.nextInt(terrain.width()), random.nextInt(terrain.height()));
            }
            if (random.nextBoolean()) {
                viewers.update();
            }
            List<Set<Integer>> expected =
                    IntStream.range(0, VIEWERS).mapToObj(this::expectedView).toList();
            for (int viewer = 0; viewer < VIEWERS; viewer++) {
                assertThat(tilesOf(viewers.view(viewer, new TileSet()))).isEqualTo(expected.get(viewer));
                assertThat(mirrors.get(viewer).tiles).isEqualTo(subscribed ? expected.get(viewer) : Set.of());
            }
            for (int party = 0; party < 2; party++) {
                assertThat(parties.get(party).size())
                        .isEqualTo(members.get(party).size());
                assertThat(tilesOf(parties.get(party).view()))
                        .isEqualTo(members.get(party).stream()
                                .map(expected::get)
                                .flatMap(Set::stream)
                                .collect(Collectors.toSet()));
            }
            assertThat(partyMirror.tiles).isEqualTo(tilesOf(parties.get(0).view()));
            assertThat(tilesOf(explored.tiles()))
                    .isEqualTo(partyMirror.everSeen)
                    .hasSize(explored.count());
            assertThat(viewers.count()).isEqualTo(radii.size());
        }

        parties.get(0).close();
        assertThat(partyMirror.tiles).isEmpty();
        assertThatThrownBy(() -> parties.get(0).add(0)).hasMessageContaining("closed");
    }

    private void changeSomething(int viewer, int x, int y) {
        int party = random.nextInt(2);
        switch (radii.containsKey(viewer) ? random.nextInt(20) : 0) {
            case 0 -> {
                radii.put(viewer, RADII[random.nextInt(RADII.length)]);
                viewers.add(viewer, radii.get(viewer));
            }
            case 1 -> {
                viewers.remove(viewer);
                radii.remove(viewer);
                places.remove(viewer);
                members.forEach(those -> those.remove(viewer));
            }
            case 2 -> {
                viewers.lift(viewer);
                places.remove(viewer);
            }
            case 3 -> {
                parties.get(party).remove(viewer);
                members.get(party).remove(viewer);
            }
            case 4, 5, 6 -> {
                parties.get(party).add(viewer);
                members.get(party).add(viewer);
            }
            case 7, 8, 9, 10 -> {
                viewers.moveTo(viewer, x, y);
                places.put(viewer, Tile.of(x, y));
            }
            default -> terrain.set(x, y, terrain.isTransparent(x, y) ? TerrainType.WALL : TerrainType.FLOOR);
        }
    }

    private Set<Integer> expectedView(int viewer) {
        Integer tile = places.get(viewer);
        return tile == null ? Set.of() : SightModel.view(terrain, Tile.x(tile), Tile.y(tile), radii.get(viewer));
    }
}
