package quiver.harness.profile;

import java.util.List;

/**
 * A thread's stack at a moment.
 *
 * @param stack from the root to the leaf
 */
record Sample(long thread, long time, List<String> stack) {
    String leaf() {
        return stack.get(stack.size() - 1);
    }

    /** Starting, writing and stopping a recording is no part of the program. Reading one is. */
    boolean isJfrsOwn() {
        for (String method : stack) {
            if (method.startsWith("jdk.jfr.") || method.startsWith("quiver.recording.")) {
                return !method.contains(".consumer.");
            }
        }
        return false;
    }
}
