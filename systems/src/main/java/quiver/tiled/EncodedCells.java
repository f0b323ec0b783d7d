package quiver.tiled;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.Objects;

/** The data of a layer or of one of its chunks, with the area that it is declared to fill. */
record EncodedCells(Node layer, Node data, Area area, CellGrid grid) {
    void decode() {
        String compression = layer.choice("compression", "none", "gzip", "zlib", "zstd");
        try (CellSource source = open(compression)) {
            int[] row = new int[area.width()];
            for (int y = 0; y < area.height(); y++) {
                int count = source.read(row);
                if (count < row.length) {
                    throw wrongSize("only " + (y * row.length + count));
                }
                grid.putRow(area.x(), area.y() + y, row);
            }
            if (source.hasMore()) {
                throw wrongSize("more");
            }
        } catch (IOException e) {
            String cause = Objects.requireNonNullElse(e.getMessage(), "it ends early");
            throw data.origin.error("the " + compression + " data of " + subject() + " is damaged: " + cause);
        }
    }

    private CellSource open(String compression) throws IOException {
        boolean base64 = layer.choice("encoding", "csv", "base64").equals("base64");
        if (data.kind == Node.Kind.TEXT) {
            return base64 ? new Base64Cells(data, compression, area.width()) : new CsvCells(data);
        }
        boolean empty = data.kind == Node.Kind.LIST && data.items().isEmpty();
        return CellSource.of(empty ? new IntArrayList() : data.cells());
    }

    private TiledException wrongSize(String found) {
        return data.origin.error(subject() + " declares " + area.width() + "x" + area.height() + " = "
                + area.width() * area.height() + " cells here, but its data holds " + found);
    }

    private String subject() {
        return "layer " + Origin.quote(layer.text("name", ""));
    }
}
