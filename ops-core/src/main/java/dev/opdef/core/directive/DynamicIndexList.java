package dev.opdef.core.directive;

import dev.opdef.dsl.Written;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * {@code custom<DynamicIndexList>}: a list that mixes integers and values.
 *
 * <p>An op keeps it in two members: a variadic operand, and a {@code List<Long>} with {@link
 * Shape#DYNAMIC} in the place of each value.
 *
 * <ul>
 *   <li>{@code ($values, $integers)} reads {@code [%n, 4]}.
 *   <li>{@code ($values, $integers, type($values))} reads {@code [%n : i32, 4]}.
 *   <li>{@code ($values, $integers, "{}", "Paren")} reads {@code (%n, 4)}. The third argument may
 *       also be {@code type($values)}. The other delimiters are {@code Square}, {@code Braces} and
 *       {@code LessGreater}; C++ qualifiers before them are ignored.
 * </ul>
 */
public final class DynamicIndexList {
  private DynamicIndexList() {}

  /**
   * Reports an error unless there is one value for each dynamic entry.
   *
   * @param name what the message calls the list, such as {@code "sizes"}
   */
  public static void verify(
      String name, List<? extends Value<?>> values, List<Long> integers, Diagnostics out) {
    int dynamic = Collections.frequency(integers, Shape.DYNAMIC);
    out.require(
        values.size() == dynamic,
        "needs one operand for each dynamic entry of its %s: expected %s, but found %s",
        name,
        dynamic,
        values.size());
  }

  /** Reads {@code [%n, 4]}. */
  public static void parseDynamicIndexList(
      OpParser parser, Consumer<OperandRef> values, Consumer<List<Long>> integers) {
    integers.accept(parse(parser, values, null, Delimiter.SQUARE));
  }

  /** Reads {@code [%n : i32, 4]}. */
  public static void parseDynamicIndexList(
      OpParser parser,
      Consumer<OperandRef> values,
      Consumer<List<Long>> integers,
      Consumer<Type> types) {
    integers.accept(parse(parser, values, types, Delimiter.SQUARE));
  }

  /** Reads values without types, inside a delimiter. */
  public static void parseDynamicIndexList(
      OpParser parser,
      Consumer<OperandRef> values,
      Consumer<List<Long>> integers,
      String noTypes,
      String delimiter) {
    integers.accept(parse(parser, values, null, Delimiter.named(delimiter)));
  }

  /** Reads values with their types, inside a delimiter. */
  public static void parseDynamicIndexList(
      OpParser parser,
      Consumer<OperandRef> values,
      Consumer<List<Long>> integers,
      Consumer<Type> types,
      String delimiter) {
    integers.accept(parse(parser, values, types, Delimiter.named(delimiter)));
  }

  /** Writes {@code [%n, 4]}. */
  @Written("[(NUMBER | %value), ...]")
  public static void printDynamicIndexList(
      OpPrinter printer, List<? extends Value<?>> values, List<Long> integers) {
    print(printer, values, integers, false, Delimiter.SQUARE);
  }

  /** Writes the list of an optional attribute; an absent one is empty. */
  @Written("[(NUMBER | %value), ...]")
  public static void printDynamicIndexList(
      OpPrinter printer, List<? extends Value<?>> values, Optional<List<Long>> integers) {
    printDynamicIndexList(printer, values, integers.orElse(List.of()));
  }

  /** Writes {@code [%n : i32, 4]}. */
  @Written("[(NUMBER | %value : TYPE), ...]")
  public static void printDynamicIndexList(
      OpPrinter printer, List<? extends Value<?>> values, List<Long> integers, List<Type> types) {
    print(printer, values, integers, true, Delimiter.SQUARE);
  }

  /** Writes values without types, inside a delimiter. */
  @Written("OPEN (NUMBER | %value), ... CLOSE")
  public static void printDynamicIndexList(
      OpPrinter printer,
      List<? extends Value<?>> values,
      List<Long> integers,
      String noTypes,
      String delimiter) {
    print(printer, values, integers, false, Delimiter.named(delimiter));
  }

  /** Writes values with their types, inside a delimiter. */
  @Written("OPEN (NUMBER | %value : TYPE), ... CLOSE")
  public static void printDynamicIndexList(
      OpPrinter printer,
      List<? extends Value<?>> values,
      List<Long> integers,
      List<Type> types,
      String delimiter) {
    print(printer, values, integers, true, Delimiter.named(delimiter));
  }

  private static List<Long> parse(
      OpParser parser,
      Consumer<OperandRef> values,
      @Nullable Consumer<Type> types,
      Delimiter delimiter) {
    return parser.list(
        delimiter.open, delimiter.close, () -> IndexEntries.parse(parser, values, types));
  }

  private static void print(
      OpPrinter printer,
      List<? extends Value<?>> values,
      List<Long> integers,
      boolean typed,
      Delimiter delimiter) {
    Iterator<? extends Value<?>> remaining = values.iterator();
    printer
        .text(delimiter.open)
        .list(integers, integer -> IndexEntries.print(printer, integer, remaining, typed))
        .text(delimiter.close);
  }
}
