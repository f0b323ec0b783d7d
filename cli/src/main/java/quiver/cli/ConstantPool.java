package quiver.cli;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** The classes and strings that a class file names. The layout is in section 4.4 of the JVM specification. */
record ConstantPool(List<String> classNames, List<String> strings) {
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int METHOD_HANDLE = 15;
    private static final int METHOD_TYPE = 16;

    /** Empty for a class with no class file, such as an array's. */
    static ConstantPool of(Class<?> type) throws IOException {
        try (InputStream file = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return file == null
                    ? new ConstantPool(List.of(), List.of())
                    : read(new DataInputStream(new BufferedInputStream(file)));
        }
    }

    private static ConstantPool read(DataInputStream in) throws IOException {
        in.skipNBytes(Long.BYTES);
        String[] texts = new String[in.readUnsignedShort()];
        List<Integer> classes = new ArrayList<>();
        List<Integer> strings = new ArrayList<>();
        for (int index = 1; index < texts.length; index++) {
            switch (in.readUnsignedByte()) {
                case UTF8 -> texts[index] = in.readUTF();
                case CLASS -> classes.add(in.readUnsignedShort());
                case STRING -> strings.add(in.readUnsignedShort());
                case METHOD_TYPE -> in.skipNBytes(2);
                case METHOD_HANDLE -> in.skipNBytes(3);
                case LONG, DOUBLE -> {
                    in.skipNBytes(8);
                    index++;
                }
                default -> in.skipNBytes(4);
            }
        }
        return new ConstantPool(
                classes.stream().map(index -> texts[index].replace('/', '.')).toList(),
                strings.stream().map(index -> texts[index]).toList());
    }
}
