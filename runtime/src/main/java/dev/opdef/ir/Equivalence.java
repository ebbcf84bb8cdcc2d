package dev.opdef.ir;

import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.internal.Hashes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares ops by what they say. It does not recurse, so no depth overflows the stack. */
final class Equivalence {
  /**
   * An op with all inside it, in the order of the text.
   *
   * @param numbers the position of each value and block that is defined inside
   */
  private record Outline(List<Operation> ops, Map<Object, Integer> numbers) {
    static Outline of(Operation root) {
      if (root.regions().isEmpty()) {
        return new Outline(List.of(root), Map.of());
      }
      Outline outline = new Outline(new ArrayList<>(), new HashMap<>());
      root.walk(outline::add);
      return outline;
    }

    private void add(Operation op) {
      ops.add(op);
      op.results().forEach(this::number);
      for (Region region : op.regions()) {
        for (Block block : region.blocks()) {
          number(block);
          block.arguments().forEach(this::number);
        }
      }
    }

    private void number(Object defined) {
      numbers.put(defined, numbers.size());
    }

    /** Returns all that counts in one op, but for the ops inside it. */
    List<Object> factsOf(Operation op) {
      List<Object> facts = new ArrayList<>();
      facts.add(op.operationName());
      facts.add(op.extraAttributes());
      facts.add(declaredAttributes(op));
      facts.add(Values.typesOf(op.results()));
      List<Object> operands = identify(op.operands());
      if (operands.size() >= 2 && op.has(Commutative.class)) {
        facts.add(new HashSet<>(operands.subList(0, 2)));
        operands = operands.subList(2, operands.size());
      }
      facts.add(operands);
      facts.add(identify(op.successors()));
      for (Region region : op.regions()) {
        facts.add(region.blocks().size());
        for (Block block : region.blocks()) {
          facts.add(block.argumentTypes());
          facts.add(block.size());
        }
      }
      return facts;
    }

    /** What is defined inside is known by its position, and all else by its identity. */
    private List<Object> identify(List<?> used) {
      List<Object> names = new ArrayList<>(used.size());
      for (Object each : used) {
        Integer number = numbers.get(each);
        names.add(number == null ? each : number);
      }
      return names;
    }
  }

  private Equivalence() {}

  static boolean holds(Operation one, Operation other) {
    Outline left = Outline.of(one);
    Outline right = Outline.of(other);
    boolean same = left.ops().size() == right.ops().size();
    for (int i = 0; same && i < left.ops().size(); i++) {
      same = left.factsOf(left.ops().get(i)).equals(right.factsOf(right.ops().get(i)));
    }
    return same;
  }

  static int hash(Operation root) {
    Outline outline = Outline.of(root);
    int hash = 0;
    for (Operation op : outline.ops()) {
      hash = Hashes.of(hash, Hashes.ofList(outline.factsOf(op)));
    }
    return hash;
  }

  /** An attribute that is left out equals one that spells its default. */
  private static Object declaredAttributes(Operation op) {
    if (!op.definition().isRegistered()) {
      return op.properties();
    }
    List<Optional<Attribute>> values = new ArrayList<>();
    for (AttributeMember<?> member : op.definition().attributes()) {
      Attribute stored = member.stored(op);
      values.add(stored == null ? member.defaultValue() : Optional.of(stored));
    }
    return values;
  }
}
