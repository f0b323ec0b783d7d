package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.state.Snapshot;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;

class ExploredTest {
    private final Terrain terrain = new Terrain(10, 10, TerrainType.FLOOR);
    private final Explored explored = new Explored(terrain);

    @Test
    void remembersWhatAPartySawBeforeItWasFollowedAndAfter() {
        Viewers viewers = new Viewers(terrain);
        Party party = viewers.newParty();
        viewers.add(0, 1);
        viewers.moveTo(0, 2, 2);
        party.add(0);

        explored.follow(party);
        viewers.moveTo(0, 3, 2);
        viewers.update();

        assertThat(explored.count()).isEqualTo(8);
        assertThat(explored.contains(1, 2)).isTrue();
        assertThat(party.view().contains(1, 2)).isFalse();
    }

    @Test
    void revealsOnlyTilesOfTheMapAndForgetsThemWhenCleared() {
        long blank = hash();
        TileSet scroll = new TileSet(64, 64);
        scroll.moveWindow(-1, -1);
        for (int i = -8; i < 40; i++) {
            scroll.add(i, i);
        }

        explored.reveal(scroll);
        assertThat(explored.count()).isEqualTo(10).isEqualTo(explored.tiles().size());
        assertThat(hash()).isNotEqualTo(blank);

        explored.clear();
        assertThat(explored.contains(3, 3)).isFalse();
        assertThat(hash()).isEqualTo(blank);
    }

    private long hash() {
        return Snapshot.hash(explored);
    }
}
