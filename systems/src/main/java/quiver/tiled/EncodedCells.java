package quiver.tiled;

import java.io.IOException;
import java.util.Objects;

/** The data of a layer or of one of its chunks, with the area that it is declared to fill. */
record EncodedCells(Node layer, Node data, Area area, CellGrid grid) {
    static boolean isBase64(Node owner) {
        return owner.choice("encoding", "csv", "base64").equals("base64");
    }

    static TiledException wrongSize(Node layer, Origin origin, Area area, String found) {
        return origin.error(subject(layer) + " declares " + area.width() + "x" + area.height() + " = "
                + area.width() * area.height() + " cells here, but its data holds " + found);
    }

    static String subject(Node layer) {
        return layer.has("name") ? "layer " + Origin.quote(layer.text("name", "")) : "the layer";
    }

    void decode(ZstdInput zstd) {
        String compression = layer.choice("compression", "none", "gzip", "zlib", "zstd");
        CellData cells = data.cells();
        if (!isBase64(layer) && cells instanceof Base64Cells) {
            throw data.origin.error("the data of " + subject(layer) + " is text, so its encoding must be base64");
        }
        try (CellSource source = cells.open(compression, area.width(), zstd)) {
            int[] row = new int[area.width()];
            CellGrid.RowWriter writer = grid.new RowWriter(area);
            for (int y = 0; y < area.height(); y++) {
                int count = source.read(row);
                if (count < row.length) {
                    throw wrongSize(layer, data.origin, area, "only " + (y * row.length + count));
                }
                writer.put(row);
            }
            writer.finish();
            if (source.hasMore()) {
                throw wrongSize(layer, data.origin, area, "more");
            }
        } catch (ZstdInput.WindowTooLarge e) {
            throw data.origin.error("the zstd data of " + subject(layer)
                    + " takes too much memory to expand. Save the map with a compression level of 19 or less");
        } catch (IOException e) {
            String cause = Objects.requireNonNullElse(e.getMessage(), "it ends early");
            throw data.origin.error("the " + compression + " data of " + subject(layer) + " is damaged: " + cause);
        }
    }
}
