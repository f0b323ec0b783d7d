package quiver.tiled;

import java.io.IOException;

/**
 * The cells of a layer or a chunk between parsing and decoding, in less memory than their text took. Decoding has to
 * wait, because JSON gives a layer's size after its cells.
 */
sealed interface CellData permits ListedCells, Base64Cells {
    boolean isEmpty();

    CellSource open(String compression, int width, ZstdInput zstd) throws IOException;
}
