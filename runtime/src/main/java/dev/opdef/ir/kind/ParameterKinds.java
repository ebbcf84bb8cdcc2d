package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The ways in which the language spells the parameters of types and attributes. */
public final class ParameterKinds {
  /** {@code true} or {@code false}. */
  public static final ParameterKind<Boolean> BOOLEAN =
      of(
          parser -> parser.at("true") || parser.at("false"),
          ParameterKinds::parseBoolean,
          (printer, value) -> printer.text(value.toString()));

  /** An integer of 32 bits. */
  public static final ParameterKind<Integer> INT =
      of(Parser::atInteger, ParameterKinds::parseInt, (printer, value) -> printer.integer(value));

  /** An integer of 64 bits. */
  public static final ParameterKind<Long> LONG =
      of(Parser::atInteger, Parser::integer, Printer::integer);

  /** An integer of any size. */
  public static final ParameterKind<BigInteger> BIG_INTEGER =
      of(
          Parser::atInteger,
          parser -> ((TextParser) parser).bigInteger(),
          (printer, value) -> printer.text(value.toString()));

  /** A float of 64 bits. */
  public static final ParameterKind<Double> DOUBLE =
      of(Parser::atInteger, Parser::floating, Printer::floating);

  /** A string in quotes. */
  public static final ParameterKind<String> STRING =
      of(Parser::atString, Parser::string, Printer::string);

  /** Dimensions, each with an {@code x} after it. */
  public static final ParameterKind<Shape> SHAPE =
      of(
          parser -> parser.atInteger() || parser.at("?") || parser.at("*"),
          Parser::dimensions,
          Printer::dimensions);

  private ParameterKinds() {}

  /** Returns the kind of a type of some class, in full or, for a dialect's, without its name. */
  public static <T extends Type> ParameterKind<T> type(Class<T> typeClass, boolean stripped) {
    return stripped
        ? of(
            parser -> parser.at("<") || parser.at("!"),
            parser -> parser.strippedType(typeClass),
            ParameterKinds::printStripped)
        : of(Parser::atType, parser -> parser.type(typeClass), Printer::type);
  }

  /** Returns the kind of a parameter that is spelled as an op's attribute of that kind would be. */
  public static <J> ParameterKind<J> attribute(AttributeKind<J> kind) {
    return of(
        kind::startsAt,
        parser -> parseAttribute(parser, kind, kind::parse),
        (printer, value) -> print(printer, kind, kind.wrap(value)),
        readBackOf(kind));
  }

  /**
   * As {@link #attribute}, spelled in full.
   *
   * @hidden
   */
  public static <J> ParameterKind<J> qualifiedAttribute(AttributeKind<J> kind) {
    return of(
        Parser::atAttribute,
        parser -> parseAttribute(parser, kind, Parser::attribute),
        (printer, value) -> printer.attribute(kind.wrap(value)),
        readBackOf(kind));
  }

  private static <J> J parseAttribute(
      Parser parser, AttributeKind<J> kind, Function<Parser, Attribute> parse) {
    int position = parser.position();
    Attribute attribute = parse.apply(parser);
    if (!kind.holds(attribute)) {
      throw parser.error(position, "invalid kind of attribute specified");
    }
    return kind.unwrap(attribute);
  }

  /** Returns the kind of any number of values, separated by commas. */
  public static <J> ParameterKind<List<J>> listOf(ParameterKind<J> element) {
    return new ListParameterKind<>(element, /* bare= */ false);
  }

  /**
   * As {@link #listOf}, without brackets in a struct.
   *
   * @hidden
   */
  public static <J> ParameterKind<List<J>> bareListOf(ParameterKind<J> element) {
    return new ListParameterKind<>(element, /* bare= */ true);
  }

  /** Returns a kind that is made of its three methods. */
  public static <J> ParameterKind<J> of(
      Predicate<Parser> startsAt, Function<Parser, J> parse, BiConsumer<Printer, J> print) {
    return of(startsAt, parse, print, UnaryOperator.identity());
  }

  private static <J> UnaryOperator<J> readBackOf(AttributeKind<J> kind) {
    return kind instanceof EnumKind<J> cases ? cases::asReadBack : UnaryOperator.identity();
  }

  static <J> ParameterKind<J> of(
      Predicate<Parser> startsAt,
      Function<Parser, J> parse,
      BiConsumer<Printer, J> print,
      UnaryOperator<J> readBack) {
    return new ParameterKind<>() {
      @Override
      public J asReadBack(J value) {
        return readBack.apply(value);
      }

      @Override
      public boolean startsAt(Parser parser) {
        return startsAt.test(parser);
      }

      @Override
      public J parse(Parser parser) {
        return parse.apply(parser);
      }

      @Override
      public void print(Printer printer, J value) {
        print.accept(printer, value);
      }
    };
  }

  private static void printStripped(Printer printer, Type type) {
    if (printer instanceof TextPrinter text && type instanceof DialectType declared) {
      text.parameter(declared);
    } else {
      printer.type(type);
    }
  }

  private static void print(Printer printer, AttributeKind<?> kind, Attribute attribute) {
    if (kind instanceof PlainKind<?> plain
        && plain.isStripped()
        && printer instanceof TextPrinter text
        && attribute instanceof DialectAttribute declared) {
      text.parameter(declared);
    } else {
      kind.print(printer, attribute);
    }
  }

  private static boolean parseBoolean(Parser parser) {
    if (parser.accept("true")) {
      return true;
    }
    if (parser.accept("false")) {
      return false;
    }
    throw parser.error("expected 'true' or 'false'");
  }

  private static int parseInt(Parser parser) {
    int position = parser.position();
    long value = parser.integer();
    if (value != (int) value) {
      throw parser.error(position, "integer value too large");
    }
    return (int) value;
  }
}
