package quiver.tiled;

/**
 * Cells that were written as numbers. Each is kept in groups of seven bits, lowest first, in bytes whose top bit says
 * that another follows. So most take one or two bytes.
 */
final class ListedCells implements CellData {
    private static final int BITS = 7;
    private static final int MORE = 1 << BITS;

    private final ByteBlocks bytes = new ByteBlocks();
    private int count;

    void add(int cell) {
        int rest = cell;
        for (; rest >>> BITS != 0; rest >>>= BITS) {
            bytes.add(rest | MORE);
        }
        bytes.add(rest);
        count++;
    }

    int count() {
        return count;
    }

    @Override
    public boolean isEmpty() {
        return count == 0;
    }

    @Override
    public CellSource open(String compression, int width, ZstdInput zstd) {
        return new CellSource() {
            private int left = count;
            private int nextBlock;
            private byte[] block = {};
            private int at;

            @Override
            public int read(int[] row) {
                int cells = Math.min(row.length, left);
                for (int done = 0; done < cells; ) {
                    done = copySmallCells(row, done, cells);
                    if (done < cells) {
                        row[done++] = nextCell();
                    }
                }
                left -= cells;
                return cells;
            }

            @Override
            public boolean hasMore() {
                return left > 0;
            }

            /** Copies the run of one-byte cells that comes next in this block, and returns where in the row it ends. */
            private int copySmallCells(int[] row, int from, int to) {
                byte[] source = block;
                int offset = at - from;
                int end = Math.min(to, source.length - offset);
                int i = from;
                for (; i < end && source[offset + i] >= 0; i++) {
                    row[i] = source[offset + i];
                }
                at = offset + i;
                return i;
            }

            private int nextCell() {
                int cell = 0;
                int shift = 0;
                int group = nextByte();
                for (; group < 0; group = nextByte(), shift += BITS) {
                    cell |= (group & (MORE - 1)) << shift;
                }
                return cell | group << shift;
            }

            private byte nextByte() {
                if (at == block.length) {
                    block = bytes.block(nextBlock++);
                    at = 0;
                }
                return block[at++];
            }
        };
    }
}
