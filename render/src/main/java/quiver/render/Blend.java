package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

/** How what is drawn combines with the picture under it. In each, a pixel counts for as much as its alpha. */
public enum Blend {
    /** Covers it. */
    NORMAL(GL_ONE, GL_ONE_MINUS_SRC_ALPHA),

    /** Adds its colour, as fire and magic do. Black changes nothing. */
    ADD(GL_ONE, GL_ONE),

    /** Darkens it, as shadows and light maps do. White changes nothing. */
    MULTIPLY(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA),

    /** Lightens it, more gently than adding. Black changes nothing. */
    SCREEN(GL_ONE, GL_ONE_MINUS_SRC_COLOR);

    // Shaders give premultiplied colours, and the picture is always opaque.
    private final int sourceFactor;
    private final int pictureFactor;

    Blend(int sourceFactor, int pictureFactor) {
        this.sourceFactor = sourceFactor;
        this.pictureFactor = pictureFactor;
    }

    @SuppressWarnings("UnsafeFinalization") // Every enum has a finalizer, which does nothing.
    void use() {
        glEnable(GL_BLEND);
        glBlendFunc(sourceFactor, pictureFactor);
    }
}
