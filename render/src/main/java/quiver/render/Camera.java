package quiver.render;

import quiver.render.display.Display;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Which part of the world the display shows. World coordinates count tiles, so tile x,y is the square from x,y to
 * x+1,y+1; screen coordinates count points from the top left. The view moves by whole pixels, which keeps art from
 * shimmering. Everything takes constant time and allocates nothing.
 */
public final class Camera {
    private static final float MAX_ZOOM = 256;

    final Projection projection = new Projection();

    private final Display display;
    private int tileWidth;
    private int tileHeight;
    private float x;
    private float y;
    private float zoom = 1;

    Camera(Display display, int tileWidth, int tileHeight) {
        this.display = display;
        setTileSize(tileWidth, tileHeight);
        lookAt(display.width() / 2 / tileWidth, display.height() / 2 / tileHeight);
    }

    /** The width of a tile in pixels of art. */
    public int tileWidth() {
        return tileWidth;
    }

    public int tileHeight() {
        return tileHeight;
    }

    /** Changes the shape of the tiles, in pixels of art. The view keeps its centre and its zoom. */
    public void setTileSize(int tileWidth, int tileHeight) {
        if (tileWidth < 1 || tileHeight < 1) {
            throw new IllegalArgumentException(
                    "A tile must be at least 1x1 pixels, not " + tileWidth + "x" + tileHeight + ".");
        }
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        setZoom(zoom);
    }

    /** The world position at the centre of the display. At first the map's corner is in the display's. */
    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    public void lookAt(float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException("The camera cannot look at " + x + "," + y + ".");
        }
        this.x = x;
        this.y = y;
        project();
    }

    /** Moves as little as will show nothing beyond a map's edges. A map smaller than the view is centred. */
    public void keepInside(int mapWidth, int mapHeight) {
        lookAt(
                inside(x, (float) (display.pixelWidth() / projection.scaleX), mapWidth),
                inside(y, (float) (display.pixelHeight() / projection.scaleY), mapHeight));
    }

    /** Points to a pixel of art; 1 at first. */
    public float zoom() {
        return zoom;
    }

    /** Zooms about the centre. The zoom is cut to lie between one point to a tile and 256 to a pixel of art. */
    public void setZoom(float zoom) {
        if (!(zoom > 0)) {
            throw new IllegalArgumentException("The zoom must be more than 0, not " + zoom + ".");
        }
        this.zoom = Math.max(1f / Math.min(tileWidth, tileHeight), Math.min(zoom, MAX_ZOOM));
        project();
    }

    /** Multiplies the zoom, keeping still what is under a point of the screen, such as the mouse. */
    public void zoomAt(float screenX, float screenY, float factor) {
        float before = zoom;
        setZoom(zoom * factor);
        float shift = 1 / before - 1 / zoom;
        lookAt(
                x + (screenX - display.width() / 2) * shift / tileWidth,
                y + (screenY - display.height() / 2) * shift / tileHeight);
    }

    public float worldX(float screenX) {
        return (float) projection.x(screenX * display.scale());
    }

    public float worldY(float screenY) {
        return (float) projection.y(screenY * display.scale());
    }

    public float screenX(float worldX) {
        return projection.pixelX(worldX) / display.scale();
    }

    public float screenY(float worldY) {
        return projection.pixelY(worldY) / display.scale();
    }

    /** The column that is drawn at this point of the screen. It may be off the map. */
    public int tileX(float screenX) {
        return column((int) Math.floor(screenX * display.scale()));
    }

    public int tileY(float screenY) {
        return row((int) Math.floor(screenY * display.scale()));
    }

    /** The {@link Tile} drawn at this point, or {@link Tile#NONE} if that is off the screen or off the terrain. */
    public int pick(float screenX, float screenY, Terrain terrain) {
        boolean onScreen = screenX >= 0 && screenY >= 0 && screenX < display.width() && screenY < display.height();
        int tileX = tileX(screenX);
        int tileY = tileY(screenY);
        return onScreen && terrain.contains(tileX, tileY) ? Tile.of(tileX, tileY) : Tile.NONE;
    }

    /** The first column of which any part is shown. Like the other bounds, it may be off the map. */
    public int minTileX() {
        return column(0);
    }

    public int minTileY() {
        return row(0);
    }

    /** The last column of which any part is shown. */
    public int maxTileX() {
        return column(display.pixelWidth() - 1);
    }

    public int maxTileY() {
        return row(display.pixelHeight() - 1);
    }

    private int column(int pixelX) {
        return (int) Math.floor(projection.x(pixelX + GridPainter.SAMPLE_POINT));
    }

    private int row(int pixelY) {
        return (int) Math.floor(projection.y(pixelY + GridPainter.SAMPLE_POINT));
    }

    void project() {
        projection.scaleX = (double) tileWidth * zoom * display.scale();
        projection.scaleY = (double) tileHeight * zoom * display.scale();
        projection.originX = origin(x * projection.scaleX, display.pixelWidth());
        projection.originY = origin(y * projection.scaleY, display.pixelHeight());
    }

    /** Rounds as drawing does, so that a sprite which the camera follows stays on the same pixels. */
    private static double origin(double centre, int pixels) {
        return Math.ceil(centre - GridPainter.SAMPLE_POINT) - (pixels >> 1);
    }

    private static float inside(float centre, float view, int map) {
        return view >= map ? map / 2f : Math.max(view / 2, Math.min(centre, map - view / 2));
    }
}
