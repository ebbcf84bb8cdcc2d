package dev.opdef.ir.spi;

import dev.opdef.ir.definition.Parameter;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parameter values of one type or attribute, as they are collected and then kept.
 *
 * @hidden
 */
public final class Parameters {
  private final ParameterizedDefinition<?> definition;
  private final @Nullable Object[] values;

  /** Starts with each parameter's default. */
  public Parameters(ParameterizedDefinition<?> definition) {
    this.definition = definition;
    values = new Object[definition.parameters().size()];
    for (Parameter<?> parameter : definition.parameters()) {
      values[parameter.index()] = initialValue(parameter);
    }
  }

  private static <J> @Nullable Object initialValue(Parameter<J> parameter) {
    J given = parameter.defaultValue();
    if (given != null) {
      return given;
    }
    return parameter.kind().isList() && !parameter.optional() ? List.of() : null;
  }

  ParameterizedDefinition<?> definition() {
    return definition;
  }

  Parameters copy() {
    Parameters copy = new Parameters(definition);
    System.arraycopy(values, 0, copy.values, 0, values.length);
    return copy;
  }

  /** Sets one value. */
  public <J> void set(Parameter<J> parameter, J value) {
    Objects.requireNonNull(value, parameter.name());
    values[parameter.index()] = kept(parameter.kind().asReadBack(value));
  }

  /** Returns an unmodifiable copy, with strings as they will be read back. */
  private static Object kept(Object value) {
    if (value instanceof List<?> list) {
      List<Object> elements = new ArrayList<>(list.size());
      for (Object element : list) {
        elements.add(element instanceof String text ? Utf8.normalized(text) : element);
      }
      return List.copyOf(elements);
    }
    if (value instanceof Set<?> set) {
      return Collections.unmodifiableSet(new TreeSet<>(set));
    }
    return value instanceof String text ? Utf8.normalized(text) : value;
  }

  /** Returns what sets one value, for a custom directive. */
  public <J> Consumer<J> setter(Parameter<J> parameter) {
    return value -> set(parameter, value);
  }

  /** Returns a value that is present. */
  @SuppressWarnings("unchecked") // Only set() stores a value, and it takes a J.
  public <J> J get(Parameter<J> parameter) {
    J value = (J) values[parameter.index()];
    if (value == null) {
      throw new NoSuchElementException("'" + parameter.name() + "' is absent");
    }
    return value;
  }

  /** Returns a value that may be absent. */
  @SuppressWarnings("unchecked") // Only set() stores a value, and it takes a J.
  public <J> Optional<J> find(Parameter<J> parameter) {
    return Optional.ofNullable((J) values[parameter.index()]);
  }

  /** Returns whether a parameter has a value other than its default. */
  public boolean isSet(Parameter<?> parameter) {
    return !Objects.equals(values[parameter.index()], initialValue(parameter));
  }

  /** Refuses a value that a decoder would take for that of an absent parameter before it. */
  public void requireEncodable(Parameter<?> parameter, Parameter<?> earlier) {
    Diagnostics.unlocated()
        .require(
            !isSet(parameter) || isSet(earlier),
            "'%s' cannot be written without '%s'",
            parameter.name(),
            earlier.name());
  }

  /** Reads one value. */
  public <J> void parse(Parser parser, Parameter<J> parameter) {
    set(parameter, parameter.kind().parse(parser));
  }

  /** Reads the type that follows an attribute, which is {@code none} if there is none. */
  public <T extends Type> void parseSelfType(
      Parser parser, Parameter<T> parameter, Class<T> typeClass) {
    Optional<Type> written = parser.selfType();
    Type type = written.orElse(NoneType.NONE);
    if (!typeClass.isInstance(type)) {
      throw parser.error(
          String.format(
              "expected ':' and a %s after '#%s.%s'%s",
              typeClass.getSimpleName(),
              definition.dialect(),
              definition.mnemonic(),
              written.isPresent() ? ", but found '" + type + "'" : ""));
    }
    set(parameter, typeClass.cast(type));
  }

