package crypt;

import com.artemis.Component;
import quiver.paths.MoveRule;
import quiver.tiles.Tile;

/** The components, which things.toml fills in. */
public final class Parts {
    private Parts() {}

    public static final class Thing extends Component {
        String name = "";
        Art art = Art.HERO;
        boolean opens;
    }

    public static final class Fighter extends Component {
        int health;
        int wounds;
        boolean isUndead;
        int power;
    }

    public static final class Monster extends Component {
        MoveRule moves = MoveRule.WALKING;
        boolean isBoss;
        int heroSeenAt = Tile.NONE;
    }

    /** What can be carried. With a slot, it can be equipped too. */
    public static final class Item extends Component {
        String slot = "";
        int power;
        int armour;
        int charges = 1;
    }

    /** What an item does when it is used, or a monster from afar. The range of a ball is its radius. */
    public static final class Spell extends Component {
        Magic.Shape shape = Magic.Shape.SELF;
        String says = "";
        String effect = "";
        int turns;
        int range;
        int damage;
        int healing;
        int gas;
    }
}
