package dev.opdef.ir.internal.upgrade;

import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.type.Type;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Keeps an upgrade from littering: its equal constants are shared, and those it outdates go. */
final class NewConstants {
  private record Key(
      Block block,
      OpDefinition definition,
      DictionaryAttribute properties,
      DictionaryAttribute extra,
      Type type) {}

  private final Map<Key, Operation> built = new HashMap<>();
  private final Set<Operation> mayBeUnused = new LinkedHashSet<>();

  static boolean isConstant(Operation op) {
    return op.has(ConstantLike.class)
        && op.operandCount() == 0
        && op.resultCount() == 1
        && op.regions().isEmpty();
  }

  /** Takes note of an operand of an op that is rebuilt. */
  void released(Value<?> operand) {
    operand.definingOp().filter(NewConstants::isConstant).ifPresent(mayBeUnused::add);
  }

  /** Replaces an op that a form has built, if it is a constant that was built before. */
  void share(Operation op) {
    if (!isConstant(op)) {
      return;
    }
    Key key =
        new Key(
            op.parentBlock().orElseThrow(),
            op.definition(),
            op.properties(),
            op.extraAttributes(),
            op.result(0).type());
    Operation first = built.putIfAbsent(key, op);
    if (first == null) {
      mayBeUnused.add(op);
    } else {
      Operations.replace(op, first.results());
    }
  }

  void eraseUnused() {
    for (Operation op : mayBeUnused) {
      if (!Operations.isErased(op) && !op.result(0).isUsed()) {
        op.erase();
      }
    }
  }
}