  /** Writes one value that is present. */
  public <J> void print(Printer printer, Parameter<J> parameter) {
    if (printer instanceof TextPrinter text) {
      text.closeName();
    }
    parameter.kind().print(printer, get(parameter));
  }

  /**
   * Reads values in order, separated by commas. Those at the end that have defaults may be missing.
   */
  public void parseInOrder(Parser parser, Parameter<?>... parameters) {
    for (int i = 0; i < parameters.length; i++) {
      boolean needed = i < lengthWithout(parameters, Parameters::mayBeLeftOut);
      if (!needed && !(i == 0 ? parameters[0].kind().startsAt(parser) : parser.at(","))) {
        return;
      }
      if (i > 0) {
        parser.expect(",");
      }
      parse(parser, parameters[i]);
    }
  }

  /** Writes what {@link #parseInOrder} reads. */
  public void printInOrder(Printer printer, Parameter<?>... parameters) {
    int length = lengthWithout(parameters, this::isLeftOut);
    printer.list(Arrays.asList(parameters).subList(0, length), each -> print(printer, each));
  }

  private static int lengthWithout(Parameter<?>[] parameters, Predicate<Parameter<?>> trailing) {
    int length = parameters.length;
    while (length > 0 && trailing.test(parameters[length - 1])) {
      length--;
    }
    return length;
  }

  private boolean isLeftOut(Parameter<?> parameter) {
    return mayBeLeftOut(parameter) && !isSet(parameter);
  }

  private static boolean mayBeLeftOut(Parameter<?> parameter) {
    return parameter.optional() || parameter.defaultValue() != null;
  }

  /** Reads {@code name = value} pairs in any order. A list may stand in square brackets. */
  public void parseStruct(Parser parser, Parameter<?>... parameters) {
    Map<String, Parameter<?>> left = new LinkedHashMap<>();
    for (Parameter<?> parameter : parameters) {
      left.put(parameter.name(), parameter);
    }
    if (parser.atKeyword()) {
      do {
        parsePair(parser, left);
      } while (parser.accept(","));
    }
    for (Parameter<?> parameter : left.values()) {
      if (!mayBeLeftOut(parameter)) {
        throw parser.error("struct is missing required parameter: " + parameter.name());
      }
    }
  }

  private void parsePair(Parser parser, Map<String, Parameter<?>> left) {
    int position = parser.position();
    String name = parser.keyword();
    Parameter<?> parameter = left.remove(currentName(name));
    if (parameter == null) {
      String advice = Suggestions.didYouMean(name, left.keySet());
      throw parser.error(position, "duplicate or unknown struct parameter name: " + name + advice);
    }
    parser.expect("=");
    if (parameter.kind().hasBracketsInStruct()) {
      parser.expect("[");
      parse(parser, parameter);
      parser.expect("]");
    } else {
      parse(parser, parameter);
    }
  }

  private String currentName(String name) {
    for (Parameter<?> parameter : definition.parameters()) {
      if (parameter.formerNames().contains(name)) {
        return parameter.name();
      }
    }
    return name;
  }

  /** Writes what {@link #parseStruct} reads. */
  public void printStruct(Printer printer, Parameter<?>... parameters) {
    printer.list(
        Stream.of(parameters).filter(parameter -> !isLeftOut(parameter)).toList(),
        parameter -> {
          boolean list = parameter.kind().hasBracketsInStruct();
          print(printer.text(parameter.name()).text(list ? " = [" : " = "), parameter);
          printer.text(list ? "]" : "");
        });
  }

  void verify(Diagnostics out) {
    for (Parameter<?> parameter : definition.parameters()) {
      Object value = values[parameter.index()];
      if (value == null) {
        out.require(parameter.optional(), "missing parameter '%s'", parameter.name());
      } else if (!parameter.constraint().test(value)) {
        throw out.error(
            String.format(
                "failed to verify '%s': %s, but got '%s'",
                parameter.name(), parameter.constraint().explain(value), value));
      }
    }
  }

  boolean sameValues(Parameters other) {
    return Arrays.equals(values, other.values);
  }

  int hashValues() {
    return Hashes.ofValues(values);
  }

  int height() {
    return Heights.wrapping(Arrays.asList(values), null);
  }
}
