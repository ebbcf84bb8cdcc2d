package dev.opdef.tosa.internal.validate;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Values;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.tosa.dsl.TakesUnsigned;
import dev.opdef.tosa.rule.ConstantOperands;
import dev.opdef.tosa.rule.GatedValue;
import dev.opdef.tosa.rule.LevelBound;
import java.util.List;
import java.util.Optional;

/** What validation needs from one op's declaration, looked up once. */
record OpFacts(
    SupportTable table,
    List<GatedValue> gates,
    List<ConstantOperands> constants,
    List<LevelBound> bounds,
    boolean takesUnsigned) {
  static OpFacts of(OpDefinition definition) {
    return new OpFacts(
        new SupportTable(definition),
        definition.rules(GatedValue.class),
        definition.rules(ConstantOperands.class),
        definition.rules(LevelBound.class),
        definition.has(TakesUnsigned.class));
  }

  static Requirement requirementOf(GatedValue gate) {
    return new Requirement(gate.since(), gate.profiles(), gate.extensions());
  }

  /** Returns the first operand that is no constant, but must be on such a target. */
  Optional<ValueMember> variableOperand(Operation op, boolean dynamic) {
    for (ConstantOperands rule : constants) {
      for (ValueMember member : rule.value()) {
        if (!(dynamic && rule.mayBeDynamic()) && Values.constantOf(member.value(op)).isEmpty()) {
          return Optional.of(member);
        }
      }
    }
    return Optional.empty();
  }
}
