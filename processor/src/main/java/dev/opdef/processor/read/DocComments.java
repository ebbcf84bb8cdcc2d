package dev.opdef.processor.read;

import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.javadoc.InlineTag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads doc comments the same way under every compiler, and fills in what they inherit. */
final class DocComments {
  private DocComments() {}

  /**
   * Returns an element's comment with its links and constants filled in. That of a type has what it
   * inherits too, whereas a method's waits for its {@link Hierarchy}.
   *
   * @param ownValue what a value tag without a reference stands for
   */
  static String of(Element element, String ownValue, Mirrors mirrors) {
    String written = normalize(mirrors.elements().getDocComment(element));
    String linked = new LinkTags(element, mirrors).fillIn(written);
    String doc = new ValueTags(element, ownValue, mirrors).fillIn(linked);
    if (!(element instanceof TypeElement type)) {
      return doc;
    }
    return InlineTag.replaceAll(doc, "inheritDoc", named -> inherited(type, named, mirrors));
  }

  /** Returns whether anything is written before the block tags, even if it comes to no text. */
  static boolean hasDescription(Element element, Mirrors mirrors) {
    return !DocScanner.description(normalize(mirrors.elements().getDocComment(element))).isEmpty();
  }

  /** Returns the description of the first supertype that has one, looking depth first. */
  private static String inherited(TypeElement type, String named, Mirrors mirrors) {
    for (TypeMirror supertype : type.getInterfaces()) {
      TypeElement family = Mirrors.classOf(supertype).orElse(null);
      if (family == null) {
        continue;
      }
      String own = isNamed(family, named) ? DocScanner.description(ofFamily(family, mirrors)) : "";
      String found =
          own.isEmpty() ? inherited(family, isNamed(family, named) ? "" : named, mirrors) : own;
      if (!found.isEmpty()) {
        return found;
      }
    }
    return "";
  }

  private static String ofFamily(TypeElement family, Mirrors mirrors) {
    return mirrors.inSource().test(family)
        ? mirrors.doc(family)
        : Families.recordOf(family, mirrors).map(record -> record.string("doc")).orElse("");
  }

  /** Returns the comment of the last of a method's declarations, with what it inherits. */
  static String ofMethod(List<Hierarchy.Declared> declarations) {
    Map<TypeElement, String> descriptions = new LinkedHashMap<>();
    String doc = "";
    for (Hierarchy.Declared declared : declarations) {
      // As in javadoc, a comment without a description inherits one unasked.
      String written =
          DocScanner.description(declared.doc()).isEmpty()
              ? "{@inheritDoc}\n" + declared.doc()
              : declared.doc();
      doc =
          InlineTag.replaceAll(written, "inheritDoc", named -> latest(descriptions, named)).strip();
      descriptions.put(
          (TypeElement) declared.element().getEnclosingElement(), DocScanner.description(doc));
    }
    return doc;
  }

  private static String latest(Map<TypeElement, String> descriptions, String named) {
    return descriptions.entrySet().stream()
        .filter(entry -> isNamed(entry.getKey(), named))
        .map(Map.Entry::getValue)
        .reduce("", (earlier, later) -> later);
  }

  /** Returns whether an inheriting tag may mean {@code type}: it names that one, or none. */
  private static boolean isNamed(TypeElement type, String named) {
    return named.isEmpty() || ("." + type.getQualifiedName()).endsWith("." + named);
  }

  /** Returns the comment without the space that some compilers leave at the start of each line. */
  private static String normalize(@Nullable String comment) {
    if (comment == null) {
      return "";
    }
    List<String> lines = comment.strip().lines().map(String::stripTrailing).toList();
    boolean indented =
        lines.stream().skip(1).allMatch(line -> line.isEmpty() || line.startsWith(" "));
    String text = String.join("\n", lines);
    return indented ? text.replace("\n ", "\n") : text;
  }
}
