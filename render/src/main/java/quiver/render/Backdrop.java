package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

import quiver.render.atlas.Colours;

/** Puts the background under each picture as late as it can, since a first layer that fills the display can do it. */
final class Backdrop {
    private int colour = Colours.BLACK;
    private Blend blend = Blend.NORMAL;
    private boolean laid;

    void setColour(int colour) {
        this.colour = colour | Colours.BLACK;
    }

    Blend blend() {
        return blend;
    }

    void setBlend(Blend blend) {
        this.blend = blend;
    }

    void nextPicture() {
        laid = false;
    }

    /** Prepares to blend with the picture so far. Returns what a shader should put behind its pixels: nothing. */
    int beginOverlaying() {
        if (!laid) {
            laid = true;
            glClearColor(Colours.red(colour) / 255f, Colours.green(colour) / 255f, Colours.blue(colour) / 255f, 1);
            glClear(GL_COLOR_BUFFER_BIT);
        }
        blend.use();
        return Colours.TRANSPARENT;
    }

    /** Prepares for a draw that writes every pixel. Returns what its shader should put behind them. */
    int beginCovering() {
        if (laid || blend != Blend.NORMAL) {
            return beginOverlaying();
        }
        laid = true;
        glDisable(GL_BLEND);
        return colour;
    }
}
