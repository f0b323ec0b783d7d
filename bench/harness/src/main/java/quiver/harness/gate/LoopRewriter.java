package quiver.harness.gate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import quiver.harness.fork.Job;

/**
 * Rewrites the class that JMH generates around a benchmark, so that one iteration can span many turns. The benchmark's
 * own classes are not touched, and nothing is added to what JMH times. Each entry method has these parts, in this order:
 *
 * <pre>
 * trial setup; control.preSetup()
 * iteration setup             skipped unless the turn begins an iteration
 * the measuring loop          counted, but for invocation fixtures and the storing of samples
 * control.preTearDown()
 * iteration teardown          skipped unless the turn ends one
 * control.isLastIteration(); trial teardown
 * </pre>
 */
final class LoopRewriter extends ClassVisitor {
    private static final String CONTROL = "org/openjdk/jmh/runner/InfraControl";
    private static final String STATE_SUFFIX = "_jmhType";
    private static final String LOOP_SUFFIX = "_jmhStub";

    private final Set<String> benchmarkMethods;
    private final Set<Fixture> fixtures = EnumSet.noneOf(Fixture.class);
    private final List<Detour> detours = new ArrayList<>();
    private final String className;

    /** The kinds of fixture that change how a benchmark must be run or compared. */
    enum Fixture {
        ITERATION,
        /** An iteration fixture that takes JMH's {@code Control}, which is good for one turn only. */
        ITERATION_WITH_CONTROL,
        INVOCATION
    }

    private enum Part {
        OUTSIDE,
        SETUP,
        MEASURED,
        TEARDOWN
    }

    private LoopRewriter(ClassReader original, ClassWriter rewritten) {
        super(ASM9, rewritten);
        className = original.getClassName();
        benchmarkMethods = benchmarkMethods(original);
    }

    /** Passes the class from reader to writer, and gives the kinds of fixture that it calls. */
    static Set<Fixture> rewrite(ClassReader original, ClassWriter rewritten) {
        LoopRewriter rewriter = new LoopRewriter(original, rewritten);
        original.accept(rewriter, 0);
        return rewriter.fixtures;
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor method = super.visitMethod(access, name, descriptor, signature, thrown);
        if (name.endsWith(LOOP_SUFFIX)) {
            return new Body(method, Part.MEASURED, false);
        }
        boolean onlyDividesByBatch = name.endsWith("_Throughput") || name.endsWith("_AverageTime");
        return descriptor.endsWith("/BenchmarkTaskResult;")
                ? new Body(method, Part.OUTSIDE, onlyDividesByBatch)
                : method;
    }

    @Override
    public void visitEnd() {
        detours.forEach(detour -> detour.addTo(cv));
        super.visitEnd();
    }

    /** Each has a loop named {@code method_mode_jmhStub}. */
    private static Set<String> benchmarkMethods(ClassReader original) {
        Set<String> names = new HashSet<>();
        original.accept(
                new ClassVisitor(ASM9) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        if (name.endsWith(LOOP_SUFFIX)) {
                            names.add(name.replaceFirst("_[a-z]+" + LOOP_SUFFIX + "$", ""));
                        }
                        return null;
                    }
                },
                ClassReader.SKIP_CODE);
        return names;
    }

    private final class Body extends MethodVisitor {
        private final boolean onlyDividesByBatch;
        private Part part;

        Body(MethodVisitor method, Part part, boolean onlyDividesByBatch) {
            super(ASM9, method);
            this.part = part;
            this.onlyDividesByBatch = onlyDividesByBatch;
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
            enterPartAt(owner.equals(CONTROL) ? name : "", name.endsWith(LOOP_SUFFIX));
            Consumer<MethodVisitor> call = code -> code.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
            String asStatic = opcode == INVOKESTATIC ? descriptor : "(L" + owner + ";" + descriptor.substring(1);
            boolean onState = owner.endsWith(STATE_SUFFIX);
            if (onState && (part == Part.SETUP || part == Part.TEARDOWN)) {
                fixtures.add(Fixture.ITERATION);
                if (descriptor.contains("/jmh/infra/Control;")) {
                    fixtures.add(Fixture.ITERATION_WITH_CONTROL);
                }
                detour(part == Part.SETUP ? Detour.Kind.SETUP : Detour.Kind.TEARDOWN, asStatic, call);
            } else if (onState && part == Part.MEASURED && !benchmarkMethods.contains(name)) {
                fixtures.add(Fixture.INVOCATION);
                detour(Detour.Kind.UNCOUNTED, asStatic, call);
            } else if (owner.endsWith("/jmh/util/SampleBuffer") && name.equals("add")) {
                detour(Detour.Kind.UNCOUNTED, asStatic, call);
            } else if (onlyDividesByBatch && name.equals("getBatchSize")) {
                // JMH would round a turn's operations down to whole batches. The turn taker divides instead.
                mv.visitInsn(POP);
                mv.visitInsn(ICONST_1);
            } else {
                call.accept(mv);
            }
        }

        /** Besides its own flags, JMH writes to a state here only to reset the {@code @AuxCounters}. */
        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            Consumer<MethodVisitor> access = code -> code.visitFieldInsn(opcode, owner, name, descriptor);
            if (part == Part.SETUP
                    && opcode == PUTFIELD
                    && owner.endsWith(STATE_SUFFIX)
                    && !name.equals("readyIteration")) {
                detour(Detour.Kind.SETUP, "(L" + owner + ";" + descriptor + ")V", access);
            } else {
                access.accept(mv);
            }
        }

        /** Only an entry method returns an object. */
        @Override
        public void visitInsn(int opcode) {
            if (opcode == ARETURN) {
                mv.visitInsn(DUP);
                Detour.callHook(mv, "finished", "(Lorg/openjdk/jmh/results/BenchmarkTaskResult;)V");
            }
            mv.visitInsn(opcode);
        }

        private void enterPartAt(String controlMethod, boolean callsLoop) {
            if (controlMethod.equals("preSetup")) {
                part = Part.SETUP;
            } else if (part == Part.SETUP && (controlMethod.equals("announceWarmupReady") || callsLoop)) {
                mv.visitVarInsn(ALOAD, 1);
                mv.visitVarInsn(ALOAD, 2);
                Detour.callHook(mv, "afterSetup", "(L" + CONTROL + ";Lorg/openjdk/jmh/infra/ThreadParams;)V");
                part = Part.MEASURED;
            } else if (controlMethod.equals("preTearDown")) {
                Detour.callHook(mv, "beforeTeardown", "()V");
                part = Part.TEARDOWN;
            } else if (controlMethod.equals("isLastIteration")) {
                part = Part.OUTSIDE;
            }
        }

        private void detour(Detour.Kind kind, String descriptor, Consumer<MethodVisitor> instruction) {
            Detour detour = new Detour(Job.DETOUR_PREFIX + detours.size(), descriptor, kind, instruction);
            detours.add(detour);
            mv.visitMethodInsn(INVOKESTATIC, className, detour.name(), descriptor, false);
        }
    }
}
