package quiver.bench.pictures;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Map;
import quiver.render.atlas.Image;
import quiver.render.display.Display;

/**
 * Runs libGDX's own desktop OpenGL bindings on a Quiver display. Its application class cannot start without a desktop,
 * and this way both sides draw to the same kind of context and framebuffer.
 */
public final class GdxHost {
    private static final String BINDINGS = "com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30";

    private GdxHost() {}

    public static void start(Display display) {
        GdxNativesLoader.load();
        GL30 gl = bindings();
        Gdx.gl = gl;
        Gdx.gl20 = gl;
        Gdx.gl30 = gl;
        Gdx.app = answering(Application.class, Map.of("hashCode", 0));
        Gdx.graphics = answering(
                Graphics.class,
                Map.of(
                        "getWidth",
                        display.pixelWidth(),
                        "getHeight",
                        display.pixelHeight(),
                        "supportsExtension",
                        false));
        // A SpriteCache offers a shared shader two matrices that it may not want.
        ShaderProgram.pedantic = false;
        // Its default shaders are in the dialect of OpenGL 2.
        ShaderProgram.prependVertexCode = """
                #version 330 core
                #define attribute in
                #define varying out
                """;
        ShaderProgram.prependFragmentCode = """
                #version 330 core
                #define varying in
                #define texture2D texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
    }

    /** The square sprites of a sheet, in reading order, on one texture. */
    public static TextureRegion[] regions(Image sheet, int side) {
        return Arrays.stream(TextureRegion.split(texture(sheet), side, side))
                .flatMap(Arrays::stream)
                .toArray(TextureRegion[]::new);
    }

    public static Texture texture(Image sheet) {
        Pixmap pixels = new Pixmap(sheet.width(), sheet.height(), Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        for (int y = 0; y < sheet.height(); y++) {
            for (int x = 0; x < sheet.width(); x++) {
                pixels.drawPixel(x, y, Integer.rotateLeft(sheet.get(x, y), Byte.SIZE));
            }
        }
        Texture texture = new Texture(pixels);
        pixels.dispose();
        return texture;
    }

    private static GL30 bindings() {
        try {
            Constructor<?> constructor = Class.forName(BINDINGS).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (GL30) constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot make " + BINDINGS + ".", e);
        }
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            return method.getName().equals("equals") ? (Object) (self == args[0]) : answers.get(method.getName());
        }));
    }
}
