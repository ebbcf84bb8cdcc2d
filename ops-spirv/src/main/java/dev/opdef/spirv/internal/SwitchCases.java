package dev.opdef.spirv.internal;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvMembers;
import java.util.ArrayList;
import java.util.List;

/** Fills in the state of a {@code spirv.Switch}, case by case. */
public final class SwitchCases {
  private final OperationState state;
  private final Type selectorType;
  private final List<Attribute> literals = new ArrayList<>();
  private final List<Integer> argumentCounts = new ArrayList<>();

  /** Starts with the selector. */
  public SwitchCases(OperationState state, Value<?> selector) {
    this.state = state;
    selectorType = selector.type();
    state.addOperand(SpirvMembers.switchSelector(), selector);
  }

  /** Sets the default, which comes before the cases. */
  public void setDefault(Block target, List<Value<?>> arguments) {
    state.addSuccessor(target);
    state.addOperands(SpirvMembers.switchDefaultArguments(), arguments);
  }

  /** Adds a case. */
  public void add(long bits, Block target, List<Value<?>> arguments) {
    literals.add(IntegerAttribute.ofBits(selectorType, bits));
    argumentCounts.add(arguments.size());
    state.addSuccessor(target);
    state.addOperands(SpirvMembers.switchCaseArguments(), arguments);
  }

  /** Stores what describes all cases together. */
  public void finish() {
    state.set(SpirvMembers.switchCaseOperandSegments(), argumentCounts);
    if (!literals.isEmpty()) {
      VectorType type = VectorType.of(selectorType, literals.size());
      state.set(SpirvMembers.switchLiterals(), DenseElementsAttribute.of(type, literals));
    }
  }
}
