package quiver.recording;

import jdk.jfr.Label;
import jdk.jfr.Name;
import quiver.stats.SystemLabel;

@Name("quiver.System")
@Label("System")
final class SystemEvent extends FramePartEvent {
    @Label("Name")
    final String name;

    @Label("Group")
    final String group;

    @Label("Debug Only")
    final boolean debugOnly;

    SystemEvent(SystemLabel label) {
        name = label.name();
        group = label.group();
        debugOnly = label.debugOnly();
    }
}
