package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.index.TileIndex;
import quiver.inspect.Detail;
import quiver.inspect.SnapshotView;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.prefabs.Prefabs;
import quiver.sight.Lights;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.turns.TurnSystem;
import quiver.walkers.WalkerSystem;
import quiver.world.QuiverWorld;

class ShownNamesTest {
    @Test
    void aSaveNamesTheColumnsOfSystemsAsTheLiveEntityDoes() throws IOException {
        Prefabs prefabs = Prefabs.builder().text("dragon.toml", """
                [dragon]
                kind = "object"
                size = 2
                speed = 80
                sight = 5
                Lights = { radius = 3, colour = "#0000FF", flicker = 20 }
                NeedsLight.beyond = 1
                Opacities.opacity = 2
                Walkers.stepMillis = 100
                """).read();
        Terrain terrain = new Terrain(9, 9, TerrainType.FLOOR);
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        turns.onTurn(entity -> TurnSystem.WAIT);
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, new TileIndex(terrain), new Lights(terrain))
                .with(
                        actions,
                        turns,
                        new SightSystem(),
                        new WalkerSystem(actions, new WalkMap(terrain, Moves.FOUR_WAY)))
                .with(prefabs)
                .build();
        int dragon = prefabs.spawn(world, "dragon", 2, 3)[0];
        turns.freeze(dragon);

        for (List<Detail> details : List.of(
                world.describe(dragon), SnapshotView.of(world.snapshot()).describe(dragon))) {
            assertThat(details)
                    .map(Detail::toString)
                    .contains(
                            "Kinds.kind = 2",
                            "Places.tile = 2,3",
                            "Sizes.size = 2",
                            "Actors.currentSpeed = 0",
                            "Actors.thawedSpeed = 80",
                            "Viewers.radius = 5",
                            "Lights.colour = 255",
                            "Lights.flicker = 20",
                            "NeedsLight.beyond = 1",
                            "Opacities.opacity = 2",
                            "Walkers.stepMillis = 100");
        }
    }
}
