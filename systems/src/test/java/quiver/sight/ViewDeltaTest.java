package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.sight.SightModel.tilesOf;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;

class ViewDeltaTest {
    private final ViewDelta delta = new ViewDelta();
    private final TileSet before = new TileSet();
    private final TileSet after = new TileSet();

    @Test
    void theOldViewPlusTheDeltaIsTheNewViewAndEachChangedBlockIsVisitedOnce() {
        Random random = new Random(1);
        FieldOfView fieldOfView = new FieldOfView(SightModel.forest(64, 64, 0.1, random));
        TileSet mirror = new TileSet(64, 64);
        for (int i = 0; i < 300; i++) {
            before.copyFrom(after);
            fieldOfView.cast(random.nextInt(64), random.nextInt(64), random.nextInt(30), after);

            delta.setBetween(before, after);
            delta.applyTo(mirror);

            assertThat(tilesOf(mirror)).isEqualTo(tilesOf(after));
            List<long[]> expected = new ArrayList<>();
            for (int block = 0; block < 64; block++) {
                long was = before.block(block % 8, block / 8);
                long is = after.block(block % 8, block / 8);
                assertThat(delta.changed(block % 8, block / 8)).isEqualTo(was != is);
                if (was != is) {
                    expected.add(new long[] {block % 8, block / 8, is & ~was, was & ~is});
                }
            }
            List<long[]> visited = new ArrayList<>();
            delta.forEachBlock(
                    (blockX, blockY, entered, left) -> visited.add(new long[] {blockX, blockY, entered, left}));
            assertThat(visited).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void aTeleportSpansOnlyTheBlocksOfTheTwoViews() {
        FieldOfView fieldOfView = new FieldOfView(new Terrain(1024, 1024, TerrainType.FLOOR));
        fieldOfView.cast(12, 12, 8, before);
        fieldOfView.cast(1000, 1000, 8, after);

        delta.setBetween(before, after);

        for (TileSet side : List.of(delta.entered(), delta.left())) {
            assertThat(side.size()).isEqualTo(197);
            assertThat(side.maxBlockX() - side.minBlockX()).isEqualTo(2);
            assertThat(side.maxBlockY() - side.minBlockY()).isEqualTo(2);
        }
    }
}
