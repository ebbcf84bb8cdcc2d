package dev.opdef.tosa.internal.validate;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.tosa.dsl.TakesUnsigned;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.rule.ConstantOperands;
import dev.opdef.tosa.rule.GatedValue;
import dev.opdef.tosa.rule.LevelBound;
import dev.opdef.tosa.rule.ZeroPointRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What validation needs from one op's declaration, looked up once. */
record OpFacts(
    SupportTable table,
    List<GatedValue> gates,
    List<ConstantOperands> constants,
    List<ZeroPointRule> zeroPoints,
    List<LevelBound> bounds,
    boolean takesUnsigned) {
  static OpFacts of(OpDefinition definition) {
    return new OpFacts(
        new SupportTable(definition),
        definition.rules(GatedValue.class),
        definition.rules(ConstantOperands.class),
        definition.rules(ZeroPointRule.class),
        definition.rules(LevelBound.class),
        definition.has(TakesUnsigned.class));
  }

  static Requirement requirementOf(GatedValue gate) {
    return new Requirement(gate.since(), gate.profiles(), gate.extensions());
  }

  /** Returns the operands that are no constants, but must be on such a target. */
  List<ValueMember> variableOperands(Operation op, boolean dynamic) {
    List<ValueMember> variable = new ArrayList<>();
    for (ConstantOperands rule : constants) {
      for (ValueMember member : rule.value()) {
        if (!(dynamic && rule.mayBeDynamic()) && !Constants.KNOWN.includes(member.value(op))) {
          variable.add(member);
        }
      }
    }
    return variable;
  }

  /** Returns the unregistered op that gives an operand, which may be a constant for all we know. */
  static Optional<Operation> unregisteredSource(Operation op, ValueMember operand) {
    return operand.value(op).definingOp().filter(source -> !source.definition().isRegistered());
  }
}
