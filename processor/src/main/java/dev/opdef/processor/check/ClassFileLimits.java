package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Checks generated code against the JVM's limits, so that the error names the declaration. */
public final class ClassFileLimits {
  /** How many words the parameters of a method may take. */
  public static final int MAX_SLOTS = 255;

  /** The most bytes of one string or method, and the most constants of one class. */
  private static final int MAX_SIZE = 65_535;

  /** A source this short is far from that, however dense its code. */
  private static final int SHORT_SOURCE = 20_000;

  private final List<TypeElement> origins;
  private final Reporter reporter;

  private ClassFileLimits(List<TypeElement> origins, Reporter reporter) {
    this.origins = origins;
    this.reporter = reporter;
  }

  /** Reports each limit that a class passes, whose source has some length and some origins. */
  public static void check(
      TypeSpec type, int sourceLength, List<TypeElement> origins, Reporter reporter) {
    ClassFileLimits limits = new ClassFileLimits(origins, reporter);
    List<TypeSpec> classes = withNested(type).toList();
    classes.forEach(each -> each.methodSpecs().forEach(limits::checkSlots));
    if (sourceLength > SHORT_SOURCE) {
      classes.forEach(limits::checkSizes);
    }
  }

  private static Stream<TypeSpec> withNested(TypeSpec type) {
    return Stream.concat(
        Stream.of(type), type.typeSpecs().stream().flatMap(ClassFileLimits::withNested));
  }

  private void checkSlots(MethodSpec method) {
    int slots =
        method.parameters().stream()
                .mapToInt(
                    each -> List.of(TypeName.LONG, TypeName.DOUBLE).contains(each.type()) ? 2 : 1)
                .sum()
            + (method.modifiers().contains(Modifier.STATIC) ? 0 : 1);
    if (slots > MAX_SLOTS) {
      report(
          true,
          originOf(method),
          String.format(
              "a method that makes it would take more than the JVM's limit of %s parameter slots, where a long or a double takes two and a builder one; gather members in a List",
              MAX_SLOTS));
    }
  }

  private void checkSizes(TypeSpec type) {
    CodeSize whole = new CodeSize();
    TypeElement first = origins.get(0);
    type.annotations().forEach(annotation -> whole.add(annotation.toString()));
    int initializer =
        type.fieldSpecs().stream()
            .mapToInt(field -> whole.add(field.name() + " " + field.initializer()))
            .sum();
    checkEstimate(
        initializer,
        first,
        "bytes of code to describe its members, traits and defaults",
        "make it smaller");
    for (MethodSpec method : type.methodSpecs()) {
      int bytes = whole.add(method.code().toString());
      checkEstimate(bytes, first, "bytes of code in " + method.name() + "()", "make it smaller");
    }
    int constants = whole.constants() + 2 * (type.methodSpecs().size() + type.typeSpecs().size());
    checkEstimate(
        constants,
        first,
        "constants in " + type.name(),
        "split the declarations among instruction sets or jars");
    if (!whole.strings().stream().allMatch(ClassFileLimits::fitsAConstant)) {
      report(
          true,
          first,
          "a summary, an example or a family's Javadoc is longer than the JVM's limit of "
              + MAX_SIZE
              + " bytes for a string; shorten it");
    }
  }

  /** Only the compiler knows the exact size, so one that is near the limit is left to it. */
  private void checkEstimate(int estimate, TypeElement origin, String what, String fix) {
    if (estimate > MAX_SIZE * 3 / 4) {
      report(
          estimate > MAX_SIZE * 3 / 2,
          origin,
          String.format(
              "it takes about %s %s, and the JVM's limit is %s; %s",
              estimate / 1000 * 1000, what, MAX_SIZE, fix));
    }
  }

  private static boolean fitsAConstant(String text) {
    try (DataOutputStream out = new DataOutputStream(OutputStream.nullOutputStream())) {
      out.writeUTF(text);
      // javac draws the line one character sooner than the class file does.
      return text.length() < MAX_SIZE;
    } catch (IOException tooLong) {
      return false;
    }
  }

  /** A method of a dialect's builder or factory returns the declaration that it is written for. */
  private TypeElement originOf(MethodSpec method) {
    return origins.stream()
        .filter(origin -> ClassName.get(origin).equals(method.returnType()))
        .findFirst()
        .orElse(origins.get(0));
  }

  private void report(boolean fatal, TypeElement origin, String problem) {
    reporter.beginWith(origin);
    reporter.report(
        fatal,
        Mistake.TOO_LARGE,
        Place.of(origin),
        origin.getSimpleName() + (fatal ? " is too large: " : " may be too large: ") + problem);
  }
}
