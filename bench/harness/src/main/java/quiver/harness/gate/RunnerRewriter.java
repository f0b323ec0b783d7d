package quiver.harness.gate;

import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Stops JMH's runner from reporting each turn to its host. The gate reads none of those reports, and they would keep the
 * host and the fork's JIT at work beside the turn that is being timed.
 */
final class RunnerRewriter extends ClassVisitor {
    static final String CLASS = "org.openjdk.jmh.runner.BaseRunner";

    /** None returns a value. */
    private static final Set<String> REPORTS = Set.of(
            "org/openjdk/jmh/runner/format/OutputFormat.iteration",
            "org/openjdk/jmh/runner/format/OutputFormat.iterationResult",
            "org/openjdk/jmh/runner/IterationResultAcceptor.accept");

    RunnerRewriter(ClassVisitor rewritten) {
        super(Opcodes.ASM9, rewritten);
    }

    @Override
    public MethodVisitor visitMethod(int access, String method, String type, String signature, String[] thrown) {
        return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, method, type, signature, thrown)) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
                if (REPORTS.contains(owner + "." + name)) {
                    // The receiver, and arguments of one slot each.
                    for (int operand = 0; operand <= Type.getArgumentCount(descriptor); operand++) {
                        mv.visitInsn(Opcodes.POP);
                    }
                } else {
                    mv.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
                }
            }
        };
    }
}
