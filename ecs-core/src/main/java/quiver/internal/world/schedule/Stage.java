package quiver.internal.world.schedule;

import com.artemis.EntitySubscription;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Failures;
import quiver.internal.parallel.Guard;
import quiver.internal.parallel.TaskTimes;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;

/**
 * Neighbouring declared systems that may run at the same time. When that is not worth it, they run one by one under the same
 * rules. Either way all of them run even if one throws, so the state never depends on which way was taken.
 */
final class Stage {
    /** The index of its first system in the world. */
    final int first;

    private final Declaration[] members;
    private final EntitySubscription[] subscriptions;
    private final Workers workers;
    private final WriteCheck check;
    private final TaskTimes times;
    private final @Nullable Throwable[] failures;
    private final RangeTask task = this::runMember;
    private int firstOfLoop;
    private boolean checking;
    private boolean shared;

    Stage(int first, List<Declaration> members, SharedData data, Workers workers) {
        this.first = first;
        this.members = members.toArray(Declaration[]::new);
        this.workers = workers;
        members.forEach(Declaration::forgetObjects);
        subscriptions = members.stream()
                .flatMap(member -> member.subscriptions.stream())
                .distinct()
                .toArray(EntitySubscription[]::new);
        check = new WriteCheck(members, data);
        times = new TaskTimes(members.size());
        failures = new Throwable[members.size()];
    }

    int size() {
        return members.length;
    }

    /** Call for each of its systems in turn, enabled or not, by its index in the world. The first call may run them all. */
    void run(int index) {
        int member = index - first;
        if (member == 0) {
            begin();
        }
        if (!shared) {
            runLoop(member, 1);
            if (checking) {
                check.after(members[member]);
            }
        } else if (member == 0) {
            runLoop(0, members.length);
        }
        if (member == members.length - 1) {
            Throwable thrown = null;
            for (Throwable failure : failures) {
                thrown = failure == null ? thrown : Failures.merge(thrown, failure);
            }
            Failures.throwIfAny(thrown);
        }
    }

    /** Mends a clock's readings, which give all of a shared run to the first system. */
    void apportion(long[] readings, int beforeFirstSystem) {
        if (shared) {
            times.apportion(readings, beforeFirstSystem + first);
        }
    }

    private void begin() {
        workers.finish();
        Arrays.fill(failures, null);
        // Artemis rebuilds a list when it is first read, and two systems may have the same.
        for (EntitySubscription subscription : subscriptions) {
            subscription.getEntities();
        }
        checking = check.begin();
        shared = !checking && workers.count() > 1 && times.areWorthSharing();
    }

    private void runLoop(int from, int count) {
        firstOfLoop = from;
        Guard.of(workers).setInStage(true);
        try {
            workers.run(count, 1, task);
        } finally {
            Guard.of(workers).setInStage(false);
        }
    }

    private void runMember(int worker, int item, int end) {
        int member = firstOfLoop + item;
        times.start(member);
        try {
            if (members[member].system.isEnabled()) {
                members[member].system.process();
            }
        } catch (Throwable e) {
            failures[member] = e;
        }
        times.stop(member);
    }
}
