package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.internal.ClassFile;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * Puts the members of a type in the order of its source. A class file keeps that order and javac
 * passes it on, but ecj sorts by name.
 */
final class SourceOrder {
  private SourceOrder() {}

  /** Returns the instance methods of an interface. */
  static List<ExecutableElement> methods(TypeElement type, Mirrors mirrors) {
    List<ExecutableElement> methods = Families.instanceMethods(type);
    Optional<Applied> recorded = Families.recordOf(type, mirrors);
    if (recorded.isPresent()) {
      return sorted(methods, recorded.get().strings("methods"));
    }
    if (isKept(type, mirrors) || methods.stream().filter(Families::isDeclaring).count() < 2) {
      return methods;
    }
    Optional<List<ExecutableElement>> sorted =
        asCompiled(methods, type, ClassFile::methods, mirrors);
    if (sorted.isEmpty()) {
      mirrors.error(
          Mistake.UNKNOWN_ORDER,
          Place.of(type),
          String.format(
              "this compiler does not tell the order of the members of %s; compile that with the"
                  + " opdef processor, or put its jar on the class path",
              type.getSimpleName()));
    }
    return sorted.orElse(methods);
  }

  /** Returns an enum's constants. Their numbers do not rest on this order; descriptions do. */
  static List<VariableElement> constants(TypeElement type, Mirrors mirrors) {
    List<VariableElement> constants =
        ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
            .filter(field -> field.getKind() == ElementKind.ENUM_CONSTANT)
            .toList();
    return isKept(type, mirrors)
        ? constants
        : asCompiled(constants, type, ClassFile::fields, mirrors).orElse(constants);
  }

  private static boolean isKept(TypeElement type, Mirrors mirrors) {
    return mirrors.files().isJavac() || mirrors.inSource().test(type);
  }

  private static <E extends Element> Optional<List<E>> asCompiled(
      List<E> members,
      TypeElement type,
      Function<ClassFile, List<ClassFile.Member>> compiled,
      Mirrors mirrors) {
    return mirrors
        .files()
        .classFile(ClassName.get(type))
        .map(compiled)
        .map(order -> sorted(members, order.stream().map(ClassFile.Member::name).toList()));
  }

  /** Returns members in the order in which their names are listed. */
  private static <E extends Element> List<E> sorted(List<E> members, List<String> order) {
    return members.stream()
        .sorted(Comparator.comparingInt(each -> order.indexOf(each.getSimpleName().toString())))
        .toList();
  }
}
