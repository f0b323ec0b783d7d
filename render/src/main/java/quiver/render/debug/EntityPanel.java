package quiver.render.debug;

import java.util.ArrayList;
import java.util.List;
import quiver.inspect.Detail;
import quiver.render.Canvas;
import quiver.render.TextPen;
import quiver.render.atlas.Colours;

/** Lays out an entity's fields under their groups, in as many columns as they need, on the side away from the mouse. */
final class EntityPanel {
    private static final int BACKGROUND = 0xE8101018;
    private static final int GROUP = 0xFF58A8FF;
    private static final int NAME = 0xFFA0A0B0;
    private static final int VALUE = 0xFFF0F0F0;
    private static final float PADDING = 4;

    /** A longer line goes on in the next. */
    private static final int MAX_CHARACTERS = 46;

    private static final String INDENT = "   ";

    float textSize = 1;

    private final List<Row> rows = new ArrayList<>();

    private record Row(int colour, String label, String value) {}

    void show(String title, List<Detail> details) {
        rows.clear();
        rows.add(new Row(EntityOverlay.COLOUR, title, ""));
        String group = null;
        for (Detail detail : details) {
            if (!detail.group().equals(group)) {
                group = detail.group();
                rows.add(new Row(GROUP, group, ""));
            }
            if (!detail.name().isEmpty()) {
                addField(" " + detail.name() + " ", detail.value());
            }
        }
    }

    void draw(Canvas canvas, float mouseX) {
        TextPen pen = canvas.text().size(textSize).shadow(Colours.TRANSPARENT);
        float screenWidth = canvas.display().width();
        int perColumn = Math.max(1, (int) ((canvas.display().height() - 2 * PADDING) / pen.lineHeight()));
        float width = 0;
        int shown = 0;
        for (; shown < rows.size(); shown = Math.min(shown + perColumn, rows.size())) {
            float column = widthOfColumn(pen, shown, perColumn);
            if (shown > 0 && width + column > screenWidth) {
                break;
            }
            width += column;
        }
        float left = mouseX < width && mouseX < screenWidth / 2 ? Math.max(0, screenWidth - width) : 0;
        canvas.screen().fill(left, 0, width, Math.min(perColumn, shown) * pen.lineHeight() + 2 * PADDING, BACKGROUND);
        for (int i = 0; i < shown; i++) {
            if (i % perColumn == 0) {
                pen.at(left + PADDING, PADDING);
                left += widthOfColumn(pen, i, perColumn);
            }
            Row row = rows.get(i);
            if (i == shown - 1 && shown < rows.size()) {
                pen.colour(EntityOverlay.COLOUR).print(rows.size() - i).print(" more");
            } else {
                pen.colour(row.colour)
                        .print(row.label)
                        .colour(VALUE)
                        .print(row.value)
                        .newLine();
            }
        }
        pen.colour(Colours.WHITE).size(1);
    }

    private void addField(String label, String value) {
        int start = 0;
        do {
            int room = Math.max(1, MAX_CHARACTERS - label.length());
            int end = value.codePointCount(start, value.length()) <= room
                    ? value.length()
                    : value.offsetByCodePoints(start, room);
            int afterSpace = value.lastIndexOf(' ', end - 1) + 1;
            end = end < value.length() && afterSpace > start ? afterSpace : end;
            rows.add(new Row(NAME, label, value.substring(start, end)));
            label = INDENT;
            start = end;
        } while (start < value.length());
    }

    private float widthOfColumn(TextPen pen, int first, int count) {
        float width = 0;
        for (int i = first; i < Math.min(first + count, rows.size()); i++) {
            width = Math.max(width, pen.width(rows.get(i).label) + pen.width(rows.get(i).value));
        }
        return width + 2 * PADDING;
    }
}
