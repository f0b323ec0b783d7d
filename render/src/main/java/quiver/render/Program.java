package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;

/** A linked pair of shaders from this package's resources. */
final class Program implements AutoCloseable {
    /** The texture unit of the sampler named {@code atlas}. */
    static final int ATLAS_UNIT = 0;

    /** The texture unit of the sampler named {@code data}. */
    static final int DATA_UNIT = 1;

    private final int program = glCreateProgram();

    /** @param constants GLSL that both shaders start with */
    Program(String vertexShader, String fragmentShader, String constants, Atlas atlas) {
        attach(GL_VERTEX_SHADER, constants, vertexShader);
        attach(GL_FRAGMENT_SHADER, constants, fragmentShader);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(
                    "The driver refused to link " + fragmentShader + ": " + glGetProgramInfoLog(program));
        }
        use();
        glUniform1i(uniform("atlas"), ATLAS_UNIT);
        glUniform1i(uniform("data"), DATA_UNIT);
        glUniform2f(
                uniform("atlasTexel"),
                1f / atlas.image().width(),
                1f / atlas.image().height());
    }

    void use() {
        glUseProgram(program);
    }

    int uniform(String name) {
        return glGetUniformLocation(program, name);
    }

    static void setColour(int uniform, int colour) {
        glUniform4f(
                uniform,
                Colours.red(colour) / 255f,
                Colours.green(colour) / 255f,
                Colours.blue(colour) / 255f,
                Colours.alpha(colour) / 255f);
    }

    @Override
    public void close() {
        glUseProgram(0);
        glDeleteProgram(program);
    }

    private void attach(int type, String constants, String name) {
        int shader = glCreateShader(type);
        setSource(shader, source("common.glsl") + constants + source(name));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(
                    "The driver refused to compile " + name + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }

    /** Some AMD drivers ignore the lengths that LWJGL's shorter forms pass, and read on to a terminator. */
    private static void setSource(int shader, String source) {
        ByteBuffer terminated = MemoryUtil.memUTF8(source, true);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            glShaderSource(shader, stack.pointers(terminated), (IntBuffer) null);
        } finally {
            MemoryUtil.memFree(terminated);
        }
    }

    private static String source(String name) {
        try (InputStream text = Objects.requireNonNull(Program.class.getResourceAsStream(name), name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
