package quiver.render;

import static org.lwjgl.opengl.GL11C.glFinish;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.display.Display;
import quiver.render.display.Input;
import quiver.world.QuiverWorld;
import quiver.world.Restart;
import quiver.world.WorldService;

/**
 * Draws on a display with the sprites of one atlas. Whatever is drawn later lies on top; {@link #present} shows the
 * picture and starts the next from the background colour. Add it to a world as a service, for rendering systems to use.
 *
 * <p>Nothing allocates once each layer has been drawn. It closes with its display.
 */
public final class Canvas implements WorldService, AutoCloseable {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final Display display;
    private final Atlas atlas;
    private final Camera camera;
    private final DrawCounts counts = new DrawCounts();
    private final Projection points = new Projection();
    private final List<CellWindow> windows = new ArrayList<>();
    private final AtlasTexture atlasTexture;
    private final QuadQueue queue;
    private final GridPainter tilePainter;
    private final GridPainter shadePainter;
    private final Backdrop backdrop = new Backdrop();
    private final Batch world;
    private final Batch screen;
    private final TextPen text;
    private final Runnable resizer = this::followDisplay;
    private final Runnable closer = this::close;

    /** Made at first use, to spare other games its shader. */
    private @Nullable ConsolePainter consolePainter;

    private @Nullable GridPainter lightPainter;

    private long nanos;
    private int refreshes;
    private boolean waitsOnFlush;
    private boolean closed;

    /** A canvas for square tiles of so many pixels of art. */
    public Canvas(Display display, Atlas atlas, int tileSize) {
        this(display, atlas, tileSize, tileSize);
    }

    public Canvas(Display display, Atlas atlas, int tileWidth, int tileHeight) {
        display.checkOpen();
        this.display = display;
        this.atlas = atlas;
        camera = new Camera(display, tileWidth, tileHeight);
        atlasTexture = new AtlasTexture(atlas, counts);
        tilePainter = new GridPainter("tiles.frag", this, backdrop);
        shadePainter = new GridPainter("shade.frag", this, backdrop);
        queue = new QuadQueue(this);
        world = new Batch(camera.projection, atlas, queue);
        screen = new Batch(points, atlas, queue);
        text = new TextPen(screen, atlas.font());
        followDisplay();
        bindAtlas();
        Blend.NORMAL.use();
        queue.warmUpShaders();
        display.onResize(resizer);
        display.onClose(closer);
    }

    @Override
    public void attach(QuiverWorld world) {
        input().followStepsOf(world);
        world.events(Restart.class).subscribe(restart -> refresh());
    }

    public Display display() {
        return display;
    }

    public Input input() {
        return display.input();
    }

    public Atlas atlas() {
        return atlas;
    }

    public Camera camera() {
        return camera;
    }

    /** The batch that counts in tiles, as the camera sees them at the time of each call. */
    public Batch world() {
        return world;
    }

    /** The batch that counts in points from the display's top left. */
    public Batch screen() {
        return screen;
    }

    /** A pen for the screen, with the built-in font. Everyone shares it, so set what you rely on. */
    public TextPen text() {
        return text;
    }

    public DrawCounts counts() {
        return counts;
    }

    /** Sets the colour that each picture starts from; black at first. */
    public void setBackground(int colour) {
        backdrop.setColour(colour);
    }

    public Blend blend() {
        return backdrop.blend();
    }

    /**
     * Sets how everything from now on is drawn, until the picture is presented; {@link Blend#NORMAL} at first. A change
     * costs a draw call. Everyone shares the canvas, so set it back.
     */
    public void setBlend(Blend blend) {
        if (Objects.requireNonNull(blend, "blend") != backdrop.blend()) {
            flush();
            backdrop.setBlend(blend);
        }
    }

    /** The moment that the picture shows, which drives animations. Rendering systems set it from the world's clock. */
    public long nanos() {
        return nanos;
    }

    public void setNanos(long nanos) {
        this.nanos = nanos;
    }

    public void draw(TileLayer layer) {
        if (layer.isVisible()) {
            draw(layer, tilePainter, layer.tint(), 0);
        }
    }

    /** Multiplies the picture by the layer, whatever the blend is. */
    public void draw(LightLayer layer) {
        Blend before = blend();
        setBlend(Blend.MULTIPLY);
        if (lightPainter == null) {
            checkOpen();
            lightPainter = new GridPainter("light.frag", this, backdrop);
        }
        draw(layer, lightPainter, Colours.WHITE, 0);
        setBlend(before);
    }

