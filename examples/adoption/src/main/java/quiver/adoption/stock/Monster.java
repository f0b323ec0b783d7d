package quiver.adoption.stock;

import com.artemis.Component;

/** Marks those that wander. */
public final class Monster extends Component {}
