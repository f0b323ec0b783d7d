package quiver.adoption.stock;

import com.artemis.Component;

/** A bomb that is still to go off. */
public final class Fuse extends Component {
    public int millis;
}
