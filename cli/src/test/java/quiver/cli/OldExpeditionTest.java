package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.hunt.Counters;
import quiver.hunt.Expedition;
import quiver.hunt.GameStart;
import quiver.hunt.Order;
import quiver.hunt.Site;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

class OldExpeditionTest {
    /** Both saved levels hold handles and tickets from before there were keys, and the third is made afresh. */
    @Test
    void aSaveOfTheFirstReleasePlaysOnAcrossLevels() throws IOException {
        Expedition game =
                GameStart.saved(Path.of("src/test/resources/hunt-1.sav")).start(depth -> List.of());
        game.give(Order.REAL_TIME, 0, 0);

        for (TerrainType stairs : List.of(Site.STAIRS_UP, Site.STAIRS_DOWN, Site.STAIRS_DOWN)) {
            for (int frame = 0; frame < 600; frame++) {
                if (frame % 100 == 0) {
                    game.give(Order.SHOOT_NEAREST, 0, 0);
                }
                game.nextFrame().process();
            }
            take(game, stairs);
        }

        assertThat(game.depth()).isEqualTo(2);
        // The first release ended with 2425, 2475, 103, 72, 30, 26, 19 and 5185. The games part when two hunters first
        // want one tile, which then went to the earlier turn and now goes to the lower id.
        assertThat(game.counters()).isEqualTo(new Counters(2426, 2499, 104, 70, 32, 27, 19, 5179));
        assertThat(game.level().hero().adventurer().arrows).isEqualTo(5);
    }

    private static void take(Expedition game, TerrainType stairs) {
        Terrain terrain = game.level().world().service(Terrain.class);
        int width = terrain.width();
        int at = IntStream.range(0, width * terrain.height())
                .filter(tile -> terrain.get(tile % width, tile / width).equals(stairs))
                .findFirst()
                .orElseThrow();
        game.level().world().service(TileIndex.class).move(game.level().hero().entity(), at % width, at / width);
        game.give(Order.CLIMB, 0, 0);
        game.nextFrame();
    }
}
