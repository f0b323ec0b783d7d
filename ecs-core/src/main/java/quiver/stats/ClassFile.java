package quiver.stats;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The file that a class was loaded from. A class that was generated at run time has none, and reads as empty. */
final class ClassFile {
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final int CLASS_CONSTANT = 7;
    private static final int STRING_CONSTANT = 8;

    private final @Nullable ClassReader reader;

    private ClassFile(@Nullable ClassReader reader) {
        this.reader = reader;
    }

    static ClassFile of(Class<?> type) {
        try (InputStream file = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
            if (file == null) {
                return new ClassFile(null);
            }
            byte[] bytes = file.readAllBytes();
            // ASM refuses a JDK newer than itself by this number alone.
            ByteBuffer.wrap(bytes).putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V17);
            return new ClassFile(new ClassReader(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException("The class file of " + type.getName() + " cannot be read.", e);
        }
    }

    boolean exists() {
        return reader != null;
    }

    List<String> strings() {
        return constants(STRING_CONSTANT).map(String.class::cast).toList();
    }

    /** The names of the classes that its code may use, as {@link Class#forName} takes them. */
    Set<String> namedClasses() {
        return constants(CLASS_CONSTANT)
                .map(Type.class::cast)
                .map(ClassFile::nameOf)
                .collect(Collectors.toSet());
    }

    /** The names of the classes that its methods and constructors take or return. */
    Set<String> signatureClasses() {
        Set<String> names = new HashSet<>();
        ClassVisitor collector = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                Stream.concat(Stream.of(Type.getArgumentTypes(descriptor)), Stream.of(Type.getReturnType(descriptor)))
                        .filter(type -> type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY)
                        .forEach(type -> names.add(nameOf(type)));
                return null;
            }
        };
        accept(collector, ClassReader.SKIP_CODE);
        return names;
    }

    void accept(ClassVisitor visitor, int options) {
        if (reader != null) {
            reader.accept(visitor, options);
        }
    }

    private Stream<Object> constants(int tag) {
        ClassReader pool = reader;
        if (pool == null) {
            return Stream.empty();
        }
        char[] buffer = new char[pool.getMaxStringLength()];
        return IntStream.range(1, pool.getItemCount())
                .filter(item -> pool.getItem(item) > 0 && pool.readByte(pool.getItem(item) - 1) == tag)
                .mapToObj(item -> pool.readConst(item, buffer));
    }

    private static String nameOf(Type type) {
        return type.getInternalName().replace('/', '.');
    }
}
