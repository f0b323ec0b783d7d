package quiver.recording;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Timespan;

@Name("quiver.Frame")
@Label("Frame")
final class FrameEvent extends FramePartEvent {
    @Label("Step")
    @Description("The world's fixed step, which a frame must not outlast")
    @Timespan
    long step;
}
