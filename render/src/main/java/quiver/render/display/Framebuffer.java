package quiver.render.display;

import static org.lwjgl.opengl.GL33C.*;

import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;

/**
 * The pixels that a display draws to. A window gets a copy of them, so a screenshot is the same with one or without.
 */
final class Framebuffer implements AutoCloseable {
    private final int framebuffer = glGenFramebuffers();
    private final int colours = glGenRenderbuffers();
    private final int maxSide = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
    private int width;
    private int height;

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    void resize(int width, int height) {
        if (width > maxSide || height > maxSide) {
            throw new IllegalArgumentException("This driver draws pictures of up to " + maxSide + "x" + maxSide
                    + " pixels, not " + width + "x" + height + ".");
        }
        this.width = width;
        this.height = height;
        glBindRenderbuffer(GL_RENDERBUFFER, colours);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
        glViewport(0, 0, width, height);
    }

    void copyToWindow() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    }

    Image read() {
        Image image = new Image(width, height);
        int[] pixels = image.pixels();
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        // OpenGL gives the bottom row first.
        for (int upper = 0, lower = (height - 1) * width; upper <= lower; upper += width, lower -= width) {
            for (int x = 0; x < width; x++) {
                int colour = pixels[upper + x];
                pixels[upper + x] = pixels[lower + x] | Colours.BLACK;
                pixels[lower + x] = colour | Colours.BLACK;
            }
        }
        return image;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(colours);
    }
}
