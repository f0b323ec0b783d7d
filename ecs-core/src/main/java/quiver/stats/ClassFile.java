package quiver.stats;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The file that a class was loaded from. A class that was generated at run time has none, and reads as empty. */
final class ClassFile {
    private static final int MAJOR_VERSION_OFFSET = 6;
    /** From the end of the constants, past the access flags, the class and its superclass. */
    private static final int INTERFACES_OFFSET = 6;

    private static final int CLASS_CONSTANT = 7;
    private static final int STRING_CONSTANT = 8;

    private final @Nullable ClassReader reader;
    private final char[] buffer;

    /**
     * An entry in the table of fields or of methods.
     *
     * <pre>
     * | access : 2 bytes | name : 2 | descriptor : 2 | attributes : 2 | then for each | name : 2 | length : 4 | bytes |
     * </pre>
     */
    final class Member {
        private static final int NAME = 2;
        private static final int DESCRIPTOR = 4;
        private static final int ATTRIBUTES = 6;

        private final ClassReader file;
        private final int offset;

        private Member(ClassReader file, int offset) {
            this.file = file;
            this.offset = offset;
        }

        String name() {
            return file.readUTF8(offset + NAME, buffer);
        }

        String descriptor() {
            return file.readUTF8(offset + DESCRIPTOR, buffer);
        }

        boolean hasCode() {
            return (file.readUnsignedShort(offset) & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0;
        }
    }

    private ClassFile(@Nullable ClassReader reader) {
        this.reader = reader;
        buffer = new char[reader == null ? 0 : reader.getMaxStringLength()];
    }

    static ClassFile of(Class<?> type) {
        try (InputStream file = open(type)) {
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

    /** Asks the module first, because a class loader would search every module of the JDK before its own files. */
    private static @Nullable InputStream open(Class<?> type) throws IOException {
        String name = Type.getInternalName(type).concat(".class");
        InputStream file = type.getModule().getResourceAsStream(name);
        return file != null ? file : type.getResourceAsStream("/".concat(name));
    }

    boolean exists() {
        return reader != null;
    }

    List<String> strings() {
        return constants(STRING_CONSTANT);
    }

    /** The internal names of the classes that its code may use. */
    List<String> namedClasses() {
        return constants(CLASS_CONSTANT);
    }

    /** Its methods, constructors and static initialiser. Walking the table costs far less than a visitor does. */
    List<Member> methods() {
        if (reader == null) {
            return List.of();
        }
        int interfaces = reader.header + INTERFACES_OFFSET;
        int fields = interfaces + Short.BYTES * (1 + reader.readUnsignedShort(interfaces));
        int offset = fields + Short.BYTES;
        for (int left = reader.readUnsignedShort(fields); left > 0; left--) {
            offset = endOfMember(reader, offset);
        }
        List<Member> methods = new ArrayList<>();
        int count = reader.readUnsignedShort(offset);
        for (offset += Short.BYTES; methods.size() < count; offset = endOfMember(reader, offset)) {
            methods.add(new Member(reader, offset));
        }
        return methods;
    }

    /** Shows the visitor the instructions of one method. False if the class has no code for it. */
    boolean visitCode(String name, String descriptor, MethodVisitor visitor) {
        if (reader == null || !hasCode(name, descriptor)) {
            return false;
        }
        ClassVisitor selector = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String itsName, String itsDescriptor, String signature, String[] exceptions) {
                return itsName.equals(name) && itsDescriptor.equals(descriptor) ? visitor : null;
            }
        };
        reader.accept(selector, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return true;
    }

    private boolean hasCode(String name, String descriptor) {
        for (Member method : methods()) {
            if (method.descriptor().equals(descriptor) && method.name().equals(name)) {
                return method.hasCode();
            }
        }
        return false;
    }

    private static int endOfMember(ClassReader reader, int member) {
        int offset = member + Member.ATTRIBUTES + Short.BYTES;
        for (int left = reader.readUnsignedShort(member + Member.ATTRIBUTES); left > 0; left--) {
            offset += Short.BYTES + Integer.BYTES + reader.readInt(offset + Short.BYTES);
        }
        return offset;
    }

    private List<String> constants(int tag) {
        List<String> found = new ArrayList<>();
        if (reader != null) {
            for (int item = 1; item < reader.getItemCount(); item++) {
                int offset = reader.getItem(item);
                if (offset > 0 && reader.readByte(offset - 1) == tag) {
                    found.add(reader.readUTF8(offset, buffer));
                }
            }
        }
        return found;
    }
}
