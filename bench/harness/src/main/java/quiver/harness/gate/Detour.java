package quiver.harness.gate;

import java.util.function.Consumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import quiver.harness.fork.Mailbox;

/**
 * A static method that stands in for one instruction of JMH's generated code, and surrounds it with calls of the fork's
 * hooks. The generated method gains no branch, so its stack map frames stay valid.
 *
 * @param descriptor takes what the instruction pops; JMH lets no fixture return a value
 */
record Detour(String name, String descriptor, Kind kind, Consumer<MethodVisitor> instruction) {
    /** Named, because loading it here would need JMH on the gate's own class path. */
    private static final String HOOKS = Mailbox.class.getPackageName().replace('.', '/') + "/Hooks";

    enum Kind {
        /** Runs only in a turn that begins an iteration. */
        SETUP,
        /** Runs only in a turn that ends one. */
        TEARDOWN,
        /** Always runs, and its allocation is not the benchmark's. */
        UNCOUNTED
    }

    static void callHook(MethodVisitor code, String hook, String descriptor) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, hook, descriptor, false);
    }

    void addTo(ClassVisitor generated) {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        MethodVisitor code = generated.visitMethod(access, name, descriptor, null, null);
        code.visitCode();
        if (kind == Kind.UNCOUNTED) {
            int freeSlot = (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - 1;
            callHook(code, "pauseCounting", "()J");
            code.visitVarInsn(Opcodes.LSTORE, freeSlot);
            runInstruction(code);
            code.visitVarInsn(Opcodes.LLOAD, freeSlot);
            callHook(code, "resumeCounting", "(J)V");
        } else {
            Label skipped = new Label();
            callHook(code, kind == Kind.SETUP ? "setsUp" : "tearsDown", "()Z");
            code.visitJumpInsn(Opcodes.IFEQ, skipped);
            runInstruction(code);
            code.visitLabel(skipped);
            code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        }
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        code.visitEnd();
    }

    private void runInstruction(MethodVisitor code) {
        int slot = 0;
        for (Type argument : Type.getArgumentTypes(descriptor)) {
            code.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
            slot += argument.getSize();
        }
        instruction.accept(code);
    }
}
