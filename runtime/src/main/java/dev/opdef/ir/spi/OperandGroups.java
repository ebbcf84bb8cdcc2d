package dev.opdef.ir.spi;

import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The groups in which the text of one op has given the names and the types of operands. */
final class OperandGroups {
  private final Map<ValueMember, List<List<OperandRef>>> names = new HashMap<>();
  private final Map<ValueMember, List<List<Type>>> types = new HashMap<>();

  void addNames(ValueMember member, List<OperandRef> group) {
    names.computeIfAbsent(member, key -> new ArrayList<>()).add(List.copyOf(group));
  }

  void addTypes(ValueMember member, List<Type> group) {
    types.computeIfAbsent(member, key -> new ArrayList<>()).add(List.copyOf(group));
  }

  List<List<OperandRef>> names(ValueMember member) {
    return List.copyOf(names.getOrDefault(member, List.of()));
  }

  List<List<Type>> types(ValueMember member) {
    return List.copyOf(types.getOrDefault(member, List.of()));
  }

  /** Returns whether a member's types, if they came in groups, came in those of its names. */
  boolean agree(ValueMember member) {
    return !types.containsKey(member) || sizes(types(member)).equals(sizes(names(member)));
  }

  private static List<Integer> sizes(List<? extends List<?>> groups) {
    return groups.stream().map(List::size).toList();
  }
}
