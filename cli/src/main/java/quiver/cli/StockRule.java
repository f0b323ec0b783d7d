package quiver.cli;

import quiver.paths.MoveRule;

/** The movement rules that a command can name. */
enum StockRule {
    WALKING,
    OPENING_DOORS,
    FLYING,
    SWIMMING;

    static final class Converter extends ChoiceConverter<StockRule> {
        Converter() {
            super(StockRule.class, "a movement rule");
        }
    }

    MoveRule rule() {
        return switch (this) {
            case WALKING -> MoveRule.WALKING;
            case OPENING_DOORS -> MoveRule.OPENING_DOORS;
            case FLYING -> MoveRule.FLYING;
            case SWIMMING -> MoveRule.SWIMMING;
        };
    }
}
