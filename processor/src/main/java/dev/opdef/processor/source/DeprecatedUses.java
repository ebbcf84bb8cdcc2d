package dev.opdef.processor.source;

import dev.opdef.processor.model.Deprecation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Finds the warnings of deprecation that a generated file could draw. It goes by the names in the
 * file's text, so no emitter has to keep track of what it mentions.
 */
final class DeprecatedUses {
  private static final Pattern NAME =
      Pattern.compile("(import )?(\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}.]*+)");
  private static final Pattern QUALIFIED = Pattern.compile("(?:\\p{Ll}[^.]*+\\.)++\\p{Lu}[^.]*+");

  private final Elements elements;
  private final Map<TypeElement, List<Element>> suspects = new HashMap<>();

  DeprecatedUses(Elements elements) {
    this.elements = elements;
  }

  /** Returns the names by which {@code @SuppressWarnings} knows them. */
  SortedSet<String> warnings(String packageName, Code file, VisibleClasses visible) {
    Map<String, String> imports = new HashMap<>();
    Set<String> names = new HashSet<>();
    for (Matcher found = NAME.matcher(file.bare()); found.find(); ) {
      String name = found.group(2);
      if (found.group(1) == null) {
        names.add(name);
      } else {
        imports.put(name.substring(name.lastIndexOf('.') + 1), name);
      }
    }
    Set<String> words = new HashSet<>();
    Set<TypeElement> named = new HashSet<>();
    for (String name : names) {
      List<String> parts = List.of(name.split("\\.", -1));
      words.addAll(parts);
      Optional.ofNullable(imports.get(parts.get(0)))
          .or(() -> withoutImport(packageName, name, parts.get(0)))
          .flatMap(visible::find)
          .ifPresent(named::add);
    }
    SortedSet<String> warnings = new TreeSet<>();
    named.forEach(type -> collect(type, words, warnings));
    return warnings;
  }

  private static Optional<String> withoutImport(String packageName, String name, String first) {
    Matcher qualified = QUALIFIED.matcher(name);
    if (qualified.lookingAt()) {
      return Optional.of(qualified.group());
    }
    return Optional.of(packageName.isEmpty() ? first : packageName + "." + first)
        .filter(unused -> Character.isUpperCase(first.charAt(0)));
  }

  private void collect(Element used, Set<String> words, Set<String> warnings) {
    if (elements.isDeprecated(used)) {
      warnings.add(Deprecation.isForRemoval(used) ? "removal" : "deprecation");
    }
    if (used instanceof TypeElement type) {
      for (Element member : suspectsIn(type)) {
        if (member.getKind() == ElementKind.CONSTRUCTOR
            || words.contains(member.getSimpleName().toString())) {
          collect(member, words, warnings);
        }
      }
    }
  }

  /** Returns a class's nested classes, and its deprecated members, inherited ones too. */
  private List<Element> suspectsIn(TypeElement type) {
    List<Element> found = suspects.get(type);
    if (found != null) {
      return found;
    }
    found = new ArrayList<>();
    // Generated code calls nothing deprecated of the JDK, whose names would only mislead.
    if (!type.getQualifiedName().toString().startsWith("java.")) {
      found.addAll(ElementFilter.typesIn(type.getEnclosedElements()));
      type.getEnclosedElements().stream().filter(this::isDeprecatedMember).forEach(found::add);
      List<TypeMirror> supertypes = new ArrayList<>(type.getInterfaces());
      supertypes.add(type.getSuperclass());
      for (TypeMirror supertype : supertypes) {
        if (supertype instanceof DeclaredType declared
            && declared.asElement() instanceof TypeElement parent) {
          found.addAll(ElementFilter.methodsIn(suspectsIn(parent)));
        }
      }
    }
    suspects.put(type, found);
    return found;
  }

  private boolean isDeprecatedMember(Element member) {
    return !(member instanceof TypeElement) && elements.isDeprecated(member);
  }
}
