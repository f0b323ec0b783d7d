package quiver.render.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import quiver.render.Batch;
import quiver.render.Canvas;
import quiver.render.TextPen;
import quiver.render.atlas.Colours;
import quiver.stats.SystemLabel;

/** Lays out recent costs at the top right of the screen: a graph by group, and under it a table by system. */
final class CostPanel {
    static final int[] GROUP_COLOURS = {0xFF58A8FF, 0xFFFFA848, 0xFF70D880, 0xFFD888F0, 0xFFF0E060, 0xFF60E0D8};
    static final int GARBAGE = 0xFFFF5860;

    private static final int UPKEEP = 0xFFA0A0B0;
    private static final int BACKGROUND = 0xD8101018;
    private static final int TEXT = 0xFFF0F0F0;
    private static final int NAME_COLUMNS = 20;
    private static final int NUMBER_COLUMNS = 7;
    private static final String HEADING = "ms a picture           mean    max  bytes";
    private static final long MOST_BYTES_SHOWN = 999_999;
    private static final float PADDING = 4;
    private static final int GRAPH_LINES = 4;
    private static final int LINES_BESIDE_SYSTEMS = GRAPH_LINES + 3;

    private final RecentCosts costs;
    private final List<CostRow> groups = new ArrayList<>();
    private final List<CostRow> systems = new ArrayList<>();
    private final CostRow total;

    CostPanel(List<SystemLabel> labels, RecentCosts costs) {
        this.costs = costs;
        List<String> names = labels.stream().map(SystemLabel::group).distinct().toList();
        for (String name : names) {
            int[] members = IntStream.range(0, labels.size())
                    .filter(index -> labels.get(index).group().equals(name))
                    .toArray();
            groups.add(new CostRow(name, GROUP_COLOURS[groups.size() % GROUP_COLOURS.length], members));
        }
        for (SystemLabel label : labels) {
            String name = label.name().substring(label.name().lastIndexOf('.') + 1);
            int colour = groups.get(names.indexOf(label.group())).colour;
            systems.add(new CostRow(name.substring(0, Math.min(name.length(), NAME_COLUMNS)), colour, systems.size()));
        }
        CostRow upkeep = new CostRow("(world)", UPKEEP, labels.size());
        groups.add(upkeep);
        systems.add(upkeep);
        total = new CostRow("all", TEXT, IntStream.rangeClosed(0, labels.size()).toArray());
    }

    void draw(Canvas canvas, float textSize) {
        total.update(costs);
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).update(costs);
        }
        TextPen pen = canvas.text().size(textSize).shadow(Colours.TRANSPARENT);
        float line = pen.lineHeight();
        float width = pen.width(HEADING);
        float left = canvas.display().width() - width - PADDING;
        int room = Math.max(1, (int) ((canvas.display().height() - 2 * PADDING) / line) - LINES_BESIDE_SYSTEMS);
        float height = (Math.min(room, systems.size()) + LINES_BESIDE_SYSTEMS) * line;

        canvas.screen().fill(left - PADDING, 0, width + 2 * PADDING, height + 2 * PADDING, BACKGROUND);
        drawGraph(canvas.screen(), left, PADDING + GRAPH_LINES * line, width, GRAPH_LINES * line);
        pen.at(left, PADDING + GRAPH_LINES * line);
        for (int i = 0; i < groups.size() && pen.x() + pen.width(groups.get(i).name) <= left + width; i++) {
            pen.colour(groups.get(i).colour).print(groups.get(i).name).print(' ');
        }
        pen.newLine().colour(UPKEEP).print(HEADING).newLine();
        drawRow(pen, total);
        for (int i = 0; i < systems.size(); i++) {
            if (rankOf(i) < room) {
                CostRow row = systems.get(i);
                float share = total.meanMillis > 0 ? (float) (row.meanMillis / total.meanMillis) : 0;
                canvas.screen().fill(left, pen.y(), width * share, line - 1, Colours.faded(row.colour, 0.35f));
                drawRow(pen, row);
            }
        }
        pen.colour(Colours.WHITE).size(1);
    }

    /** The newest picture is on the right, and the costliest reaches the top. */
    private void drawGraph(Batch batch, float left, float bottom, float width, float height) {
        float barWidth = width / RecentCosts.PICTURES;
        for (int age = 0; age < costs.pictures() && total.maxMillis > 0; age++) {
            float top = bottom;
            for (int i = 0; i < groups.size(); i++) {
                float barHeight = (float) (groups.get(i).millis(costs, age) / total.maxMillis) * height;
                top -= barHeight;
                batch.fill(left + width - (age + 1) * barWidth, top, barWidth, barHeight, groups.get(i).colour);
            }
        }
    }

    private static void drawRow(TextPen pen, CostRow row) {
        pen.colour(row.colour).print(row.name);
        for (int column = row.name.length(); column < NAME_COLUMNS; column++) {
            pen.print(' ');
        }
        pen.colour(TEXT).print(row.meanMillis, 3, NUMBER_COLUMNS).print(row.maxMillis, 2, NUMBER_COLUMNS);
        pen.colour(row.bytes > 0 ? GARBAGE : UPKEEP);
        if (row.bytes <= MOST_BYTES_SHOWN) {
            pen.print((double) row.bytes, 0, NUMBER_COLUMNS);
        } else {
            pen.print((double) row.bytes / 1e6, 1, NUMBER_COLUMNS - 1).print('M');
        }
        pen.newLine();
    }

    /** How many systems cost more, with ties going to the earlier. */
    private int rankOf(int index) {
        int rank = 0;
        for (int other = 0; other < systems.size(); other++) {
            int order = Double.compare(systems.get(other).meanMillis, systems.get(index).meanMillis);
            rank += order > 0 || (order == 0 && other < index) ? 1 : 0;
        }
        return rank;
    }
}
