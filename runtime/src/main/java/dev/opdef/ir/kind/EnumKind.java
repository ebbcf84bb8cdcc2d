package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.spi.Lists;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.IntegerType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a declared enum is numbered, spelled and stored.
 *
 * @param <J> the enum, or for a bit enum a {@code Set} of it
 */
public abstract class EnumKind<J> implements AttributeKind<J> {
  /**
   * How the attribute looks.
   *
   * @param dialect the dialect of a named enum
   * @param mnemonic the name; empty if the value is stored as an integer attribute
   * @param brackets whether a named enum's value stands in angle brackets
   * @param width the width of the integer that stores an enum without a name
   */
  public record Form(String dialect, String mnemonic, boolean brackets, int width) {}

  private final Class<?> javaType;
  private final Form form;
  private final List<String> spellings;
  private final Map<Enum<?>, List<Object>> rules;

  EnumKind(Class<?> javaType, Form form, List<String> spellings, Map<Enum<?>, List<Object>> rules) {
    this.rules = rules;
    this.javaType = javaType;
    this.form = form;
    this.spellings = spellings;
  }

  /** Returns the number of a value. */
  public abstract long numberOf(J value);

  /** Returns the value that has a number. */
  public abstract Optional<J> ofNumber(long number);

  /** Returns the text of a value. */
  public abstract String spellingOf(J value);

  /** Returns the value that has a text. */
  public abstract Optional<J> ofSpelling(String spelling);

  /** Returns the mark between flags, or "" for an enum whose cases do not combine. */
  String separator() {
    return "";
  }

  /** Returns whether a value is one token where no brackets enclose it. */
  boolean isQuoted() {
    return true;
  }

  /** Returns the Java enum. */
  public final Class<?> javaType() {
    return javaType;
  }

  /** Returns how the attribute looks. */
  public final Form form() {
    return form;
  }

  /** Returns the spelling of each case. */
  public final List<String> spellings() {
    return spellings;
  }

  /** Returns the records of one class that stand behind the traits of a case, in order. */
  public final <R> List<R> rules(Enum<?> constant, Class<R> ruleClass) {
    return Lists.instances(rules.getOrDefault(constant, List.of()), ruleClass);
  }

  private boolean isNamed() {
    return !form.mnemonic().isEmpty();
  }

  @Override
  public final Attribute wrap(J value) {
    return isNamed()
        ? new EnumAttribute(this, numberOf(value))
        : IntegerAttribute.ofBits(IntegerType.signless(form.width()), numberOf(value));
  }

  @Override
  public final boolean holds(Attribute attribute) {
    if (isNamed()) {
      return attribute instanceof EnumAttribute named && named.kind().javaType == javaType;
    }
    return attribute instanceof IntegerAttribute integer
        && integer.type().equals(IntegerType.signless(form.width()))
        && ofBits(integer.longValue(), form.width()).isPresent();
  }

  @Override
  public final J unwrap(Attribute attribute) {
    Optional<J> value =
        attribute instanceof EnumAttribute named
            ? ofNumber(named.number())
            : ofBits(((IntegerAttribute) attribute).longValue(), form.width());
    return value.orElseThrow();
  }

  /** Returns the value whose number has some low bits, read without a sign or else with one. */
  final Optional<J> ofBits(long bits, int width) {
    int unused = Long.SIZE - width;
    Optional<J> unsigned = ofNumber(bits << unused >>> unused);
    return unsigned.isPresent() ? unsigned : ofNumber(bits << unused >> unused);
  }

  /** Returns whether the low 32 bits of a value's number are read back as that value. */
  private boolean fitsWord(long number) {
    return ofBits(number, Integer.SIZE).filter(read -> numberOf(read) == number).isPresent();
  }

  @Override
  public final boolean startsAt(Parser parser) {
    if (isNamed() && parser.at("#")) {
      return true;
    }
    return (isNamed() && form.brackets()) ? parser.at("<") : atValue(parser);
  }

  final boolean atValue(Parser parser) {
    return parser.atString()
        || (parser.atKeyword() && ofSpelling(parser.peekKeyword()).isPresent());
  }

  @Override
  public final Attribute parse(Parser parser) {
    return isNamed() && parser.at("#") ? parser.attribute() : parseBody(parser);
  }

  private Attribute parseBody(Parser parser) {
    if (!isNamed()) {
      return wrap(parseValue(parser));
    }
    return wrap(form.brackets() ? parseInBrackets(parser) : parseBare(parser));
  }

  private J parseBare(Parser parser) {
    return isQuoted() ? parseValue(parser) : parseFlags(parser);
  }

  private void printBare(Printer printer, J value) {
    if (isQuoted()) {
      printer.keywordOrString(spellingOf(value));
    } else {
      printFlags(printer, value);
    }
  }

