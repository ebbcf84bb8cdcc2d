package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.text.Text;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.DefaultModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Checks the text of a {@code @Default} against its member's Java type. */
final class DefaultReader {
  private static final Map<TypeName, Function<String, Object>> CONSTANTS =
      Map.of(
          TypeName.BOOLEAN.box(),
          DefaultReader::parseBoolean,
          TypeName.BYTE.box(),
          Byte::valueOf,
          TypeName.SHORT.box(),
          Short::valueOf,
          TypeName.INT.box(),
          Integer::valueOf,
          TypeName.LONG.box(),
          Long::valueOf,
          TypeName.FLOAT.box(),
          Float::valueOf,
          TypeName.DOUBLE.box(),
          Double::valueOf,
          ClassName.get(BigInteger.class),
          BigInteger::new,
          ClassName.get(String.class),
          text -> text);

  private final Mirrors mirrors;

  DefaultReader(Mirrors mirrors) {
    this.mirrors = mirrors;
  }

  DefaultModel read(Applied applied, TypeMirror type) {
    String text = applied.string("value");
    return new DefaultModel(
        text, value(text, type, applied.place("value")), applied.flag("stored"));
  }

  private Argument value(String text, TypeMirror type, Place place) {
    Optional<TypeMirror> element =
        Mirrors.argumentOf(type, List.class).or(() -> Mirrors.argumentOf(type, Set.class));
    if (element.isPresent()) {
      List<Argument> values =
          elementsOf(text, element.get()).stream()
              .map(part -> value(part.strip(), element.get(), place))
              .toList();
      return Mirrors.argumentOf(type, Set.class).isPresent()
          ? new Argument.SetOf(values.stream().distinct().toList())
          : new Argument.ListOf(values);
    }
    TypeElement named = Mirrors.classOf(type).orElse(null);
    boolean isType = mirrors.extendsClass(type, Ir.TYPE);
    if (named != null && (isType || mirrors.extendsClass(type, Ir.ATTRIBUTE))) {
      if (hasConstant(named, text)) {
        return new Argument.EnumConstant(ClassName.get(named), text);
      }
      checkParsed(text, named, isType, place);
      return new Argument.Parsed(ClassName.get(named), isType, text);
    }
    if (named != null && named.getKind() == ElementKind.ENUM) {
      return enumConstant(text, named, place);
    }
    try {
      Function<String, Object> parse = CONSTANTS.get(TypeName.get(type).box());
      if (parse != null) {
        Object value = parse.apply(text);
        if (value.toString().endsWith("Infinity") && !text.contains("Infinity")) {
          mirrors
              .reporter()
              .warning(
                  Mistake.BAD_DEFAULT,
                  place,
                  "'" + text + "' is so large that it becomes " + value);
        }
        if (value instanceof String && text.matches("(?s)\".*\"")) {
          mirrors
              .reporter()
              .warning(
                  Mistake.BAD_DEFAULT,
                  place,
                  "the quotes of " + text + " become part of the string; leave them out");
        }
        return new Argument.Constant(value);
      }
      mirrors.error(
          Mistake.BAD_DEFAULT,
          place,
          "a " + Mirrors.shown(TypeName.get(type)) + " cannot have a default");
    } catch (IllegalArgumentException e) {
      mirrors.error(
          Mistake.BAD_DEFAULT, place, "'" + text + "' is no " + Mirrors.shown(TypeName.get(type)));
    }
    return new Argument.Constant(text);
  }

  /** A dialect's type or attribute has no text without a context, so it goes by a constant. */
  private boolean hasConstant(TypeElement type, String name) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> field.getSimpleName().contentEquals(name))
        .filter(field -> field.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC)))
        .anyMatch(field -> mirrors.extendsClass(field.asType(), ClassName.get(type)));
  }

  /** Splits a list at its commas, but for those inside a type or an attribute. */
  private List<String> elementsOf(String text, TypeMirror element) {
    if (mirrors.extendsClass(element, Ir.TYPE) || mirrors.extendsClass(element, Ir.ATTRIBUTE)) {
      try {
        ArrayAttribute array = (ArrayAttribute) Text.parseAttribute("[" + text + "]");
        return array.elements().stream().map(Text::of).toList();
      } catch (DiagnosticException malformed) {
        // It is reported as one element.
        return List.of(text);
      }
    }
    return text.isBlank() ? List.of() : List.of(text.split(",", -1));
  }

  private void checkParsed(String text, TypeElement wanted, boolean isType, Place place) {
    try {
      Object value = isType ? Text.parseType(text) : Text.parseAttribute(text);
      ClassName found =
          ClassName.get(
              value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass());
      if (!mirrors.extendsClass(found, ClassName.get(wanted))) {
        mirrors.error(
            Mistake.BAD_DEFAULT,
            place,
            String.format(
                "'%s' is no %s; it reads as %s", text, wanted.getSimpleName(), found.simpleName()));
      }
    } catch (DiagnosticException e) {
      mirrors.error(
          Mistake.BAD_DEFAULT,
          place,
          String.format(
              "'%s' is no builtin %s: %s",
              text, isType ? "type" : "attribute", e.diagnostics().get(0).message()));
    }
  }

  private Argument enumConstant(String text, TypeElement type, Place place) {
    List<String> constants =
        type.getEnclosedElements().stream()
            .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT)
            .map(each -> each.getSimpleName().toString())
            .toList();
    if (!constants.contains(text)) {
      mirrors.error(
          Mistake.BAD_DEFAULT,
          place,
          type.getSimpleName()
              + " has no constant '"
              + text
              + "'"
              + Reporter.advice(text, constants));
    }
    return new Argument.EnumConstant(ClassName.get(type), text);
  }

  private static boolean parseBoolean(String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw new IllegalArgumentException(text);
    }
    return text.equals("true");
  }
}
