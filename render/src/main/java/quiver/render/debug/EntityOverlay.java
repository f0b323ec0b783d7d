package quiver.render.debug;

import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.display.Input;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

/**
 * Shows what {@link QuiverWorld#describe} says of the entity under the mouse, whatever the fog hides. It stays with that
 * entity until the mouse moves, so one that walks away can still be read.
 *
 * <p>It describes the entity again for every sixth picture, which allocates. With no entity to show it allocates nothing.
 */
public final class EntityOverlay extends Overlay {
    static final int COLOUR = 0xFFFFE040;

    private static final int PICTURES_PER_REFRESH = 6;

    private final EntityPanel panel = new EntityPanel();
    private long pinned = Handle.NONE;
    private long pointedAt = Handle.NONE;
    private long described = Handle.NONE;
    private int picturesToRefresh;
    private float mouseX;
    private float mouseY;
    private boolean hasMouse;
    private int tile = Tile.NONE;
    private int placeInPile;

    /** Sets how many points a pixel of its font takes, and so the size of the panel; 1 at first. */
    public void setTextSize(float size) {
        panel.textSize = checkTextSize(size);
    }

    /** Shows this entity wherever the mouse is, even off the map, until it is gone or {@link Handle#NONE} is given. */
    public void pin(long handle) {
        pinned = handle;
    }

    /** Goes on to the next entity on the tile under the mouse, and after the last to the first. */
    public void nextOnTile() {
        placeInPile++;
        pointedAt = Handle.NONE;
    }

    /** The entity that it shows, or {@link QuiverWorld#NO_ENTITY}. */
    public int entity() {
        if (!isActive()) {
            return QuiverWorld.NO_ENTITY;
        }
        return world.resolve(world.resolve(pinned) != QuiverWorld.NO_ENTITY ? pinned : pointedAt);
    }

    @Override
    protected void switched() {
        pointedAt = Handle.NONE;
        described = Handle.NONE;
    }

    @Override
    protected void draw(Canvas canvas) {
        TileIndex tiles = world.hasService(TileIndex.class) ? world.service(TileIndex.class) : null;
        if (tiles != null) {
            followMouse(canvas.input(), canvas.camera(), tiles);
        }
        int entity = entity();
        if (entity == QuiverWorld.NO_ENTITY) {
            return;
        }
        int pile = tiles != null && tiles.isOnMap(entity) ? outline(canvas, tiles, entity) : 0;
        if (world.handle(entity) != described || --picturesToRefresh == 0) {
            described = world.handle(entity);
            picturesToRefresh = PICTURES_PER_REFRESH;
            panel.show(
                    "entity " + entity + (pile > 1 ? ", one of " + pile + " on its tile" : ""), world.describe(entity));
        }
        panel.draw(canvas, mouseX);
    }

    private void followMouse(Input input, Camera camera, TileIndex tiles) {
        boolean moved = input.mouseX() != mouseX || input.mouseY() != mouseY;
        mouseX = input.mouseX();
        mouseY = input.mouseY();
        // A display that no mouse has entered gives its top left corner.
        hasMouse |= moved;
        if (!hasMouse || (!moved && world.resolve(pointedAt) != QuiverWorld.NO_ENTITY)) {
            return;
        }
        int x = camera.tileX(mouseX);
        int y = camera.tileY(mouseY);
        pointedAt = Handle.NONE;
        if (!Tile.isOnMap(x, y, tiles.width(), tiles.height())) {
            return;
        }
        placeInPile = Tile.of(x, y) == tile ? placeInPile : 0;
        tile = Tile.of(x, y);
        try (Hits pile = tiles.onTile(x, y, Kinds.ANY)) {
            if (pile.size() > 0) {
                placeInPile %= pile.size();
                pointedAt = world.handle(pile.get(placeInPile));
            }
        }
    }

    /** Returns how many entities are on its tile. */
    private static int outline(Canvas canvas, TileIndex tiles, int entity) {
        int x = tiles.x(entity);
        int y = tiles.y(entity);
        canvas.world().outline(x, y, tiles.size(entity), tiles.size(entity), 2 * hairline(canvas.camera()), COLOUR);
        try (Hits pile = tiles.onTile(x, y, Kinds.ANY)) {
            return pile.size();
        }
    }
}
