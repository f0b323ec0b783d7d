package quiver.recording;

import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** What a frame and a system's turn in it have in common. */
@Category("Quiver")
@StackTrace(false)
abstract class FramePartEvent extends Event {
    @Label("World")
    @Description("Tells apart the worlds of one recording")
    int world;

    @Label("Frame")
    @Description("Counts from when the world began to emit events")
    long frame;

    @Label("CPU Time")
    @Timespan
    long cpuTime;

    @Label("Allocated")
    @DataAmount
    long allocated;
}
