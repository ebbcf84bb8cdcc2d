package dev.opdef.ir.spi;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.TypedMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.internal.Grouped;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The names and types that the text of one op gives, in any order, for its operands and results.
 */
final class ParsedValues {
  private final OpParser parser;
  private final OperationState state;
  private final Grouped<OperandRef> names;
  private final Grouped<Type> operandTypes;
  private final Grouped<Type> resultTypes;
  private final int start;
  private @Nullable OperandGroups groups;

  /** Errors point at {@code start}. */
  ParsedValues(OpParser parser, OperationState state, int start) {
    this.parser = parser;
    this.state = state;
    this.start = start;
    names = new Grouped<>(state.definition().operands().size());
    operandTypes = new Grouped<>(state.definition().operands().size());
    resultTypes = new Grouped<>(state.definition().results().size());
  }

  void addName(ValueMember member, OperandRef name) {
    names.addTo(member.index(), name);
  }

  List<OperandRef> names(ValueMember member) {
    return List.copyOf(names.group(member.index()));
  }

  void addType(ValueMember member, Type type) {
    typesOf(member).addTo(member.index(), type);
  }

  List<Type> types(ValueMember member) {
    return List.copyOf(typesOf(member).group(member.index()));
  }

  Type typeOf(TypedMember member) {
    Type type = null;
    if (member instanceof ValueMember value) {
      Grouped<Type> types = typesOf(value);
      int position = types.isGrouped() ? types.start(value.index()) : value.index();
      type = position < types.size() ? types.get(position) : null;
    } else if (member instanceof AttributeMember<?> attribute) {
      type = AttributeMember.typeOf(state.stored(attribute));
    }
    if (type == null) {
      throw parser.error(start, "the type of '" + member.name() + "' is missing");
    }
    return type;
  }

  void setTypes(ValueMember member, List<Type> types) {
    if (types.size() > Math.max(Limits.MAX_UNSPELLED_VALUES, names.size())) {
      throw parser.error(
          start,
          String.format(
              Locale.ROOT,
              "'%s' would have %d values, and the limit for those that are not spelled is %d",
              member.name(),
              types.size(),
              Limits.MAX_UNSPELLED_VALUES));
    }
    addTypes(member, types);
  }

  void setType(ValueMember member, Type type) {
    int count = 1;
    if (member.isOperand() && member.arity() != Arity.SINGLE) {
      count =
          names.isGrouped()
              ? names.sizes()[member.index()]
              : state.definition().operandLayout().share(names.size());
    }
    for (int i = 0; i < count; i++) {
      addType(member, type);
    }
  }

  /** Resolves the operands, and hands them and the result types to the state. */
  void finish() {
    OpDefinition definition = state.definition();
    requireOneTypeEach(names.size(), operandTypes.size());
    int position = 0;
    if (names.isGrouped()) {
      for (ValueMember member : definition.operands()) {
        int count = names.sizes()[member.index()];
        if (operandTypes.isGrouped()) {
          requireOneTypeEach(count, operandTypes.sizes()[member.index()]);
        }
        if (member.isGrouped()) {
          addGroups(member, position);
          position += count;
        } else {
          for (int i = 0; i < count; i++) {
            state.addOperand(member, resolve(position++));
          }
        }
      }
    }
    while (position < names.size()) {
      state.addOperand(resolve(position++));
    }
    addResultTypes(definition.results());
  }

  private void addResultTypes(List<ValueMember> members) {
    int position = 0;
    for (int index = 0; resultTypes.isGrouped() && index < members.size(); index++) {
      for (int i = 0; i < resultTypes.sizes()[index]; i++) {
        state.addResultType(members.get(index), resultTypes.get(position++));
      }
    }
    while (position < resultTypes.size()) {
      state.addResultType(resultTypes.get(position++));
    }
  }

  OperandGroups groups() {
    if (groups == null) {
      groups = new OperandGroups();
    }
    return groups;
  }

  void addTypes(ValueMember member, List<Type> types) {
    for (int i = 0; i < types.size(); i++) {
      addType(member, types.get(i));
    }
  }

  Type checked(TypedMember source, Type type) {
    if (source instanceof ValueMember && !source.constraint().test(type)) {
      throw parser.error(
          start,
          "'"
              + source.name()
              + "' must be "
              + source.constraint().explain(type)
              + ", but got '"
              + type
              + "'");
    }
    return type;
  }

  private Grouped<Type> typesOf(ValueMember member) {
    return member.isOperand() ? operandTypes : resultTypes;
  }

  private void addGroups(ValueMember member, int first) {
    if (!groups().agree(member)) {
      throw parser.error(
          start, "the types of '" + member.name() + "' must be grouped as its operands are");
    }
    int position = first;
    for (List<OperandRef> group : groups().names(member)) {
      state.addOperandGroup(
          member,
          IntStream.range(position, position + group.size())
              .<Value<?>>mapToObj(this::resolve)
              .toList());
      position += group.size();
    }
  }

  private Value<?> resolve(int position) {
    return parser.resolve(names.get(position), operandTypes.get(position));
  }

  private void requireOneTypeEach(int operands, int types) {
    if (operands != types) {
      throw parser.error(
          start,
          "number of operands and types do not match: got "
              + operands
              + " operands and "
              + types
              + " types");
    }
  }
}
