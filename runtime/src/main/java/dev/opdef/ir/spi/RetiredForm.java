package dev.opdef.ir.spi;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.WorkedExample;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ReplacesRule;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.upgrade.Upgrade;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * What a {@code @Retired} record says about one op. Generated code makes a new one each time that
 * it is asked, and fills it in.
 *
 * @hidden
 */
public final class RetiredForm {
  /** Old text, with its numbers if it states them. */
  public record Example(String text, Optional<WorkedExample> numbers) {}

  private final Class<? extends Upgrade> javaType;
  private final Function<RetiredFields, Upgrade> reader;
  private final List<Example> examples = new ArrayList<>();
  private String name = "";
  private String advice = "";
  private List<String> refused = List.of();
  private List<String> tolerated = List.of();
  private List<String> structs = List.of();
  private List<Integer> operandCounts = List.of();
  private BiPredicate<OpParser, OperationState> syntax = (parser, state) -> false;

  /** Starts the form whose record {@code reader} makes. */
  public RetiredForm(Class<? extends Upgrade> javaType, Function<RetiredFields, Upgrade> reader) {
    this.javaType = javaType;
    this.reader = reader;
  }

  /** Sets the name that the op had. */
  public RetiredForm named(String fullName) {
    name = fullName;
    return this;
  }

  /** Sets the numbers of operands that it had. */
  public RetiredForm operandCounts(Integer... counts) {
    operandCounts = List.of(counts);
    return this;
  }

  /** Sets the attributes that it no longer has, and that the parser refuses. */
  public RetiredForm refuses(String... attributes) {
    refused = List.of(attributes);
    return this;
  }

  /** Sets those that the parser keeps as extra ones. */
  public RetiredForm tolerates(String... attributes) {
    tolerated = List.of(attributes);
    return this;
  }

  /** Sets the retired attributes of the dialect that it held, such as {@code #toy.range}. */
  public RetiredForm structs(String... names) {
    structs = List.of(names);
    return this;
  }

  /** Sets what to write today. */
  public RetiredForm with(String todays) {
    advice = todays;
    return this;
  }

  /** Sets the parser of its custom syntax. */
  public RetiredForm syntax(BiPredicate<OpParser, OperationState> parser) {
    syntax = parser;
    return this;
  }

  /** Adds an example. */
  public RetiredForm example(String text) {
    examples.add(new Example(text, Optional.empty()));
    return this;
  }

  /** Adds a worked example. */
  public RetiredForm example(String text, List<String> given, List<String> gives) {
    examples.add(new Example(text, Optional.of(new WorkedExample(given, gives))));
    return this;
  }

  /** Returns the record that declares the form. */
  public Class<? extends Upgrade> javaType() {
    return javaType;
  }

  /** Returns the name that the op had, or "" for today's. */
  public String name() {
    return name;
  }

  /** Returns the examples. */
  public List<Example> examples() {
    return List.copyOf(examples);
  }

  /** Returns what {@code @Replaces} would say of this form. */
  public ReplacesRule asRule() {
    return new ReplacesRule(
        name, refused, name.isEmpty() ? operandCounts : List.of(), advice, structs);
  }

  /** Returns whether the form takes an attribute off the op. */
  public boolean retires(String attribute) {
    return refused.contains(attribute) || tolerated.contains(attribute);
  }

  /** Returns whether an op that is written under a retired name, or else "", may have the form. */
  public boolean suits(String retiredName) {
    return name.isEmpty() || name.equals(retiredName);
  }

  /** Reads the custom syntax that the op had, or returns false. */
  public boolean parse(OpParser parser, OperationState state) {
    return syntax.test(parser, state);
  }

  /** Returns the form's record, if an op with these parts has the form. */
  public Optional<Upgrade> match(int operands, Map<String, Attribute> attributes, Diagnostics out) {
    if (!operandCounts.isEmpty() && !operandCounts.contains(operands)) {
      return Optional.empty();
    }
    RetiredFields fields =
        new RetiredFields(
            attributes,
            (attribute, expected) ->
                out.require(
                    !retires(attribute),
                    "needs %s in '%s', but got %s",
                    expected,
                    attribute,
                    String.valueOf(attributes.get(attribute))));
    return fields.make(reader);
  }
}
