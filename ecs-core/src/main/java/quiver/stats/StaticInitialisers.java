package quiver.stats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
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
    private static final String INITIALISER = "<clinit>()V";
    private static final Set<String> HARMLESS_OWNERS = Set.of("java/lang/Object", "java/lang/Enum", "java/lang/Record");

    /** An instruction that uses a field or method. A method's name ends with its descriptor. */
    private record Use(int opcode, String owner, String name) {}

    private final Class<?> type;
    private final Map<String, List<Use>> usesByMethod = new HashMap<>();
    private final Set<String> followed = new HashSet<>();

    private StaticInitialisers(Class<?> type) {
        this.type = type;
    }

    static boolean isHarmless(Class<?> type) {
        if (HARMLESS_OWNERS.contains(Type.getInternalName(type))) {
            return true;
        }
        // The JVM gives each JFR event an initialiser that is not in its class file, and that sets up JFR.
        if (type.getName().equals("jdk.jfr.Event")) {
            return false;
        }
        return new StaticInitialisers(type).ownInitialiserIsHarmless()
                && Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .allMatch(StaticInitialisers::isHarmless);
    }

    private boolean ownInitialiserIsHarmless() {
        ClassFile file = ClassFile.of(type);
        file.accept(new UseCollector(), ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return file.exists() && (!usesByMethod.containsKey(INITIALISER) || methodIsHarmless(INITIALISER));
    }

    /** An inherited, abstract or native method has no code here, so it might do anything. */
    private boolean methodIsHarmless(String method) {
        List<Use> uses = usesByMethod.get(method);
        return uses != null && (!followed.add(method) || uses.stream().allMatch(this::useIsHarmless));
    }

    private boolean useIsHarmless(Use use) {
        boolean ofField = use.opcode <= Opcodes.PUTFIELD;
        if (use.owner.equals(Type.getInternalName(type))) {
            return ofField ? declaresField(use.name) : methodIsHarmless(use.name);
        }
        if (use.owner.startsWith("[") || HARMLESS_OWNERS.contains(use.owner)) {
            return use.name.startsWith("<init>(") || use.name.startsWith("clone(");
        }
        // Only a switch's table may look at an enum, so this cannot go round in circles.
        Class<?> other = type.isSynthetic() ? Reflect.find(use.owner.replace('/', '.'), type.getClassLoader()) : null;
        return other != null && other.isEnum() && isHarmless(other);
    }

    private boolean declaresField(String name) {
        return Stream.of(type.getDeclaredFields())
                .anyMatch(field -> field.getName().equals(name));
    }

    private final class UseCollector extends ClassVisitor {
        UseCollector() {
            super(Opcodes.ASM9);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String method, String descriptor, String signature, String[] exceptions) {
            List<Use> uses = new ArrayList<>();
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitCode() {
                    usesByMethod.put(method + descriptor, uses);
                }

                @Override
                public void visitFieldInsn(int opcode, String owner, String name, String fieldType) {
                    uses.add(new Use(opcode, owner, name));
                }

                @Override
                public void visitMethodInsn(int opcode, String owner, String name, String methodType, boolean unused) {
                    uses.add(new Use(opcode, owner, name + methodType));
                }

                @Override
                public void visitInvokeDynamicInsn(String name, String methodType, Handle linker, Object... unused) {
                    uses.add(new Use(Opcodes.INVOKEDYNAMIC, linker.getOwner(), linker.getName()));
                }
            };
        }
    }
}
