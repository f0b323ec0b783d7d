package quiver.adoption.stock;

import com.artemis.Component;

/** The tile that an entity is on. */
public final class Position extends Component {
    public int x;
    public int y;
}
