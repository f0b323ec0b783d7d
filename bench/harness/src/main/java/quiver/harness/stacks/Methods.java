package quiver.harness.stacks;

import java.util.List;
import jdk.jfr.consumer.RecordedMethod;

/** Names the methods of recorded stacks. */
public final class Methods {
    private Methods() {}

    /** Async-profiler gives a C function its library for a class, and a return type without a name. */
    public static String nameOf(RecordedMethod method) {
        return String.valueOf(method.getDescriptor()).endsWith(")L;")
                ? method.getName()
                : method.getType().getName() + "." + method.getName();
    }

    public static boolean isOfTheJdk(String method) {
        return method.startsWith("java.") || method.startsWith("jdk.") || method.startsWith("sun.");
    }

    /** The innermost method outside the JDK, which is the one that a user can change. The stack ends at its leaf. */
    public static String innermostOwn(List<String> stack) {
        return stack.stream()
                .filter(method -> !isOfTheJdk(method))
                .reduce((outer, inner) -> inner)
                .orElse(stack.get(stack.size() - 1));
    }
}
