package quiver.render.atlas;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import org.lwjgl.stb.STBRPContext;
import org.lwjgl.stb.STBRPNode;
import org.lwjgl.stb.STBRPRect;
import org.lwjgl.stb.STBRectPack;
import quiver.internal.atlas.AtlasRegions;

/** Lays images side by side in one that is roughly square. */
final class Packer {
    /** The packed image, and the {@linkplain AtlasRegions region} of each sprite in it. */
    @SuppressWarnings("ArrayRecordComponent")
    record Packing(Image image, long[] regions) {}

    private Packer() {}

    static Packing pack(List<Image> images) {
        long area = images.stream().mapToLong(image -> image.pixels().length).sum();
        int widest = images.stream().mapToInt(Image::width).max().orElse(1);
        int width = (int) Math.min(Math.max(widest, Math.ceil(Math.sqrt((double) area))), Image.MAX_SIDE);
        width = HashCommon.nextPowerOfTwo(width);
        try (STBRPRect.Buffer places = STBRPRect.calloc(images.size())) {
            for (int i = 0; i < images.size(); i++) {
                places.get(i).w(images.get(i).width()).h(images.get(i).height());
            }
            for (; width <= Image.MAX_SIDE; width *= 2) {
                if (fits(places, width)) {
                    return paste(images, places, width);
                }
            }
        }
        throw new IllegalArgumentException("These " + images.size() + " sprites do not fit in an atlas of "
                + Image.MAX_SIDE + "x" + Image.MAX_SIDE + " pixels. Use fewer or smaller ones.");
    }

    private static boolean fits(STBRPRect.Buffer places, int width) {
        try (STBRPContext context = STBRPContext.malloc();
                STBRPNode.Buffer nodes = STBRPNode.malloc(width)) {
            STBRectPack.stbrp_init_target(context, width, width, nodes);
            return STBRectPack.stbrp_pack_rects(context, places) == 1;
        }
    }

    private static Packing paste(List<Image> images, STBRPRect.Buffer places, int width) {
        int height =
                places.stream().mapToInt(place -> place.y() + place.h()).max().orElse(1);
        Image packed = new Image(width, height);
        long[] regions = new long[images.size() + 1];
        for (int i = 0; i < images.size(); i++) {
            STBRPRect place = places.get(i);
            packed.paste(images.get(i), place.x(), place.y());
            regions[i + 1] = AtlasRegions.of(place.x(), place.y(), place.w(), place.h());
        }
        return new Packing(packed, regions);
    }
}
