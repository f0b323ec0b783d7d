package quiver.internal.state;

import java.util.List;

/** The byte that says what kind of value follows in a file. */
enum Tag {
    SECTION('S', void.class, 0),
    WHOLE('W', void.class, 0),
    FRACTION('R', void.class, 0),
    TEXT('T', void.class, 0),
    TEXTS('L', void.class, 0),
    BYTES('1', byte.class, Byte.BYTES),
    SHORTS('2', short.class, Short.BYTES),
    INTS('4', int.class, Integer.BYTES),
    LONGS('8', long.class, Long.BYTES),
    FLOATS('F', float.class, Float.BYTES),
    DOUBLES('D', double.class, Double.BYTES);

    private static final List<Tag> ALL = List.of(values());

    final byte code;
    final Class<?> element;
    final int elementBytes;

    Tag(char code, Class<?> element, int elementBytes) {
        this.code = (byte) code;
        this.element = element;
        this.elementBytes = elementBytes;
    }

    static Tag ofList(Class<?> element) {
        return ALL.stream().filter(tag -> tag.element == element).findAny().orElseThrow();
    }

    static Tag ofCode(byte code) {
        for (int i = 0; i < ALL.size(); i++) {
            if (ALL.get(i).code == code) {
                return ALL.get(i);
            }
        }
        throw new IllegalArgumentException("a value has the unknown tag " + code);
    }
}
