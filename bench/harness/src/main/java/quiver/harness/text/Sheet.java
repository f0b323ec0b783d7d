package quiver.harness.text;

import java.util.List;
import java.util.stream.Collectors;

/** A table with a title and notes, which are the harness's own words and hold no outside text. Immutable. */
public record Sheet(String title, TextTable table, List<String> notes) {
    public Sheet {
        notes = List.copyOf(notes);
    }

    public String toText() {
        return table.toText() + paragraphs();
    }

    public String toMarkdown() {
        return "### " + title + "\n\n" + table.toMarkdown() + paragraphs();
    }

    /** A page that needs no other file. */
    public String toHtml() {
        return Templates.fill("text/sheet.ftlh", this);
    }

    private String paragraphs() {
        return notes.stream().map(note -> "\n" + note + "\n").collect(Collectors.joining());
    }
}
