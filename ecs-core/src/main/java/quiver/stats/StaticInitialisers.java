package quiver.stats;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import quiver.internal.state.Reflect;

/**
 * Decides whether a class can be initialised early without the game noticing. That is so if its initialiser touches
 * only the class itself and the constants of such enums: a plain enum, a table of numbers, or the table that javac
 * writes for a switch. One that reads a setting or loads a texture must run when the game gets to it.
 */
final class StaticInitialisers {
    private static final Set<String> HARMLESS_OWNERS = Set.of("java/lang/Object", "java/lang/Enum", "java/lang/Record");

    private final Function<Class<?>, ClassFile> files;
    private final Map<Class<?>, Boolean> verdicts = new HashMap<>();

    StaticInitialisers(Function<Class<?>, ClassFile> files) {
        this.files = files;
    }

    boolean isHarmless(Class<?> type) {
        Boolean verdict = verdicts.get(type);
        if (verdict == null) {
            verdict = judge(type);
            verdicts.put(type, verdict);
        }
        return verdict;
    }

    private boolean judge(Class<?> type) {
        if (HARMLESS_OWNERS.contains(Type.getInternalName(type))) {
            return true;
        }
        // The JVM gives each JFR event an initialiser that is not in its class file, and that sets up JFR.
        if (type.getName().equals("jdk.jfr.Event")) {
            return false;
        }
        if (type.getSuperclass() != null && !isHarmless(type.getSuperclass())) {
            return false;
        }
        for (Class<?> implemented : type.getInterfaces()) {
            if (!isHarmless(implemented)) {
                return false;
            }
        }
        return new Inspection(type).initialiserIsHarmless();
    }

    /** Reads a class's own initialiser, and those of its methods that this calls. */
    private final class Inspection extends MethodVisitor {
        private final Class<?> type;
        private final ClassFile file;
        private final Set<String> followed = new HashSet<>();
        private boolean harmless = true;

        Inspection(Class<?> type) {
            super(Opcodes.ASM9);
            this.type = type;
            file = files.apply(type);
        }

        boolean initialiserIsHarmless() {
            var unused = file.visitCode("<clinit>", "()V", this);
            return file.exists() && harmless;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            harmless = harmless && (isOwn(owner) ? declaresField(name) : isSwitchedOn(owner));
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean unused) {
            if (harmless && !mayCall(owner, name, descriptor)) {
                harmless = false;
            }
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle linker, Object... unused) {
            harmless = false;
        }

        private boolean mayCall(String owner, String name, String descriptor) {
            if (isOwn(owner)) {
                // An inherited, abstract or native method has no code here, so it might do anything.
                return !followed.add(name.concat(descriptor)) || file.visitCode(name, descriptor, this);
            }
            if (owner.startsWith("[") || HARMLESS_OWNERS.contains(owner)) {
                return name.equals("<init>") || name.equals("clone");
            }
            return isSwitchedOn(owner);
        }

        private boolean isOwn(String owner) {
            return owner.equals(Type.getInternalName(type));
        }

        /** Only a switch's table may look at an enum, so this cannot go round in circles. */
        private boolean isSwitchedOn(String owner) {
            Class<?> other = type.isSynthetic() ? Reflect.find(owner.replace('/', '.'), type.getClassLoader()) : null;
            return other != null && other.isEnum() && isHarmless(other);
        }

        private boolean declaresField(String name) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    return true;
                }
            }
            return false;
        }
    }
}
