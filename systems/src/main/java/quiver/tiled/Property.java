package quiver.tiled;

import java.nio.file.Path;
import java.util.List;

/**
 * One custom property. Its value converts on request, whatever type it was given in the editor, so text that spells a
 * number is a number too. A value that does not convert throws a {@link TiledException} with its file and line.
 *
 * <p>Immutable. Converting allocates, so copy what a game needs in its frames into components.
 */
public final class Property {
    private final String type;
    private final String customType;
    private final Node value;
    private final CustomProperties members;
    private final List<Property> items;

    private Property(String type, String customType, Node value, CustomProperties members, List<Property> items) {
        this.type = type;
        this.customType = customType;
        this.value = value;
        this.members = members;
        this.items = items;
    }

    /** From an entry that has a type and a value. */
    static Property declared(String name, Node entry) {
        Node value = entry.has("value") ? entry.get("value").renamed(name) : Node.ofText(name, entry.origin, "");
        Property bare = bare(value);
        CustomProperties members = entry.has("properties") ? CustomProperties.of(entry) : bare.members;
        return new Property(entry.text("type", "string"), entry.text("propertytype", ""), value, members, bare.items);
    }

    /** From a value alone, which is how JSON writes the members of a class. */
    static Property bare(Node value) {
        CustomProperties members = value.kind == Node.Kind.OBJECT ? CustomProperties.in(value) : CustomProperties.NONE;
        List<Node> entries = value.kind == Node.Kind.LIST ? value.items() : List.of();
        List<Property> items = entries.stream()
                .map(item -> item.kind == Node.Kind.OBJECT ? declared(value.name, item) : bare(item))
                .toList();
        return new Property("", "", value, members, items);
    }

    public String name() {
        return value.name;
    }

    /**
     * {@code string}, {@code int}, {@code float}, {@code bool}, {@code color}, {@code file}, {@code object},
     * {@code class} or {@code list}. It is empty where JSON leaves it out, as for the members of a class.
     */
    public String type() {
        return type;
    }

    /** The name of the class or enum, or empty. */
    public String customType() {
        return customType;
    }

    public Origin origin() {
        return value.origin;
    }

    /** False for a class and a list. */
    public boolean isSingleValue() {
        return value.kind == Node.Kind.TEXT && !type.equals("class") && !type.equals("list");
    }

    public String asString() {
        return value.asText();
    }

    /** A whole number, or the id of the object that this refers to. */
    public int asInt() {
        return asInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public int asInt(int min, int max) {
        return value.asInt(min, max);
    }

    public double asDouble() {
        return value.asDouble();
    }

    public boolean asBoolean() {
        return value.asBoolean();
    }

    /** As 0xAARRGGBB, or 0 if it is unset. */
    public int asColour() {
        return value.asColour(0);
    }

    /** Resolved against the file that the property is written in. Nothing is opened. */
    public Path asFile() {
        return value.asPath();
    }

    /** The members of a class value. Tiled writes only those that differ from the defaults of the class. */
    public CustomProperties members() {
        return members;
    }

    /** The items of a list value. */
    public List<Property> items() {
        return items;
    }

    Property over(Property inherited) {
        return new Property(type, customType, value, members.over(inherited.members), items);
    }
}
