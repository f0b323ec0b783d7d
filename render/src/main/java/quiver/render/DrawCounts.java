package quiver.render;

/** Running totals of what a {@link Canvas} has asked of OpenGL. Subtract two readings to get a frame's share. */
public final class DrawCounts {
    long pictures;
    long drawCalls;
    long sprites;
    long cellsUploaded;
    long framesUploaded;

    DrawCounts() {}

    public long pictures() {
        return pictures;
    }

    public long drawCalls() {
        return drawCalls;
    }

    /** Sprites, glyphs, rectangles and lines, leaving out those that were off the screen. */
    public long sprites() {
        return sprites;
    }

    /** Cells of tile layers, shade layers and consoles. */
    public long cellsUploaded() {
        return cellsUploaded;
    }

    /** Frames of animations, each copied into the atlas texture when its turn comes. */
    public long framesUploaded() {
        return framesUploaded;
    }
}
