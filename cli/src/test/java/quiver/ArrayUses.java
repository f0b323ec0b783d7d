package quiver;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Follows a field's array through a method's stack and variables, to see whether it is only ever read. */
final class ArrayUses extends SourceInterpreter {
    /** Methods that only read the array that is their first argument, and do not keep it. */
    private static final Set<String> READERS =
            Set.of("java/util/Arrays.copyOf", "java/util/Arrays.binarySearch", "java/lang/System.arraycopy");

    /** Marks for the array or a row of it, at the index of the number of dimensions that it has. */
    private static final List<InsnNode> MARKS =
            Stream.generate(() -> new InsnNode(Opcodes.NOP)).limit(256).toList();

    private static final int NO_PARAMETER = -1;

    private final Field field;
    private final ClassNode type;

    /** The variable in which the array was passed to this method. */
    private final int parameter;

    private final Set<String> followed;
    private boolean onlyRead = true;

    private ArrayUses(Field field, ClassNode type, int parameter, Set<String> followed) {
        super(Opcodes.ASM9);
        this.field = field;
        this.type = type;
        this.parameter = parameter;
        this.followed = followed;
    }

    /** The first method of these classes that could change the array or let others do so, once the field is set. */
    static Optional<String> firstWriteOrEscape(Field field, List<String> classes) {
        Class<?> owner = field.getDeclaringClass();
        String initialiser = Modifier.isStatic(field.getModifiers()) ? "<clinit>" : "<init>";
        for (String name : classes) {
            ClassNode type = read(name, owner.getClassLoader());
            for (MethodNode method : type.methods) {
                boolean fillsIt = name.equals(owner.getName()) && method.name.equals(initialiser);
                if (!fillsIt && !new ArrayUses(field, type, NO_PARAMETER, new HashSet<>()).isOnlyReadIn(method)) {
                    return Optional.of(name + "." + method.name);
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public SourceValue newParameterValue(boolean ofInstanceMethod, int variable, Type variableType) {
        return variable == parameter ? marked(variableType.getDimensions()) : newValue(variableType);
    }

    @Override
    public SourceValue newOperation(AbstractInsnNode instruction) {
        return readsTheField(instruction)
                ? marked(Type.getType(field.getType()).getDimensions())
                : super.newOperation(instruction);
    }

    /** A copy on the stack or in a variable is the same array. */
    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
        return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
        if (instruction.getOpcode() != Opcodes.ARRAYLENGTH) {
            forbid(value);
        }
        return readsTheField(instruction) ? newOperation(instruction) : super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.PUTFIELD) {
            forbid(second);
        }
        // The rows of a table of tables are part of it.
        return opcode == Opcodes.AALOAD && dimensionsOf(first) > 1
                ? marked(dimensionsOf(first) - 1)
                : super.binaryOperation(instruction, first, second);
    }

    @Override
    public SourceValue ternaryOperation(
            AbstractInsnNode store, SourceValue array, SourceValue index, SourceValue element) {
        forbid(array);
        forbid(element);
        return super.ternaryOperation(store, array, index, element);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> arguments) {
        int variable = 0;
        for (SourceValue argument : arguments) {
            if (dimensionsOf(argument) > 0) {
                onlyRead &= instruction instanceof MethodInsnNode call && onlyReads(call, variable);
            }
            variable += argument.getSize();
        }
        return super.naryOperation(instruction, arguments);
    }

    /** Follows the array into a private method, since nothing can override that. */
    private boolean onlyReads(MethodInsnNode call, int variable) {
        if (!call.owner.equals(type.name) || call.desc.contains("Ljava/lang/Object;")) {
            return variable == 0 && (READERS.contains(call.owner + "." + call.name) || call.owner.startsWith("["));
        }
        return !followed.add(call.name + call.desc + variable)
                || type.methods.stream()
                        .filter(method -> method.name.equals(call.name) && method.desc.equals(call.desc))
                        .filter(method -> Modifier.isPrivate(method.access) && !Modifier.isNative(method.access))
                        .anyMatch(new ArrayUses(field, type, variable, followed)::isOnlyReadIn);
    }

    private boolean isOnlyReadIn(MethodNode method) {
        try {
            new Analyzer<>(this).analyze(type.name, method);
            return onlyRead;
        } catch (AnalyzerException e) {
            throw new IllegalStateException(e);
        }
    }

    private void forbid(SourceValue value) {
        onlyRead &= dimensionsOf(value) == 0;
    }

    private static SourceValue marked(int dimensions) {
        return new SourceValue(1, MARKS.get(dimensions));
    }

    /** 0 unless the value may be the array or a row of it. */
    private static int dimensionsOf(SourceValue value) {
        return value.insns.stream().mapToInt(MARKS::indexOf).reduce(0, Math::max);
    }

    /** An inherited field goes by the subclass's name. */
    private boolean readsTheField(AbstractInsnNode instruction) {
        Class<?> owner = field.getDeclaringClass();
        return instruction instanceof FieldInsnNode read
                && read.name.equals(field.getName())
                && read.desc.equals(Type.getDescriptor(field.getType()))
                && (read.owner.equals(Type.getInternalName(owner)) || !Modifier.isFinal(owner.getModifiers()));
    }

    private static ClassNode read(String name, ClassLoader loader) {
        try (InputStream file = loader.getResourceAsStream(name.replace('.', '/') + ".class")) {
            ClassNode node = new ClassNode();
            new ClassReader(Objects.requireNonNull(file)).accept(node, ClassReader.SKIP_DEBUG);
            return node;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
