package quiver.render.scene;

import quiver.index.TileIndex;
import quiver.render.Canvas;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

/**
 * Keeps the camera on an entity as the {@link SpriteRenderer} shows it. Add it before the systems that draw. While the
 * entity is off the map or dead, the camera stays where it is.
 */
@SuppressWarnings("NullAway.Init")
public final class FollowCamera extends RenderSystem {
    private long target = Handle.NONE;
    private boolean keptOnMap;

    private SpriteRenderer sprites;
    private TileIndex tiles;

    /** Follows a living entity, or with {@link QuiverWorld#NO_ENTITY} none. */
    public void follow(int entity) {
        if (world == null) {
            throw new IllegalStateException("The camera has no world yet. Follow an entity once the world is built.");
        }
        target = entity == QuiverWorld.NO_ENTITY ? Handle.NONE : world.handle(entity);
    }

    void followHandle(long handle) {
        target = handle;
    }

    /** Sets whether the view stops at the edges of the map. At first it does not, and the entity is always central. */
    public void setKeptOnMap(boolean kept) {
        keptOnMap = kept;
    }

    @Override
    protected void draw(Canvas canvas) {
        int entity = world.resolve(target);
        if (entity != QuiverWorld.NO_ENTITY && tiles.isOnMap(entity)) {
            canvas.camera().lookAt(sprites.x(entity), sprites.y(entity));
        }
        if (keptOnMap) {
            canvas.camera().keepInside(tiles.width(), tiles.height());
        }
    }
}
