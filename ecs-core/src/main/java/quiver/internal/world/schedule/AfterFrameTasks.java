package quiver.internal.world.schedule;

import java.util.ArrayDeque;
import java.util.Queue;

/**
 * The tasks that wait for a frame to end. One that is left by another waits for the next frame, and if the other ran
 * after a step, for the next step: whether a picture comes between two steps depends on the frame rate.
 */
public final class AfterFrameTasks {
    private final Queue<Runnable> afterAnyFrame = new ArrayDeque<>();
    private final Queue<Runnable> afterStep = new ArrayDeque<>();
    private final Queue<Runnable> afterTasks = new ArrayDeque<>();
    private int runsUnderWay;
    private boolean endingStep;
    private boolean any;

    public void add(Runnable task) {
        (endingStep ? afterStep : afterAnyFrame).add(task);
        any = true;
    }

    /** If tasks are running, has this one run after all that are due, and returns true. */
    public boolean addLastIfRunning(Runnable task) {
        return runsUnderWay > 0 && afterTasks.add(task);
    }

    public void runDue(boolean stepped) {
        if (any) {
            runQueues(stepped);
        }
    }

    private void runQueues(boolean stepped) {
        boolean wasEndingStep = endingStep;
        endingStep = stepped;
        runsUnderWay++;
        try {
            int others = afterAnyFrame.size();
            run(afterStep, stepped ? afterStep.size() : 0);
            run(afterAnyFrame, others);
        } finally {
            endingStep = wasEndingStep;
            runsUnderWay--;
            any = !afterAnyFrame.isEmpty() || !afterStep.isEmpty();
        }
        run(afterTasks, runsUnderWay == 0 ? afterTasks.size() : 0);
    }

    private static void run(Queue<Runnable> tasks, int count) {
        // A task may run a frame itself, and so some of the others.
        for (int due = count; due > 0 && !tasks.isEmpty(); due--) {
            tasks.remove().run();
        }
    }
}
