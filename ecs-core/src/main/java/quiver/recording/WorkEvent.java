package quiver.recording;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

@Name("quiver.Work")
@Label("Work")
@Description("A worker's help with a parallel loop, which the world's thread reports after the frame")
@Category("Quiver")
@StackTrace(false)
final class WorkEvent extends Event {
    @Label("Worker")
    final Thread worker;

    @Label("Age")
    @Description("How long before this event the work began")
    @Timespan
    long age;

    @Label("Length")
    @Timespan
    long length;

    WorkEvent(Thread worker) {
        this.worker = worker;
    }
}
