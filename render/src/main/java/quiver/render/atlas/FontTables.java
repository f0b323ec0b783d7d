package quiver.render.atlas;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Looks for damage in the tables of a TrueType or OpenType file. stb checks nothing, and crashes the process on a bad offset. */
final class FontTables {
    // A font starts with a header that counts its tables, and then has a record for each.
    static final int HEADER_BYTES = 12;
    static final int RECORD_BYTES = 16;
    private static final int TABLE_COUNT = 4;
    private static final int CHECKSUM = 4;
    private static final int OFFSET = 8;
    private static final int LENGTH = 12;

    // Fields of the head and maxp tables.
    private static final int HEAD_MAGIC = 12;
    private static final int MAGIC = 0x5F0F3CF5;
    private static final int HEAD_LONG_OFFSETS = 50;
    private static final int MAXP_GLYPHS = 4;

    /** What stb reads, but for head, whose checksum many sound fonts get wrong. */
    private static final List<String> SUMMED = List.of("cmap", "hhea", "hmtx", "maxp", "loca", "glyf", "CFF ");

    private static final List<String> REQUIRED = List.of("cmap", "head", "hhea", "hmtx", "maxp");

    private FontTables() {}

    /** What is wrong with the font that starts at this index of a big-endian file. */
    static Optional<String> findDamage(ByteBuffer file, int start) {
        Optional<String> cutShort = Optional.of("the file is cut short or damaged. Copy it again as a binary file");
        if (start > file.limit() - HEADER_BYTES) {
            return cutShort;
        }
        Map<String, ByteBuffer> tables = new HashMap<>();
        for (int table = 0; table < file.getChar(start + TABLE_COUNT); table++) {
            int at = start + HEADER_BYTES + table * RECORD_BYTES;
            if (at + RECORD_BYTES > file.limit()
                    || Integer.toUnsignedLong(file.getInt(at + OFFSET))
                                    + Integer.toUnsignedLong(file.getInt(at + LENGTH))
                            > file.limit()) {
                return cutShort;
            }
            String tag = StandardCharsets.ISO_8859_1.decode(file.slice(at, 4)).toString();
            ByteBuffer bytes = file.slice(file.getInt(at + OFFSET), file.getInt(at + LENGTH));
            if (SUMMED.contains(tag) && checksum(bytes) != file.getInt(at + CHECKSUM)) {
                return damaged(tag, "fails its checksum");
            }
            tables.putIfAbsent(tag, bytes);
        }
        for (String tag : REQUIRED) {
            if (!tables.containsKey(tag)) {
                return damaged(tag, "is missing");
            }
        }
        return isHeadSound(tables) ? Optional.empty() : damaged("head", "does not fit the others");
    }

    /** The one field of head that stb relies on is the size of the offsets in loca. */
    private static boolean isHeadSound(Map<String, ByteBuffer> tables) {
        ByteBuffer none = ByteBuffer.allocate(0);
        ByteBuffer head = tables.getOrDefault("head", none);
        ByteBuffer maxp = tables.getOrDefault("maxp", none);
        if (head.limit() < HEAD_LONG_OFFSETS + 2
                || maxp.limit() < MAXP_GLYPHS + 2
                || head.getInt(HEAD_MAGIC) != MAGIC) {
            return false;
        }
        ByteBuffer loca = tables.get("loca");
        return loca == null
                || head.getChar(HEAD_LONG_OFFSETS) == (loca.limit() >= 4 * (maxp.getChar(MAXP_GLYPHS) + 1) ? 1 : 0);
    }

    /** The sum of the table's big-endian ints, of which the last is padded with zeros. */
    private static int checksum(ByteBuffer table) {
        int sum = 0;
        for (int i = 0; i < table.limit(); i++) {
            sum += Byte.toUnsignedInt(table.get(i)) << (24 - 8 * (i % 4));
        }
        return sum;
    }

    private static Optional<String> damaged(String tag, String problem) {
        return Optional.of("the file is damaged, since its " + tag.strip() + " table " + problem
                + ". Copy it again as a binary file, or export it afresh from a font editor");
    }
}
