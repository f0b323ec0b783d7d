package quiver.adoption.stock;

import com.artemis.Component;

/** Whatever a blast can destroy, which bombs are too. */
public final class Health extends Component {
    public int points;
}
