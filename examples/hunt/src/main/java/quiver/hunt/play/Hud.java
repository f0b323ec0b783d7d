package quiver.hunt.play;

import quiver.hunt.Adventurer;
import quiver.hunt.Hero;
import quiver.hunt.HeroTurns;
import quiver.hunt.Things;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Batch;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.Console;
import quiver.render.TextPen;
import quiver.render.atlas.Colours;
import quiver.render.scene.RenderSystem;
import quiver.render.text.MessageLog;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** Hearts, arrows, the message log, the help line, and a cursor on the tile under the mouse. */
@SuppressWarnings("NullAway.Init")
final class Hud extends RenderSystem {
    static final int LOG_LINES = 5;

    private static final String HELP =
            "WASD walk  F shoot  E door  Space wait  Enter stairs  T turns  R remake  Wheel zoom  Click go or shoot";
    private static final String WIDEST_STANDING = "Depth 00   Slain 000   turn-based";
    private static final int PANEL = 0xE8100C18;
    private static final int LOG_BACKING = 0xB0100C18;
    private static final int FAINT = 0xFFA8A0B8;
    private static final int SPENT = 0x40FFFFFF;
    private static final float MARGIN = 8;
    private static final float ICON = 32;
    private static final float BAR = ICON + MARGIN;
    private static final float TEXT_SIZE = 2;

    private final Console logPanel = new Console(1, 1);
    private final Art art;
    private final MessageLog log;
    private final int depth;

    private Hero hero;
    private HeroTurns heroTurns;
    private Terrain terrain;
    private TileIndex tiles;

    Hud(Art art, MessageLog log, int depth) {
        this.art = art;
        this.log = log;
        this.depth = depth;
    }

    @Override
    protected void draw(Canvas canvas) {
        float width = canvas.display().width();
        TextPen pen = canvas.text().size(TEXT_SIZE).shadow(Colours.BLACK);
        drawDestination(canvas);
        drawCursor(canvas, pen);
        canvas.screen().fill(0, 0, width, BAR, PANEL);
        drawStanding(pen, width, drawBelongings(canvas.screen()));
        float helpTop = drawHelp(canvas, pen, width);
        drawLog(canvas, pen.size(TEXT_SIZE), helpTop);
    }

    /** Each line has a backing of its own length, with a cell to spare at each end. */
    private void drawLog(Canvas canvas, TextPen pen, float bottom) {
        logPanel.resize(Math.max(1, (int) (canvas.display().width() / pen.advance())), LOG_LINES);
        log.draw(logPanel, 1, 0, logPanel.columns() - 2, LOG_LINES);
        for (int y = 0; y < LOG_LINES; y++) {
            int last = logPanel.columns() - 1;
            while (last > 0 && logPanel.character(last, y) == ' ') {
                last--;
            }
            for (int x = 0; last > 0 && x <= last + 1; x++) {
                logPanel.setBackground(x, y, LOG_BACKING);
            }
        }
        canvas.draw(logPanel, 0, bottom - LOG_LINES * pen.lineHeight(), TEXT_SIZE);
    }

    private void drawDestination(Canvas canvas) {
        int tile = heroTurns.destination();
        if (tile != Tile.NONE) {
            canvas.world().draw(art.of(Cells.CURSOR), Tile.x(tile), Tile.y(tile), 1, 1, 0, 0x80FFFFFF);
        }
    }

    private void drawCursor(Canvas canvas, TextPen pen) {
        Camera camera = canvas.camera();
        int tile = camera.pick(canvas.input().mouseX(), canvas.input().mouseY(), terrain);
        int x = Tile.x(tile);
        int y = Tile.y(tile);
        if (tile != Tile.NONE && hero.explored().contains(x, y)) {
            canvas.world().draw(art.of(Cells.CURSOR), x, y, 1, 1);
            String name = nameOf(x, y);
            pen.colour(Narrator.PLAIN)
                    .at(camera.screenX(x + 0.5f) - pen.width(name) / 2, camera.screenY(y) - pen.lineHeight())
                    .print(name);
        }
    }

    private String nameOf(int x, int y) {
        boolean inView = hero.party().view().contains(x, y);
        if (inView && tiles.isOccupied(x, y, Kinds.CREATURE)) {
            return Tile.of(x, y) == hero.tile() ? "you" : "goblin";
        }
        if (inView && tiles.isOccupied(x, y, Things.LYING_ARROW)) {
            return "arrow";
        }
        if (tiles.isOccupied(x, y, Things.STUMP | Things.ROCK)) {
            return tiles.isOccupied(x, y, Things.STUMP) ? "stump" : "rock";
        }
        return terrain.get(x, y).name();
    }

    /** Returns where the icons end. */
    private float drawBelongings(Batch screen) {
        Adventurer adventurer = hero.adventurer();
        float x = MARGIN;
        for (int heart = 0; heart < Adventurer.FULL_HEALTH; heart++, x += ICON * 7 / 8) {
            screen.draw(
                    art.of(heart < adventurer.health ? Cells.HEART_FULL : Cells.HEART_EMPTY),
                    x,
                    MARGIN / 2,
                    ICON,
                    ICON);
        }
        x += 2 * MARGIN;
        screen.draw(art.of(Cells.QUIVER), x, MARGIN / 2, ICON, ICON);
        x += ICON;
        for (int arrow = 0; arrow < Adventurer.FULL_QUIVER; arrow++, x += ICON * 3 / 8) {
            screen.draw(
                    art.of(Cells.ARROW_LYING),
                    x,
                    MARGIN / 2,
                    ICON,
                    ICON,
                    0,
                    arrow < adventurer.arrows ? Colours.WHITE : SPENT);
        }
        return x + ICON;
    }

    private void drawStanding(TextPen pen, float width, float leftmost) {
        String pace = heroTurns.isTurnBased() ? "turn-based" : "real time";
        if (leftmost + pen.width(WIDEST_STANDING) > width) {
            pen.size(TEXT_SIZE / 2);
        }
        pen.at(Math.max(width - MARGIN - pen.width(WIDEST_STANDING), leftmost), (BAR - pen.lineHeight()) / 2);
        pen.colour(FAINT).print("Depth ").colour(Narrator.PLAIN).print(depth);
        pen.colour(FAINT).print("   Slain ").colour(Narrator.PLAIN).print(hero.adventurer().kills);
        pen.colour(FAINT).print("   ").print(pace);
    }

    /** Returns the top of the line, which shrinks to fit a narrow window. */
    private static float drawHelp(Canvas canvas, TextPen pen, float width) {
        if (pen.size(TEXT_SIZE).width(HELP) > width - 2 * MARGIN) {
            pen.size(TEXT_SIZE / 2);
        }
        float height = pen.lineHeight() + MARGIN;
        float top = canvas.display().height() - height;
        canvas.screen().fill(0, top, width, height, PANEL);
        pen.colour(FAINT)
                .at(Math.max((width - pen.width(HELP)) / 2, MARGIN), top + MARGIN / 2)
                .print(HELP);
        return top;
    }
}
