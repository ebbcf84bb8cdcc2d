package dev.opdef.processor.read;

import dev.opdef.processor.javadoc.InlineTag;
import java.util.ArrayList;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Puts the constants that the value tags of one element's comment name in their place. */
record ValueTags(Element element, String ownValue, Mirrors mirrors) {
  /** An optional format, which may be quoted, and then an optional reference. */
  private static final Pattern CONTENT =
      Pattern.compile("(?:\"([^\"]*)\"|(%\\S*))?\\s*(.*)", Pattern.DOTALL);

  /** Returns {@code doc} with each constant as text, and as its name if it cannot be found. */
  String fillIn(String doc) {
    return InlineTag.replaceAll(doc, "value", this::replacement);
  }

  private String replacement(String content) {
    Matcher parts = CONTENT.matcher(content);
    String reference = parts.matches() ? parts.group(3) : "";
    if (reference.isEmpty()) {
      return inert(ownValue);
    }
    String format = parts.group(parts.group(1) != null ? 1 : 2);
    return constant(reference)
        .map(value -> inert(format == null ? literal(value) : formatted(format, value)))
        .orElse("{@link " + reference + "}");
  }

  private Optional<Object> constant(String reference) {
    int hash = reference.indexOf('#');
    String field = reference.substring(hash + 1);
    Stream<TypeElement> owners = hash <= 0 ? around() : typesNamed(reference.substring(0, hash));
    return owners
        .flatMap(owner -> ElementFilter.fieldsIn(members(owner)).stream())
        .filter(candidate -> candidate.getSimpleName().contentEquals(field))
        .findFirst()
        .map(VariableElement::getConstantValue);
  }

  /** Returns a type's members, its own before those that they may hide. */
  private List<Element> members(TypeElement type) {
    List<Element> members = new ArrayList<>(type.getEnclosedElements());
    members.addAll(mirrors.elements().getAllMembers(type));
    return members;
  }

  /** Returns the types in whose scope the comment stands, the innermost first. */
  private Stream<TypeElement> around() {
    return Stream.iterate(element, Objects::nonNull, Element::getEnclosingElement)
        .filter(each -> each.getKind().isClass() || each.getKind().isInterface())
        .map(TypeElement.class::cast);
  }

  /** A processor cannot see imports, so the packages that one would likely name stand in. */
  private Stream<TypeElement> typesNamed(String name) {
    Stream<Element> scopes =
        Stream.<Stream<? extends Element>>of(
                around().flatMap(type -> Hierarchy.linearize(type).stream()),
                Stream.of(mirrors.elements().getPackageOf(element)),
                around()
                    .flatMap(type -> Hierarchy.linearize(type).stream())
                    .map(Element::getEnclosingElement))
            .flatMap(Function.identity());
    Stream<String> prefixes =
        Stream.concat(
            scopes.map(scope -> ((QualifiedNameable) scope).getQualifiedName() + "."),
            Stream.of("", "java.lang."));
    return prefixes
        .map(prefix -> (prefix + name).replaceFirst("^\\.", ""))
        .filter(SourceVersion::isName)
        .map(mirrors.elements()::getTypeElement)
        .filter(Objects::nonNull);
  }

  /** Returns a constant as javadoc shows it. Each compiler has its own way. */
  private static String literal(Object value) {
    if (value instanceof String) {
      return "\"" + value + "\"";
    } else if (value instanceof Character) {
      return "'" + value + "'";
    } else if (value instanceof Float number && Float.isFinite(number)) {
      return value + "f";
    }
    return value instanceof Long ? value + "L" : value.toString();
  }

  private static String formatted(String format, Object value) {
    try {
      return String.format(Locale.ROOT, format, value);
    } catch (IllegalFormatException unsuited) {
      return literal(value);
    }
  }

  /** Returns text as Javadoc in which nothing opens a tag, closes one or ends a sentence. */
  private static String inert(String text) {
    return text.codePoints()
        .mapToObj(
            next -> "&<>@{}.!?".indexOf(next) < 0 ? Character.toString(next) : "&#" + next + ";")
        .collect(Collectors.joining());
  }
}
