package dev.opdef.processor;

import dev.opdef.processor.read.OwnAnnotations;
import dev.opdef.processor.read.RewriteReader;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * The sources of a compilation, as the rounds bring them. Elements do not outlive their round, so
 * they are kept by name.
 */
final class Inputs {
  private final Elements elements;
  private final Set<String> roots = new HashSet<>();
  private final Set<String> unread = new TreeSet<>();
  private @Nullable String waitingPackage;

  Inputs(Elements elements) {
    this.elements = elements;
  }

  /** Takes in a root element that the user or another processor wrote. */
  void add(Element root) {
    roots.add(key(root));
    if (root instanceof TypeElement type) {
      addUnread(type);
    } else if (root instanceof PackageElement) {
      noteAnnotations(root);
    }
  }

  private void addUnread(TypeElement type) {
    if (type.getKind() == ElementKind.INTERFACE
        || !type.getAnnotationMirrors().isEmpty()
        || !RewriteReader.methodsOf(type).isEmpty()) {
      unread.add(type.getQualifiedName().toString());
    }
    Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
        .forEach(this::noteAnnotations);
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addUnread);
  }

  private void noteAnnotations(Element element) {
    if (waitingPackage == null && OwnAnnotations.on(element).anyMatch(OwnAnnotations::isOwn)) {
      waitingPackage = elements.getPackageOf(element).getQualifiedName().toString();
    }
  }

  /** Returns the package of a use of the language that has not been read, if there is one. */
  Optional<String> waitingPackage() {
    return Optional.ofNullable(waitingPackage);
  }

  /** Returns the types that have come since {@link #markRead}, sorted by name. */
  List<TypeElement> unread() {
    return unread.stream().map(elements::getTypeElement).filter(Objects::nonNull).toList();
  }

  void markRead() {
    unread.clear();
    waitingPackage = null;
  }

  /** Returns whether an element is being compiled, and does not come from a class file. */
  boolean contains(Element element) {
    Element top = element;
    while (top.getKind() != ElementKind.MODULE
        && !(top instanceof PackageElement)
        && !(top.getEnclosingElement() instanceof PackageElement)) {
      top = Objects.requireNonNull(top.getEnclosingElement());
    }
    return roots.contains(key(top));
  }

  private static String key(Element root) {
    return root.getKind() + " " + ((QualifiedNameable) root).getQualifiedName();
  }
}
