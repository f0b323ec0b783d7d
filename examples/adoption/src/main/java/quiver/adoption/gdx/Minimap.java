package quiver.adoption.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.world.QuiverSystem;
import quiver.world.SystemGroup;

/** Draws the bats with libGDX. Being in the rendering group, it runs once a picture, however many steps were due. */
@SystemGroup(SystemGroup.RENDERING)
@SuppressWarnings("NullAway.Init")
final class Minimap extends QuiverSystem {
    final Pixmap pixels = new Pixmap(Flock.SIDE, Flock.SIDE, Pixmap.Format.RGBA8888);

    private TileIndex tiles;

    @Override
    protected void processSystem() {
        pixels.setColor(Color.BLACK);
        pixels.fill();
        pixels.setColor(Color.WHITE);
        try (Hits bats = tiles.all(Kinds.CREATURE)) {
            while (bats.next()) {
                pixels.drawPixel(tiles.x(bats.entity()), tiles.y(bats.entity()));
            }
        }
    }

    @Override
    protected void dispose() {
        pixels.dispose();
    }
}
