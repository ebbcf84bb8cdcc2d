package dev.opdef.core.convert;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.Returns;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.rule.CallsRule;
import dev.opdef.ir.rule.ForwardsRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives ops the new types in place. */
final class Retyping {
  private final Conversion conversion;
  private final Border border;
  private final Operation root;

  Retyping(Conversion conversion, Border border, Operation root) {
    this.conversion = conversion;
    this.border = border;
    this.root = root;
  }

  boolean isWanted(Operation op) {
    if (op.has(Returns.class)) {
      return op.enclosing(FunctionLikeOp.class)
          .filter(function -> border.isConverted(function.body()))
          .isPresent();
    }
    if (op.has(Terminator.class)) {
      return op.parentBlock().flatMap(Block::parentRegion).filter(border::isConverted).isPresent();
    }
    return CallsRule.calleeOf(op)
        .map(callee -> isInsideRoot(callee) && conversion.retypes(callee))
        .orElseGet(() -> conversion.retypes(op));
  }

  private boolean isInsideRoot(Operation op) {
    return op.parentOp().filter(parent -> parent.equals(root) || isInsideRoot(parent)).isPresent();
  }

  /** Changes nothing if a type or an attribute cannot be converted. */
  void apply(Operation op) {
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    for (AttributeMember<?> member : op.definition().attributes()) {
      Attribute stored = member.stored(op);
      if (stored != null) {
        attributes.put(member.name(), border.convert(op, member.name(), stored));
      }
    }
    border.convertAll(Values.typesOf(op.results()));
    op.regions().forEach(border::requireConvertible);
    List<Value<?>> operands = convertedOperands(op);

    attributes.forEach(op::setAttribute);
    for (int i = 0; i < operands.size(); i++) {
      op.setOperand(i, operands.get(i));
    }
    op.results().forEach(border::retype);
    op.regions().forEach(border::retypeBlocks);
  }

  /** Of a branch, only what it passes on is converted, and not what it decides by. */
  private List<Value<?>> convertedOperands(Operation op) {
    List<ForwardsRule> forwards = op.definition().rules(ForwardsRule.class);
    if (forwards.isEmpty()) {
      return op.operands().stream().<Value<?>>map(border::convert).toList();
    }
    List<Value<?>> operands = new ArrayList<>();
    for (ValueMember member : op.definition().operands()) {
      boolean isPassedOn = forwards.stream().anyMatch(rule -> rule.operands().equals(member));
      member.values(op).forEach(value -> operands.add(isPassedOn ? border.convert(value) : value));
    }
    return operands;
  }
}
