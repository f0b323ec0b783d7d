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
}
