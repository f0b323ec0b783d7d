package quiver;

import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.JavaTypeVariable;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What a game can name: the public and protected types and members outside the internal packages, one a line. */
final class PublicApi {
    private static final List<JavaModifier> SHOWN =
            List.of(JavaModifier.PROTECTED, JavaModifier.ABSTRACT, JavaModifier.STATIC, JavaModifier.FINAL);

    private PublicApi() {}

    static boolean includes(JavaClass type) {
        return !type.getName().startsWith("quiver.internal.")
                && isVisible(type.getModifiers())
                && type.getEnclosingClass().map(PublicApi::includes).orElse(true);
    }

    /** The lines of all the types, without the commonest package names. */
    static List<String> listingOf(JavaClasses code) {
        return code.stream()
                .filter(PublicApi::includes)
                .sorted(Comparator.comparing(JavaClass::getName))
                .flatMap(type -> linesOf(type).stream())
                .map(line -> line.replaceAll("java\\.(lang|util)\\.(?=[A-Z])", ""))
                .toList();
    }

    /** The type's own line, and then its members, with those that it inherits from a class that is no API. */
    static List<String> linesOf(JavaClass type) {
        Stream<String> members = Stream.concat(
                        Stream.of(type), type.getAllRawSuperclasses().stream().takeWhile(PublicApi::isHidden))
                .flatMap(owner -> owner.getMembers().stream())
                .filter(member -> isVisible(member.getModifiers())
                        && !member.getModifiers().contains(JavaModifier.SYNTHETIC))
                .filter(member -> !(member instanceof JavaConstructor)
                        || member.getOwner().equals(type))
                .map(member -> type.getName() + "#" + describe(member) + modifiers(member.getModifiers()))
                .distinct()
                .sorted();
        return Stream.concat(Stream.of(describe(type)), members).toList();
    }

    private static String describe(JavaClass type) {
        List<JavaType> parents = Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                .filter(parent -> !parent.toErasure().isEquivalentTo(Object.class) && !isHidden(parent.toErasure()))
                .toList();
        return type.getName()
                + variables(type.getTypeParameters())
                + (type.isInterface() ? " interface" : " class")
                + names(" extends ", parents)
                + modifiers(type.getModifiers());
    }

    private static String describe(JavaMember member) {
        if (member instanceof JavaField field) {
            return field.getName() + ": " + nameOf(field.getType());
        }
        JavaCodeUnit code = (JavaCodeUnit) member;
        return code.getName() + variables(code.getTypeParameters()) + "(" + names("", code.getParameterTypes()) + ")"
                + (code.isConstructor() ? "" : ": " + nameOf(code.getReturnType()))
                + names(" throws ", code.getExceptionTypes());
    }

    private static String variables(List<? extends JavaTypeVariable<?>> variables) {
        return variables.isEmpty()
                ? ""
                : variables.stream()
                        .map(variable -> variable.getName()
                                + names(" extends ", variable.getBounds()).replaceAll(" extends java.lang.Object$", ""))
                        .collect(joining(", ", "<", ">"));
    }

    private static String names(String prefix, Collection<? extends JavaType> types) {
        return types.isEmpty() ? "" : types.stream().map(PublicApi::nameOf).collect(joining(", ", prefix, ""));
    }

    private static String nameOf(JavaType type) {
        return type instanceof JavaClass array && array.isArray()
                ? nameOf(array.getComponentType()) + "[]"
                : type.getName();
    }

    private static String modifiers(Set<JavaModifier> modifiers) {
        return SHOWN.stream()
                .filter(modifiers::contains)
                .map(modifier -> " " + modifier.name().toLowerCase(Locale.ROOT))
                .collect(joining());
    }

    private static boolean isHidden(JavaClass type) {
        return type.getName().startsWith("quiver.") && !isVisible(type.getModifiers());
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }
}
