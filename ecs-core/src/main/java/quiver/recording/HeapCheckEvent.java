package quiver.recording;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

@Name("quiver.HeapCheck")
@Label("Heap Check")
@Description("A collection forced to weigh the live heap, which is the profiler's doing and not the game's")
@Category("Quiver")
@StackTrace(false)
final class HeapCheckEvent extends Event {
    void collect() {
        begin();
        System.gc();
        end();
        commit();
    }
}