    public void draw(ShadeLayer layer) {
        draw(layer, shadePainter, Colours.WHITE, layer.softness());
    }

    /**
     * Draws a console in one call, with its top left corner at a point of the screen.
     *
     * @param size the points to a pixel of the font, which is drawn as whole pixels to keep glyphs even
     */
    public void draw(Console console, float x, float y, float size) {
        double left = Math.round(points.pixelX(x));
        double top = Math.round(points.pixelY(y));
        consolePainter().draw(console, left, top, cellWidth(console, size), cellHeight(console, size));
    }

    /** Draws a console in one call as the camera sees it, with a cell on each tile and its first on this one. */
    public void drawOnMap(Console console, int tileX, int tileY) {
        Projection view = camera.projection;
        consolePainter().draw(console, view.pixelX(tileX), view.pixelY(tileY), view.scaleX, view.scaleY);
    }

    /** Clears a console, and gives it as many whole cells as the display holds when it is drawn at this size. */
    public void fit(Console console, float size) {
        console.resize(
                (int) Math.max(1, Math.min(display.pixelWidth() / cellWidth(console, size), Console.MAX_SIDE)), (int)
                        Math.max(1, Math.min(display.pixelHeight() / cellHeight(console, size), Console.MAX_SIDE)));
    }

    /** Invalidates every cached sprite and stops every glide, for when a world has been loaded or regenerated in place. */
    public void refresh() {
        windows.forEach(CellWindow::markAllStale);
        refreshes++;
    }

    /** How often {@link #refresh} has been called, for renderers that remember something between pictures. */
    public int refreshes() {
        return refreshes;
    }

    /**
     * Hands all that has been drawn to OpenGL. Call it before using OpenGL yourself. Afterwards you may leave programs,
     * vertex buffers, vertex arrays and textures bound, but put any other state back as it was.
     */
    public void flush() {
        checkOpen();
        if (!queue.isEmpty()) {
            bindAtlas();
            backdrop.beginOverlaying();
            queue.draw();
        }
        if (waitsOnFlush) {
            glFinish();
        }
    }

    /**
     * Has each flush wait until its drawing is done, so that a profile charges each system with its pixels as well as
     * its calls. It slows the game down, and is off at first.
     */
    public void setWaitsOnFlush(boolean waits) {
        waitsOnFlush = waits;
    }

    public void present() {
        flush();
        backdrop.beginOverlaying();
        display.present();
        backdrop.nextPicture();
        backdrop.setBlend(Blend.NORMAL);
        counts.pictures++;
    }

    /** Frees the canvas's memory on the graphics card, and that of the layers it has drawn. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        List.copyOf(windows).forEach(CellWindow::release);
        checkOpen();
        closed = true;
        display.removeListener(resizer);
        display.removeListener(closer);
        if (consolePainter != null) {
            consolePainter.close();
        }
        queue.close();
        shadePainter.close();
        if (lightPainter != null) {
            lightPainter.close();
        }
        tilePainter.close();
        atlasTexture.close();
    }

    AtlasTexture atlasTexture() {
        return atlasTexture;
    }

    void bindAtlas() {
        atlasTexture.bind(nanos / NANOS_PER_MILLI);
    }

    /** Also frees the textures of the layers that were dropped without being closed. */
    void adopt(CellWindow window) {
        windows.stream().filter(CellWindow::isOrphaned).toList().forEach(CellWindow::release);
        windows.add(window);
    }

    void unregister(CellWindow window) {
        checkOpen();
        windows.remove(window);
    }

    private void draw(GridLayer layer, GridPainter painter, int tint, float softness) {
        flush();
        painter.draw(layer, layer.windowOn(this), tint, softness);
    }

    private ConsolePainter consolePainter() {
        flush();
        if (consolePainter == null) {
            consolePainter = new ConsolePainter(this, backdrop);
        }
        return consolePainter;
    }

    private double cellWidth(Console console, float size) {
        return atlas.width(console.fontOr(atlas.font()).glyphs().first()) * points.wholePixels(TextPen.checkSize(size));
    }

    private double cellHeight(Console console, float size) {
        return atlas.height(console.fontOr(atlas.font()).glyphs().first()) * points.wholePixels(size);
    }

    private void followDisplay() {
        camera.project();
        queue.resize(display.pixelWidth(), display.pixelHeight());
        points.scaleX = display.scale();
        points.scaleY = display.scale();
        backdrop.nextPicture();
    }

    private void checkOpen() {
        display.checkOpen();
        if (closed) {
            throw new IllegalStateException("This canvas has been closed.");
        }
    }
}
