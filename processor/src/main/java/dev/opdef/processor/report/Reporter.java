package dev.opdef.processor.report;

import dev.opdef.dsl.internal.Spelling;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Collects errors and warnings, each once however many ops inherit it, to be printed together. */
public final class Reporter {
  private record Entry(Diagnostic.Kind kind, Place place, String message) {}

  private final Predicate<Element> inSource;
  private final Set<Entry> entries = new LinkedHashSet<>();
  private @Nullable TypeElement subject;
  private int count;

  /** Makes a reporter for a compilation whose own elements {@code inSource} accepts. */
  public Reporter(Predicate<Element> inSource) {
    this.inSource = inSource;
  }

  /** Names the declaration at hand, which takes the blame for what it inherits from a jar. */
  public void beginWith(TypeElement declaration) {
    subject = declaration;
  }

  /** Records a mistake. */
  public void error(Mistake mistake, Place place, String message) {
    count++;
    add(Diagnostic.Kind.ERROR, mistake, place, message);
  }

  /**
   * Records a flaw that still yields code, unless {@code @SuppressWarnings} names its tag at the
   * place, at the declaration at hand, or around either.
   */
  public void warning(Mistake mistake, Place place, String message) {
    if (!suppresses(place.element(), mistake) && !suppresses(subject, mistake)) {
      add(Diagnostic.Kind.WARNING, mistake, place, message);
    }
  }

  /** Records a mistake that is {@code fatal} to every use of a declaration, or else warns of it. */
  public void report(boolean fatal, Mistake mistake, Place place, String message) {
    if (fatal) {
      error(mistake, place, message);
    } else {
      warning(mistake, place, message);
    }
  }

  private static boolean suppresses(@Nullable Element element, Mistake mistake) {
    if (element == null) {
      return false;
    }
    SuppressWarnings suppressed = element.getAnnotation(SuppressWarnings.class);
    return (suppressed != null && List.of(suppressed.value()).contains(mistake.tag()))
        || suppresses(element.getEnclosingElement(), mistake);
  }

  private void add(Diagnostic.Kind kind, Mistake mistake, Place place, String message) {
    String text = "[" + mistake.tag() + "] " + message;
    if (subject == null || inSource.test(place.element())) {
      entries.add(new Entry(kind, place, text));
    } else {
      String origin = "\n(inherited from " + describe(place.element()) + ")";
      entries.add(new Entry(kind, Place.of(subject), text + origin));
    }
  }

  private static String describe(Element element) {
    return element instanceof ExecutableElement
            && element.getEnclosingElement() instanceof TypeElement owner
        ? owner.getSimpleName() + "." + element.getSimpleName() + "()"
        : element.getSimpleName().toString();
  }

  /** Returns how many errors have been reported, counting repeats. */
  public int count() {
    return count;
  }

  /** Hands what is recorded to the compiler. */
  public void printTo(Messager messager) {
    for (Entry entry : entries) {
      Place place = entry.place();
      messager.printMessage(
          entry.kind(), entry.message(), place.element(), place.annotation(), place.value());
    }
    entries.clear();
  }

  /** Returns advice for an unknown name: the nearest valid one, or else all of them. */
  public static String advice(String name, Collection<String> valid) {
    return Spelling.nearest(name, valid)
        .map(nearest -> "; did you mean '" + nearest + "'?")
        .orElse(valid.isEmpty() ? "" : "; the choices are " + String.join(", ", valid));
  }
}
