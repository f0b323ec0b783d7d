package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.SystemGroup;

class SightWhileDrawingTest {
    @SystemGroup(SystemGroup.RENDERING)
    static final class Drawing extends QuiverSystem {
        Runnable picture = () -> {};

        @Override
        protected void processSystem() {
            picture.run();
        }
    }

    private final Terrain terrain = new Terrain(100, 20, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final FogOfWar fog = new FogOfWar(terrain);
    private final SightSystem sight = new SightSystem();
    private final Drawing drawing = new Drawing();
    private final QuiverWorld world = QuiverWorld.builder()
            .service(terrain, tiles, fog)
            .with(sight, drawing)
            .build();
    private final int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 5, 5);
    private final int dog = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 90, 5);

    SightWhileDrawingTest() {
        fog.addViewer(hero, 3);
        fog.addViewer(dog, 3);
    }

    @Test
    void aPictureGetsUpToDateAnswersAndExploresNothing() {
        List<Object> heard = new ArrayList<>();
        world.events(ViewDelta.class).subscribe(delta -> heard.add(delta.viewer()));
        for (int x : new int[] {30, 60}) {
            tiles.move(hero, x, 5);
            long before = world.stateHash();
            drawing.picture = () -> heard.add(List.of(
                    sight.sees(hero, x + 3, 5),
                    fog.isVisible(x + 3, 5),
                    fog.isVisible(90, 5),
                    fog.isVisible(5, 5),
                    fog.party().view().size()));
            world.redraw();
            assertThat(world.stateHash()).isEqualTo(before);
        }
        world.simulate();
        List<Object> answers = List.of(true, true, true, false, 58);
        assertThat(heard).containsExactly(answers, answers, hero);
        assertThat(fog.isKnown(30, 5)).isFalse();
    }

    @Test
    void aPictureCannotChangeWhoSeesWhat() {
        List<Runnable> changes = List.of(
                () -> sight.add(hero, 9),
                () -> sight.remove(hero),
                () -> fog.party().remove(hero),
                () -> fog.party().close(),
                () -> fog.explored().clear(),
                () -> fog.explored().reveal(fog.party().view()));
        for (Runnable change : changes) {
            drawing.picture = change;
            assertThatThrownBy(world::redraw).hasMessageStartingWith("A rendering system cannot");
        }
    }

    @Test
    void aPictureMayKeepViewersOfItsOwnOnTheWorldsWorkers() {
        Viewers lamps = new Viewers(terrain, world.workers());
        drawing.picture = () -> {
            lamps.add(0, 2);
            lamps.moveTo(0, 50, 5);
            lamps.update();
        };
        world.redraw();
        assertThat(lamps.sees(0, 52, 5)).isTrue();
    }

    @Test
    void itAllocatesNothing() {
        drawing.picture = () -> fog.isVisible(0, 0);
        assertThat(Allocation.bytesOnceWarm(100, () -> {
                    tiles.move(hero, tiles.x(hero) ^ 1, 5);
                    world.redraw();
                }))
                .isZero();
    }
}
