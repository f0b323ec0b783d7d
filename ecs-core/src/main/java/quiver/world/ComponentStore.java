package quiver.world;

import com.artemis.Component;
import com.artemis.ComponentManager;
import com.artemis.ComponentType;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.Bag;

/** Artemis' component manager, with the components of a type in reach, so that a table's rows can share one marker. */
@SkipWire
final class ComponentStore extends ComponentManager {
    ComponentStore(int capacity) {
        super(capacity);
    }

    /** By entity. */
    Bag<Component> componentsOf(ComponentType type) {
        return getComponentsByType(type);
    }
}
