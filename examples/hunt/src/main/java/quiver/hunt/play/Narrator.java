package quiver.hunt.play;

import quiver.hunt.Death;
import quiver.hunt.Deed;
import quiver.hunt.Hero;
import quiver.hunt.Hunt;
import quiver.hunt.Report;
import quiver.projectiles.Landing;
import quiver.render.text.MessageLog;

/** Tells the player what happens to the hero. Lines are constants, so it makes no garbage. */
final class Narrator {
    static final int PLAIN = 0xFFE8E0D0;
    static final int GOOD = 0xFFA8E070;
    static final int BAD = 0xFFFF8070;

    private final MessageLog log;

    Narrator(MessageLog log) {
        this.log = log;
    }

    /** Tells of what happens to a level's hero. */
    void follow(Hunt level) {
        Hero hero = level.hero();
        level.world().events(Death.class).subscribe(death -> {
            if (death.killer == hero.entity()) {
                log.add("The goblin falls.", GOOD);
            }
        });
        level.world().events(Landing.class).subscribe(landing -> {
            if (landing.shooter == hero.entity() && landing.broke && landing.cause != Landing.Cause.ENTITY) {
                log.add("Your arrow is lost.", PLAIN);
            }
        });
        level.world().events(Report.class).subscribe(report -> {
            if (report.entity == hero.entity()) {
                tell(report.deed);
            } else if (report.cause == hero.entity()) {
                log.add("You wound the goblin.", GOOD);
            }
        });
    }

    private void tell(Deed deed) {
        switch (deed) {
            case SHOT -> {}
            case HURT -> log.add("An arrow hits you!", BAD);
            case OPENED_DOOR -> log.add("You open the door.", PLAIN);
            case CLOSED_DOOR -> log.add("You close the door.", PLAIN);
            case PICKED_UP_ARROW -> log.add("You pick up an arrow.", GOOD);
            case FELL -> log.add("You fall, and wake some time later.", BAD);
            case WENT_DOWN -> log.add("You go down the stairs.", PLAIN);
            case WENT_UP -> log.add("You climb the stairs.", PLAIN);
            case REGENERATED -> log.add("The world is made anew.", PLAIN);
            case NO_ARROWS -> log.add("Your quiver is empty. Walk over arrows to pick them up.", BAD);
            case NO_TARGET -> log.add("There is nothing to shoot at.", PLAIN);
            case NO_DOOR -> log.add("There is no door next to you.", PLAIN);
            case DOOR_BLOCKED -> log.add("Something is in the doorway.", PLAIN);
            case NO_WAY -> log.add("You see no way there.", PLAIN);
            case NO_STAIRS -> log.add("There are no stairs here.", PLAIN);
            case FIXED_MAP -> log.add("This map comes from a file, so it stays as it is.", PLAIN);
        }
    }
}
