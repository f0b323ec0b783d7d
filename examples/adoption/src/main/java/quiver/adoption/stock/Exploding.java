package quiver.adoption.stock;

import com.artemis.Component;

/** Marks a bomb whose fuse has run out. */
public final class Exploding extends Component {}
