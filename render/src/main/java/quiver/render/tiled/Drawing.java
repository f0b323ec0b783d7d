package quiver.render.tiled;

import quiver.render.Canvas;

/** How the contents of one layer are drawn. Drawing allocates nothing. */
interface Drawing {
    /** Draws with the layer's origin at x,y in the world. */
    void draw(Canvas canvas, float x, float y, int tint);

    /** Frees any memory on the graphics card. It can still be drawn afterwards. */
    default void release() {}
}
