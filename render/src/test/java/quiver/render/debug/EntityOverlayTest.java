package quiver.render.debug;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.display.Display;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.testing.Pictures;
import quiver.world.Handle;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class EntityOverlayTest {
    private final Display display = Natives.offscreen(320, 240);
    private final Canvas canvas = new Canvas(display, Atlas.builder().build(), 8);
    private final TileIndex tiles = new TileIndex(8, 8);
    private final ActionQueue actions = new ActionQueue();
    private final EntityOverlay overlay = new EntityOverlay();
    private final QuiverWorld world = QuiverWorld.builder()
            .debug(true)
            .service(canvas, tiles)
            .with(actions, overlay)
            .build();
    private final int coin = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 3, 3);
    private final int rat = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 3, 3);

    @BeforeEach
    void switchOn() {
        canvas.camera().lookAt(4, 4);
        overlay.toggle();
    }

    @AfterEach
    void close() {
        display.close();
    }

    @Test
    void itGoesThroughAPileAndStaysWithAnEntityUntilTheMouseMoves() {
        pointAt(3.5f, 3.5f);
        assertThat(overlay.entity()).isEqualTo(rat);
        overlay.nextOnTile();
        picture();
        assertThat(overlay.entity()).isEqualTo(coin);
        tiles.move(coin, 5, 5);
        picture();
        assertThat(overlay.entity()).isEqualTo(coin);
        world.delete(coin);
        picture();
        assertThat(overlay.entity()).isEqualTo(rat);
        pointAt(-3, 3.5f);
        assertThat(overlay.entity()).isEqualTo(QuiverWorld.NO_ENTITY);
    }

    @Test
    void aPinnedEntityIsShownEvenOffTheMapAndWithMoreFieldsThanFit() {
        int ghost = world.create();
        ActionType moan = actions.define("moan".repeat(20), (entity, payload) -> {});
        for (int i = 0; i < 100; i++) {
            actions.schedule(moan, 1000, ghost, Long.MAX_VALUE);
        }
        overlay.pin(world.handle(ghost));
        long hash = world.stateHash();
        pointAt(3.5f, 3.5f);
        assertThat(overlay.entity()).isEqualTo(ghost);
        assertThat(Pictures.count(display.screenshot(), EntityOverlay.COLOUR)).isPositive();
        assertThat(world.stateHash()).isEqualTo(hash);
        overlay.pin(Handle.NONE);
        assertThat(overlay.entity()).isEqualTo(rat);
    }

    @Test
    void overAnEmptyTileItDrawsAndAllocatesNothing() {
        pointAt(6.5f, 6.5f);
        assertThat(Pictures.count(display.screenshot(), EntityOverlay.COLOUR)).isZero();
        assertThat(Allocation.bytesOnceWarm(20, this::picture)).isZero();
    }

    private void pointAt(float x, float y) {
        display.input().moveMouse(canvas.camera().screenX(x), canvas.camera().screenY(y));
        picture();
    }

    private void picture() {
        display.poll();
        world.redraw();
        canvas.present();
    }
}
