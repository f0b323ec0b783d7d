package quiver.internal.parallel;

import quiver.parallel.ChangeGuard;
import quiver.parallel.Workers;

/**
 * The {@link ChangeGuard} of some {@link Workers}, which they and their worlds tell of each loop, frame and drawing.
 *
 * <p>The thread that last ran a frame, ran a loop or made a change is the <i>owner</i>. Between frames another thread
 * may take over, so a world can be built on one thread and played on another. A check that passes is one comparison.
 */
public final class Guard implements ChangeGuard {
    /** What {@link #currentWorker} gives for a thread that is neither the owner nor one of its helpers. */
    public static final int NO_WORKER = -1;

    private static final long NOBODY = -1;

    // Threads are kept as ids, so that measuring the memory of a structure does not measure a thread too.
    private long owner = currentThread();

    /** The owner, or nobody during a loop or while drawing. */
    private long writer = owner;

    private boolean servesWorld;
    private boolean looping;
    private boolean inStage;
    private boolean drawing;
    private boolean makingScratch;
    private int openFrames;
    private long drawings;

    public static Guard of(Workers workers) {
        return (Guard) workers.guard();
    }

    @Override
    public void checkMayChange(String change) {
        if (!isWriter()) {
            checkNotParallel(change);
            if (drawing) {
                throw refusalWhileDrawing(change);
            }
        }
    }

    @Override
    public void checkNotParallel(String change) {
        if (!isWriter()) {
            if (isIntruder()) {
                throw refusalOfIntruder(change);
            }
            if (inStage) {
                throw new IllegalStateException("A system with @Reads or @Writes cannot " + change
                        + ". Store the request in a column, and apply it in a later system that has neither.");
            }
            if (looping) {
                throw new IllegalStateException("A parallel loop cannot " + change
                        + ". Store the request in a column, and apply it after the loop.");
            }
            takeOver();
        }
    }

    /** Refuses a declared system's way round its declaration. */
    public void checkMayLookUp(Class<?> type) {
        if (inStage) {
            throw new IllegalStateException("A system with @Reads or @Writes cannot look up " + type.getSimpleName()
                    + " in the world. Give the system a field for it, and declare it.");
        }
    }

    /** For a world, around the loop that runs declared systems. */
    public void setInStage(boolean inStage) {
        this.inStage = inStage;
    }

    /** Whether the caller is the owner, outside any loop and not drawing. */
    public boolean isWriter() {
        return writer == currentThread();
    }

    /** Whether a rendering system is running. */
    public boolean isDrawing() {
        return drawing;
    }

    /** Whether a frame is running, outside any rendering system. */
    public boolean isSimulating() {
        return openFrames > 0 && !drawing;
    }

    /** Counts the runs of rendering systems. Nothing changes during one, so it tells when a cache is still good. */
    public long drawings() {
        return drawings;
    }

    /** Whether the caller is inside one of the workers' loops, or is making {@linkplain Workers#each scratch space}. */
    public boolean isInParallelCode() {
        return (looping || makingScratch) && currentWorker() != NO_WORKER;
    }

    /** The caller's number among the workers, which is 0 for the owner, or {@link #NO_WORKER}. */
    public int currentWorker() {
        if (owner == currentThread()) {
            return 0;
        }
        return Thread.currentThread() instanceof WorkerThread helper ? helper.numberUnder(this) : NO_WORKER;
    }

    /** Whether the caller is known to run beside the owner, outside {@link Workers#run}, and so cannot take over. */
    public boolean isIntruder() {
        int worker = currentWorker();
        if (worker == NO_WORKER) {
            return looping || openFrames > 0 || (servesWorld && Thread.currentThread() instanceof WorkerThread);
        }
        return worker > 0 && !looping;
    }

    /** An error to throw for an {@linkplain #isIntruder intruder}. */
    public static IllegalStateException refusalOfIntruder(String change) {
        return new IllegalStateException("Thread " + Thread.currentThread().getName() + " cannot " + change
                + ", since another thread runs the world. Make changes on that thread, run loops with"
                + " world.workers().run(), and give worlds that run at the same time workers of their own.");
    }

    /** An error to throw for a change that was made while {@linkplain #isDrawing drawing}. */
    public static IllegalStateException refusalWhileDrawing(String change) {
        return new IllegalStateException("A rendering system cannot " + change
                + ", since the game would then depend on its frame rate. Do it in a system outside the rendering"
                + " group. For effects, make a RandomStream or an EventChannel of your own.");
    }

    /** For a world: makes the caller the owner of a frame, or of work between frames, until {@link #closeFrame}. */
    public void openFrame() {
        if (!isWriter()) {
            // A world may run as one item of other workers' loop, so here a helper of theirs may take over.
            if (looping || isInAnothersFrame() || currentWorker() > 0) {
                checkNotParallel("run a frame, save, load or reset");
            }
            takeOver();
        }
        openFrames++;
    }

    public void closeFrame() {
        openFrames--;
    }

    /** For a world that is being built. */
    public void serveWorld() {
        openFrame();
        servesWorld = true;
        closeFrame();
    }

    /** For a world, around a rendering system. Returns what it was before. */
    public boolean setDrawing(boolean drawing) {
        boolean before = this.drawing;
        this.drawing = drawing;
        drawings++;
        chooseWriter();
        return before;
    }

    public boolean isInAnothersFrame() {
        return openFrames > 0 && owner != currentThread();
    }

    public boolean isLooping() {
        return looping;
    }

    public void setLooping(boolean looping) {
        this.looping = looping;
        takeOver();
    }

    /** Returns what it was before. */
    public boolean setMakingScratch(boolean makingScratch) {
        boolean before = this.makingScratch;
        this.makingScratch = makingScratch;
        return before;
    }

    public void takeOver() {
        owner = currentThread();
        chooseWriter();
    }

    private void chooseWriter() {
        writer = looping || drawing ? NOBODY : owner;
    }

    private static long currentThread() {
        return Thread.currentThread().getId();
    }
}
