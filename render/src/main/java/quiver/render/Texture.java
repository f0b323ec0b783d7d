package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

/** A two-dimensional texture that is never smoothed, and repeats in both directions. */
final class Texture implements AutoCloseable {
    enum Format {
        /** One colour a texel. */
        COLOURS(GL_RGBA8, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, 1),
        /** One {@linkplain Sources source} a texel. */
        SOURCES(GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 2),
        /** One {@linkplain ConsoleTexture cell of a console} a texel. */
        GLYPHS(GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 4);

        final int stored;
        final int channels;
        final int type;
        final int ints;

        Format(int stored, int channels, int type, int ints) {
            this.stored = stored;
            this.channels = channels;
            this.type = type;
            this.ints = ints;
        }
    }

    private final int texture = glGenTextures();
    private final int unit;
    private final Format format;

    Texture(int unit, Format format) {
        this.unit = unit;
        this.format = format;
        bind();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }

    static int maxSide() {
        return glGetInteger(GL_MAX_TEXTURE_SIZE);
    }

    /** Stops the repeating, which is slow in software unless both sides are powers of two. */
    void clampToEdges() {
        bind();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    void bind() {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    /** Leaves the texels undefined. */
    void resize(int width, int height) {
        bind();
        glTexImage2D(GL_TEXTURE_2D, 0, format.stored, width, height, 0, format.channels, format.type, 0L);
    }

    void upload(int x, int y, int width, int height, int[] texels) {
        bind();
        glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, format.channels, format.type, texels);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
    }
}
