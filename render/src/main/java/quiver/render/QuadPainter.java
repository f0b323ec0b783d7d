package quiver.render;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_POINTS;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribIPointer;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import quiver.render.atlas.Atlas;

/** One way to draw the records of a {@link QuadQueue}. It reads the buffer that was bound when it was made. */
final class QuadPainter implements AutoCloseable {
    private static final int RECORD_BYTES = QuadQueue.INTS * Integer.BYTES;

    private final boolean instanced;
    private final Program program;
    private final int displayUniform;
    private final int layout = glGenVertexArrays();

    private QuadPainter(String shaders, String constants, boolean instanced, Atlas atlas) {
        this.instanced = instanced;
        program = new Program(shaders + ".vert", shaders + ".frag", constants, atlas);
        displayUniform = program.uniform("display");
        glBindVertexArray(layout);
        glVertexAttribPointer(0, 4, GL_FLOAT, false, RECORD_BYTES, 0);
        glVertexAttribIPointer(1, 4, GL_UNSIGNED_INT, RECORD_BYTES, 4L * Float.BYTES);
        for (int attribute = 0; attribute < 2; attribute++) {
            glEnableVertexAttribArray(attribute);
            glVertexAttribDivisor(attribute, instanced ? 1 : 0);
        }
    }

    /** Draws each record as one square point, which is cheapest if none of them turns. */
    static QuadPainter points(boolean turns, Atlas atlas) {
        return new QuadPainter("points", "const bool TURNS = " + turns + ";\n", false, atlas);
    }

    /** Draws each record as one instance of a quad. */
    static QuadPainter quads(Atlas atlas) {
        return new QuadPainter("quads", "", true, atlas);
    }

    void draw(int records, float displayWidth, float displayHeight) {
        program.use();
        glUniform2f(displayUniform, displayWidth, displayHeight);
        glBindVertexArray(layout);
        if (instanced) {
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, records);
        } else {
            glDrawArrays(GL_POINTS, 0, records);
        }
    }

    @Override
    public void close() {
        program.close();
        glDeleteVertexArrays(layout);
    }
}