  /** Writes what {@link #parseFlags} reads, which is never nothing. */
  final void printFlags(Printer printer, J value) {
    if (spellingOf(value).isEmpty()) {
      printer.string("");
    } else {
      printInBrackets(printer, value);
    }
  }

  final J parseInBrackets(Parser parser) {
    parser.expect("<");
    J value =
        parser.at(">") && !separator().isEmpty() ? ofNumber(0).orElseThrow() : parseFlags(parser);
    parser.expect(">");
    return value;
  }

  final J parseFlags(Parser parser) {
    J value = parseValue(parser);
    while (!separator().isEmpty() && parser.accept(separator())) {
      value = ofNumber(numberOf(value) | numberOf(parseValue(parser))).orElseThrow();
    }
    return value;
  }

  /** Reads a value as one keyword or one string. */
  public final J parseValue(Parser parser) {
    int position = parser.position();
    String text = parser.atKeyword() || parser.atString() ? parser.keywordOrString() : null;
    Optional<J> value = text == null ? Optional.empty() : ofSpelling(text);
    if (value.isEmpty()) {
      String cases = spellings.size() > 16 ? "its cases" : spellings.toString();
      String advice = text == null ? "" : Suggestions.didYouMean(text, spellings);
      throw parser.error(
          position, "expected " + javaType.getSimpleName() + " to be one of " + cases + advice);
    }
    return value.get();
  }

  @Override
  public final void print(Printer printer, Attribute attribute) {
    J value = unwrap(attribute);
    if (isNamed() && form.brackets()) {
      printInBrackets(printer.text("<"), value);
      printer.text(">");
    } else if (isNamed()) {
      printBare(printer, value);
    } else {
      printer.keywordOrString(spellingOf(value));
    }
  }

  void printInBrackets(Printer printer, J value) {
    printer.keywordOrString(spellingOf(value));
  }

  @Override
  public final Attribute toConstant(Attribute attribute) {
    long number = numberOf(unwrap(attribute));
    return IntegerAttribute.ofBits(fitsWord(number) ? IntegerType.I32 : IntegerType.I64, number);
  }

  @Override
  public final Attribute fromConstant(Attribute constant) {
    if (!(constant instanceof IntegerAttribute integer)) {
      return constant;
    }
    int width = Integers.width(integer.type());
    Optional<J> value = Optional.empty();
    if (width > 0 && width <= Long.SIZE) {
      value = ofBits(integer.longValue(), width);
    } else if (integer.fitsLong()) {
      value = ofNumber(integer.longValue());
    }
    return value.map(this::wrap).orElse(constant);
  }

  @Override
  public final void writeLiteral(InstructionWriter out, Attribute attribute) {
    J value = unwrap(attribute);
    long number = numberOf(value);
    if (!fitsWord(number)) {
      throw Diagnostics.unlocated()
          .error(
              String.format(
                  "has the %s '%s', whose number %s one word cannot hold; declare the attribute @ConstantId",
                  javaType.getSimpleName(), spellingOf(value), number));
    }
    out.word((int) number);
  }

  @Override
  public final Attribute readLiteral(InstructionReader in) {
    long number = Integer.toUnsignedLong(in.word());
    return wrap(
        ofBits(number, Integer.SIZE)
            .orElseThrow(() -> in.error("unknown " + javaType.getSimpleName() + " " + number)));
  }

  /**
   * Returns the kind of a native property, which stands in brackets after {@code keyword} unless
   * that is empty.
   *
   * @hidden
   */
  public final AttributeKind<J> asProperty(String keyword) {
    return new EnumPropertyKind<>(this, keyword, /* numbered= */ true);
  }

  /**
   * As {@link #asProperty}, stored as the enum's own attribute.
   *
   * @hidden
   */
  public final AttributeKind<J> asNamedProperty(String keyword) {
    return new EnumPropertyKind<>(this, keyword, /* numbered= */ false);
  }

  /** Returns the kind of a parameter that holds such a value, with no brackets around it. */
  public final ParameterKind<J> asParameter() {
    return ParameterKinds.of(this::atValue, this::parseBare, this::printBare, this::asReadBack);
  }

  /** A case that stands for several flags, or for none, is those flags. */
  final J asReadBack(J value) {
    return ofNumber(numberOf(value)).orElse(value);
  }

  /**
   * Returns the definition of a named enum's attribute.
   *
   * @hidden
   */
  public final ParameterizedDefinition<EnumAttribute> definition(String summary) {
    return new ParameterizedDefinition<>(
        form.dialect(),
        form.mnemonic(),
        EnumAttribute.class,
        summary,
        List.of(),
        List.of(),
        parser -> (EnumAttribute) parseBody(parser));
  }
}
