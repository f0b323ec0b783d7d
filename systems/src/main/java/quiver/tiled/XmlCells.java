package quiver.tiled;

import org.jspecify.annotations.Nullable;

/**
 * Takes the cells of a layer's {@code data} or {@code chunk} element as they are parsed. XML declares their number
 * first, so too many are refused before they fill the heap.
 */
final class XmlCells {
    /** For a compressed format's header, and for data that compressing made longer. */
    private static final int SPARE_BYTES = 1 << 16;

    private static final int MOST_BYTES_PER_CELL = 5;

    private final Node layer;
    private final Origin origin;
    private final Area declared;
    private final long most;
    private final ListedCells listed = new ListedCells();
    private final CsvText csv;
    private final Base64Cells packed;
    private final @Nullable Base64Text base64;

    /** @param declared empty if the file does not say */
    XmlCells(Node layer, Node data, Origin origin, Area declared) {
        this.layer = layer;
        this.origin = origin;
        this.declared = declared;
        most = declared.isEmpty() ? Limits.MAX_LAYER_CELLS : (long) declared.width() * declared.height();
        csv = new CsvText(listed, origin);
        packed = new Base64Cells(most * MOST_BYTES_PER_CELL + SPARE_BYTES, this::tooMany);
        base64 = EncodedCells.isBase64(data)
                ? new Base64Text(origin, bytes -> packed.write(bytes, 0, bytes.length))
                : null;
    }

    void addText(char[] text, int start, int length) {
        if (base64 != null) {
            base64.add(text, start, start + length);
        } else {
            csv.add(text, start, start + length);
        }
        checkCount();
    }

    void addCell(int cell) {
        listed.add(cell);
        checkCount();
    }

    Node finish() {
        csv.finish();
        if (base64 != null) {
            base64.finish();
        }
        return Node.ofCells(origin, packed.isEmpty() ? listed : packed);
    }

    private void checkCount() {
        if (listed.count() > most || packed.isCut()) {
            throw tooMany();
        }
    }

    private TiledException tooMany() {
        return declared.isEmpty()
                ? Limits.layerTooLarge(origin)
                : EncodedCells.wrongSize(layer, origin, declared, "more");
    }
}
