package dev.opdef.ir.spi;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.definition.SuccessorMember;
import dev.opdef.ir.definition.TypedMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.internal.text.op.AsDefined;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads an op's members for its generated parser. Operands' names and types may come in any order,
 * so they are collected first and brought together by {@link #finish}.
 *
 * @hidden
 */
public final class FormatParser {
  private final OpParser parser;
  private final OperationState state;
  private final int start;
  private final ParsedValues values;
  private Map<Integer, List<Block>> successors = Map.of();

  /** The last optional enum that was not found, and where it was looked for. */
  private @Nullable EnumKind<?> skippedEnum;

  private int skippedAt;

  /** Starts reading the op that {@code state} describes. */
  public FormatParser(OpParser parser, OperationState state) {
    this.parser = parser;
    this.state = state;
    start = parser.position();
    values = new ParsedValues(parser, state, start);
  }

  /** Consumes a literal that may follow, unless it belongs to the next op. */
  public boolean accept(String literal) {
    return parser.at(literal) && !parser.atNextOperation() && parser.accept(literal);
  }

  /** Consumes the keyword of an {@code oilist} clause, which must not have been seen before. */
  public boolean acceptClause(String literal, Set<String> seen) {
    int position = parser.position();
    if (!accept(literal)) {
      return false;
    }
    if (!seen.add(literal)) {
      throw parser.error(
          position,
          "`"
              + literal
              + "` clause can appear at most once in the expansion of the oilist directive");
    }
    return true;
  }

  /** Returns whether a value of the attribute follows. */
  public boolean at(AttributeMember<?> member) {
    if (member.kind().startsAt(parser) || atAbsence(member)) {
      return !parser.atNextOperation();
    }
    if (member.kind() instanceof EnumKind<?> kind) {
      skippedEnum = kind;
      skippedAt = parser.position();
    }
    return false;
  }

  private boolean atAbsence(AttributeMember<?> member) {
    String word = member.wordForAbsence();
    return word != null && parser.at(word);
  }

  /** Returns whether a type follows. */
  public boolean atType() {
    return parser.atType() && !parser.atNextOperation();
  }

  /** Reads an attribute as its kind spells it. */
  public void attribute(AttributeMember<?> member) {
    if (atAbsence(member)) {
      parser.keyword();
      return;
    }
    int position = parser.position();
    boolean indirect = parser.atSymbol() && state.definition().resolver(member).isPresent();
    store(member, indirect ? parser.attribute() : member.kind().parse(parser), position);
  }

  /** Reads an attribute in full. */
  public void qualifiedAttribute(AttributeMember<?> member) {
    int position = parser.position();
    store(member, parser.attribute(), position);
  }

  private void store(AttributeMember<?> member, Attribute value, int position) {
    if (state.stored(member) != null) {
      throw parser.error(position, "attribute '" + member.name() + "' is given twice");
    }
    state.setStored(member, value);
  }

  /** Reads the names of a member's operands. */
  public void operands(ValueMember member) {
    if (member.arity() == Arity.VARIADIC) {
      if (parser.atOperand()) {
        do {
          values.addName(member, parser.operand());
        } while (parser.accept(","));
      }
    } else if (member.arity() == Arity.SINGLE || parser.atOperand()) {
      values.addName(member, operand());
    }
  }

  /** A word in place of an operand may be a misspelt case of an optional enum. */
  private OperandRef operand() {
    if (skippedEnum != null
        && skippedAt == parser.position()
        && parser.atKeyword()
        && !parser.atNextOperation()
        && (skippedEnum.form().mnemonic().isEmpty() || !skippedEnum.form().brackets())) {
      throw parser.error(
          "expected SSA operand, or one of: " + String.join(", ", skippedEnum.spellings()));
    }
    return parser.operand();
  }

  /** Reads a member's groups of operands: {@code (%a, %b), ()}. */
  public void operandGroups(ValueMember member) {
    parseGroups(parser::operand, operandGroupSink(member));
  }

  /** Reads the types of a member's groups: {@code (i32, f32), ()}. */
  public void typeGroups(ValueMember member) {
    parseGroups(parser::type, typeGroupSink(member));
  }

  private <T> void parseGroups(Supplier<T> element, Consumer<List<T>> sink) {
    if (parser.at("(")) {
      do {
        sink.accept(parser.list("(", ")", element));
      } while (parser.accept(","));
    }
  }

  /** Returns what takes one group of a member's operands after another. */
  public Consumer<List<OperandRef>> operandGroupSink(ValueMember member) {
    return group -> {
      group.forEach(operandSink(member));
      values.groups().addNames(member, group);
    };
  }

  /** Returns what takes the types of one group of a member's operands after another. */
  public Consumer<List<Type>> typeGroupSink(ValueMember member) {
    return group -> {
      group.forEach(typeSink(member));
      values.groups().addTypes(member, group);
    };
  }

  /** Returns the groups of names that have been read for a member. */
  public List<List<OperandRef>> parsedOperandGroups(ValueMember member) {
    return values.groups().names(member);
  }

  /** Returns the groups of types that have been read for a member. */
  public List<List<Type>> parsedTypeGroups(ValueMember member) {
    return values.groups().types(member);
  }

  /** Reads a member's types, in full. */
  public void types(ValueMember member) {
    if (member.arity() == Arity.SINGLE || atType()) {
      do {
        values.addType(member, parser.type());
      } while (member.arity() == Arity.VARIADIC && parser.accept(","));
    }
  }

  /** Reads the type of a single member, which may leave out its dialect and mnemonic. */
  public void strippedType(ValueMember member, Class<? extends Type> typeClass) {
    values.addType(member, parser.strippedType(typeClass));
  }

  /** Reads the types of two members as a function type. */
  public void functionalType(ValueMember inputs, ValueMember results) {
    FunctionType type = parser.functionType();
    values.addTypes(inputs, type.inputs());
    values.addTypes(results, type.results());
  }

  /** Reads a member's regions. */
  public void regions(RegionMember member) {
    if (member.variadic()) {
      regionList(member.index());
    } else {
      parser.region(state.region(member.index()), List.of());
    }
  }

  /** Reads any number of regions, separated by commas, as those from {@code first} on. */
  public void regionList(int first) {
    int index = first;
    if (parser.at("{")) {
      do {
        parser.region(state.region(index++), List.of());
      } while (parser.accept(","));
    }
  }

  /** Reads one successor or, if {@code variadic}, any number separated by commas. */
  public void successors(boolean variadic) {
    successors(variadic, state::addSuccessor);
  }

  /** Reads a member's successors. */
  public void successors(SuccessorMember member) {
    successors(member.variadic(), successorSink(member));
  }

  private void successors(boolean variadic, Consumer<Block> sink) {
    if (!variadic || parser.atSuccessor()) {
      do {
        sink.accept(parser.successor());
      } while (variadic && parser.accept(","));
    }
  }

  /** Returns what takes a member's successors, which the text may have in any order of members. */
  public Consumer<Block> successorSink(SuccessorMember member) {
    if (successors.isEmpty()) {
      successors = new TreeMap<>();
    }
    return successors.computeIfAbsent(member.index(), index -> new ArrayList<>())::add;
  }

  /** Returns what takes an attribute's value from a custom directive. */
  public <J> Consumer<J> attributeSink(AttributeMember<J> member) {
    return value -> state.set(member, value);
  }

  /** Returns what takes a member's operands from a custom directive. */
  public Consumer<OperandRef> operandSink(ValueMember member) {
    return name -> values.addName(member, name);
  }

  /** Returns what takes a member's types from a custom directive. */
  public Consumer<Type> typeSink(ValueMember member) {
    return type -> values.addType(member, type);
  }

  /** Returns the value that has been read for an attribute, or else its default. */
  public <J> Optional<J> parsed(AttributeMember<J> member) {
    Optional<Attribute> value = Optional.ofNullable(state.stored(member)).or(member::defaultValue);
    if (value.isPresent() && !member.kind().holds(value.get())) {
      throw parser.error(start, "invalid kind of attribute specified for '" + member.name() + "'");
    }
    return value.map(member.kind()::unwrap);
  }

  /** Returns the value that must have been read for an attribute, or else its default. */
  public <J> J parsedValue(AttributeMember<J> member) {
    return parsed(member)
        .orElseThrow(() -> parser.error("expected '" + member.name() + "' before this"));
  }

  /** Returns what gives a custom directive one new region after another, from {@code first} on. */
  public Supplier<Region> regionSource(int first) {
    return () -> state.region(Math.max(first, state.regions().size()));
  }

  /** Returns the regions that have been read, from {@code first} on. */
  public List<Region> parsedRegions(int first) {
    return state.regions().stream().skip(first).toList();
  }

  /** Returns the names that have been read for a member. */
  public List<OperandRef> parsedOperands(ValueMember member) {
    return values.names(member);
  }

  /** Returns the types that have been read for a member. */
  public List<Type> parsedTypes(ValueMember member) {
    return values.types(member);
  }

  /** Returns the known type of a member that always has exactly one. */
  public Type typeOf(TypedMember member) {
    return values.typeOf(member);
  }

  /** Returns the type that {@code rule} derives from a member's, which must meet its constraint. */
  public Type derive(TypedMember source, UnaryOperator<Type> rule) {
    return rule.apply(values.checked(source, typeOf(source)));
  }

  /** As {@link #derive}, for a rule that gives all the types of a variadic member. */
  public List<Type> deriveAll(TypedMember source, Function<Type, List<Type>> rule) {
    return rule.apply(values.checked(source, typeOf(source)));
  }

  /** As {@link #derive}, for each type of a variadic member. */
  public List<Type> deriveEach(ValueMember source, UnaryOperator<Type> rule) {
    return parsedTypes(source).stream()
        .map(type -> rule.apply(values.checked(source, type)))
        .toList();
  }

  /** Gives a variadic member the types that the text does not spell. */
  public void setTypes(ValueMember member, List<Type> types) {
    values.setTypes(member, types);
  }

  /** Gives a type that the text does not spell to each of a member's values. */
  public void setType(ValueMember member, Type type) {
    values.setType(member, type);
  }

  /** Leaves the type of each of a member's operands to the definition of its value. */
  public void setTypeAsDefined(ValueMember member) {
    values.setType(member, AsDefined.TYPE);
  }

  /** Resolves the operands, and hands them and the result types to the state. */
  public void finish() {
    values.finish();
    if (!successors.isEmpty()) {
      successors.values().forEach(blocks -> blocks.forEach(state::addSuccessor));
    }
    finishRegions(state.definition());
  }

  private void finishRegions(OpDefinition definition) {
    if (definition.regions().isEmpty()) {
      return;
    }
    for (RegionMember member : definition.regions()) {
      if (!member.variadic()) {
        state.region(member.index());
      }
    }
  }

  /** Gives a region that was written its block, where the text may leave that out. */
  public void complete(RegionMember member) {
    List<Region> regions = state.regions();
    int end = member.variadic() ? regions.size() : member.index() + 1;
    for (int i = member.index(); i < end; i++) {
      Region region = state.region(i);
      if (region.isEmpty()) {
        region.addBlock();
      }
    }
  }
}
