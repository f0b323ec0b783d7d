package quiver.lessons;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown file's links, and the anchors that GitHub gives its headings. */
final class Page extends AbstractVisitor {
    final List<String> links = new ArrayList<>();
    final Set<String> anchors = new HashSet<>();

    Page(Path file) throws IOException {
        Node document = Parser.builder().build().parse(Files.readString(file));
        document.accept(this);
    }

    @Override
    public void visit(Link link) {
        links.add(link.getDestination());
        visitChildren(link);
    }

    @Override
    public void visit(Image image) {
        links.add(image.getDestination());
    }

    @Override
    public void visit(Heading heading) {
        String title = TextContentRenderer.builder().build().render(heading).strip();
        String anchor = title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                .replace(' ', '-');
        String unique = anchor;
        for (int repeat = 1; !anchors.add(unique); repeat++) {
            unique = anchor + "-" + repeat;
        }
        visitChildren(heading);
    }
}
