package quiver.render.tiled;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.atlas.ImageException;
import quiver.tiled.Area;
import quiver.tiled.ImageSource;
import quiver.tiled.TilesetTile;

/** Opens a map's images and adds to an atlas the tiles that it is asked for, each once. */
final class Pictures {
    /** A sprite and its size in pixels. */
    record Picture(int sprite, int width, int height) {}

    /** A repeating image is made at least this long, or a small one would take a quad for every few pixels. */
    private static final int SHORTEST_REPEAT = 128;

    private final AtlasBuilder atlas;
    private final Map<List<Object>, Image> images = new HashMap<>();
    private final Map<TilesetTile, Optional<Picture>> tiles = new HashMap<>();
    private final Map<List<Object>, Picture> wholeImages = new HashMap<>();
    private final Map<List<Object>, Integer> stills = new HashMap<>();

    Pictures(AtlasBuilder atlas) {
        this.atlas = atlas;
    }

    /** Empty if there is no such tile, or its image does not reach it. */
    Optional<Picture> of(@Nullable TilesetTile tile) {
        return tile == null
                ? Optional.empty()
                : tiles.computeIfAbsent(
                        tile, key -> pixelsOf(tile).map(pixels -> add(tile, pixels.width(), pixels.height())));
    }

    Picture of(ImageSource source, boolean repeatsX, boolean repeatsY) {
        Image image = open(source);
        return wholeImages.computeIfAbsent(
                List.of(image, repeatsX, repeatsY), key -> addRepeated(image, repeatsX, repeatsY));
    }

    private Picture addRepeated(Image image, boolean repeatsX, boolean repeatsY) {
        int width = image.width() * (repeatsX ? 1 + SHORTEST_REPEAT / image.width() : 1);
        int height = image.height() * (repeatsY ? 1 + SHORTEST_REPEAT / image.height() : 1);
        Image repeated = painted(width, height, (x, y) -> image.get(x % image.width(), y % image.height()));
        return new Picture(atlas.add(repeated), width, height);
    }

    private Picture add(TilesetTile tile, int width, int height) {
        IntArrayList frames = new IntArrayList();
        IntArrayList millis = new IntArrayList();
        for (TilesetTile.Frame frame : tile.animation()) {
            frames.add(still(Objects.requireNonNullElse(tile.tileset().tile(frame.tileId()), tile), width, height));
            millis.add(frame.millis() == 0 ? Integer.MAX_VALUE : frame.millis());
        }
        int sprite = frames.isEmpty()
                ? still(tile, width, height)
                : atlas.animation(frames.toIntArray(), millis.toIntArray());
        return new Picture(sprite, width, height);
    }

    /** A tile stretched to a size, as each frame is to that of the tile that it animates. */
    private int still(TilesetTile tile, int width, int height) {
        return stills.computeIfAbsent(List.of(tile, width, height), key -> {
            Image pixels = pixelsOf(tile).orElseGet(() -> new Image(1, 1));
            if (pixels.width() == width && pixels.height() == height) {
                return atlas.add(pixels);
            }
            return atlas.add(painted(
                    width,
                    height,
                    (x, y) -> pixels.get(
                            (2 * x + 1) * pixels.width() / (2 * width), (2 * y + 1) * pixels.height() / (2 * height))));
        });
    }

    private Optional<Image> pixelsOf(TilesetTile tile) {
        return Optional.ofNullable(tile.image()).map(this::open).flatMap(image -> {
            Area part = tile.pixelsIn(image.width(), image.height());
            return part.isEmpty()
                    ? Optional.empty()
                    : Optional.of(image.crop(part.x(), part.y(), part.width(), part.height()));
        });
    }

    private Image open(ImageSource source) {
        Object identity = Objects.requireNonNullElse(source.file(), source);
        return images.computeIfAbsent(List.of(identity, source.transparentColour()), key -> {
            Image image = decode(source);
            int[] pixels = image.pixels();
            Arrays.setAll(pixels, i -> pixels[i] == source.transparentColour() ? Colours.TRANSPARENT : pixels[i]);
            return image;
        });
    }

    private static Image decode(ImageSource source) {
        Path file = source.file();
        if (file != null && !Files.isRegularFile(file)) {
            throw source.origin().error("there is no image file " + file);
        }
        try {
            return file != null ? Image.read(file) : Image.decode(source.embedded(), "data");
        } catch (ImageException e) {
            throw source.origin().error(String.valueOf(e.getMessage()));
        }
    }

    private static Image painted(int width, int height, IntBinaryOperator colourAt) {
        Image image = new Image(width, height);
        Arrays.setAll(image.pixels(), i -> colourAt.applyAsInt(i % width, i / width));
        return image;
    }
}
