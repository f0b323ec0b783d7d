package quiver.hunt.play;

import java.util.Arrays;
import java.util.List;
import quiver.hunt.Death;
import quiver.hunt.Deed;
import quiver.hunt.Hero;
import quiver.hunt.Hunt;
import quiver.hunt.Report;
import quiver.projectiles.Landing;
import quiver.render.Batch;
import quiver.render.TextPen;
import quiver.render.atlas.Colours;

/** The last few things that the player was told. Lines are constants, and a repeat is counted, so it makes no garbage. */
final class MessageLog {
    static final int PLAIN = 0xFFE8E0D0;
    static final int GOOD = 0xFFA8E070;
    static final int BAD = 0xFFFF8070;

    private static final int BACKING = 0xB0100C18;
    private static final int LINES = 5;

    private final String[] texts = new String[LINES];
    private final int[] colours = new int[LINES];
    private final int[] times = new int[LINES];
    private int size;

    void add(String text, int colour) {
        if (size > 0 && texts[0].equals(text)) {
            times[0]++;
            return;
        }
        System.arraycopy(texts, 0, texts, 1, LINES - 1);
        System.arraycopy(colours, 0, colours, 1, LINES - 1);
        System.arraycopy(times, 0, times, 1, LINES - 1);
        texts[0] = text;
        colours[0] = colour;
        times[0] = 1;
        size = Math.min(size + 1, LINES);
    }

    /** Tells of what happens to a level's hero. */
    void follow(Hunt level) {
        Hero hero = level.hero();
        level.world().events(Death.class).subscribe(death -> {
            if (death.killer == hero.entity()) {
                add("The goblin falls.", GOOD);
            }
        });
        level.world().events(Landing.class).subscribe(landing -> {
            if (landing.shooter == hero.entity() && landing.broke && landing.cause != Landing.Cause.ENTITY) {
                add("Your arrow is lost.", PLAIN);
            }
        });
        level.world().events(Report.class).subscribe(report -> {
            if (report.entity == hero.entity()) {
                tell(report.deed);
            } else if (report.cause == hero.entity()) {
                add("You wound the goblin.", GOOD);
            }
        });
    }

    /** Draws upwards from a bottom left corner, older lines fainter. */
    void draw(Batch screen, TextPen pen, float left, float bottom) {
        for (int age = 0; age < size; age++) {
            int countWidth = times[age] == 1 ? 0 : " x".length() + 1 + (int) Math.log10(times[age]);
            screen.fill(
                    0,
                    bottom - (age + 1) * pen.lineHeight(),
                    2 * left + pen.width(texts[age]) + countWidth * pen.advance(),
                    pen.lineHeight(),
                    BACKING);
            pen.colour(Colours.faded(colours[age], 1 - 0.15f * age))
                    .at(left, bottom - (age + 1) * pen.lineHeight())
                    .print(texts[age]);
            if (times[age] > 1) {
                pen.print(" x").print(times[age]);
            }
        }
    }

    List<String> lines() {
        return List.of(Arrays.copyOf(texts, size));
    }

    private void tell(Deed deed) {
        switch (deed) {
            case SHOT -> {}
            case HURT -> add("An arrow hits you!", BAD);
            case OPENED_DOOR -> add("You open the door.", PLAIN);
            case CLOSED_DOOR -> add("You close the door.", PLAIN);
            case PICKED_UP_ARROW -> add("You pick up an arrow.", GOOD);
            case FELL -> add("You fall, and wake some time later.", BAD);
            case WENT_DOWN -> add("You go down the stairs.", PLAIN);
            case WENT_UP -> add("You climb the stairs.", PLAIN);
            case REGENERATED -> add("The world is made anew.", PLAIN);
            case NO_ARROWS -> add("Your quiver is empty. Walk over arrows to pick them up.", BAD);
            case NO_TARGET -> add("There is nothing to shoot at.", PLAIN);
            case NO_DOOR -> add("There is no door next to you.", PLAIN);
            case DOOR_BLOCKED -> add("Something is in the doorway.", PLAIN);
            case NO_WAY -> add("You see no way there.", PLAIN);
            case NO_STAIRS -> add("There are no stairs here.", PLAIN);
            case FIXED_MAP -> add("This map comes from a file, so it stays as it is.", PLAIN);
        }
    }
}
