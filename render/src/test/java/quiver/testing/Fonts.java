package quiver.testing;

import java.nio.file.Files;
import java.nio.file.Path;

/** The fonts of Debian's fonts-dejavu-core. */
public final class Fonts {
    private Fonts() {}

    /** A font such as "DejaVuSansMono". Without it the calling test ends. */
    public static Path dejaVu(String name) {
        Path file = Path.of("/usr/share/fonts/truetype/dejavu", name + ".ttf");
        if (!Files.exists(file)) {
            throw Natives.missing(file + " is not installed.");
        }
        return file;
    }
}
