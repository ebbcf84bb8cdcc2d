package dev.opdef.spirv.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.OpEncoding;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.Member;
import dev.opdef.ir.definition.ValueMember;
import java.util.List;

/** Puts an op's groups of memory operands after its other members. Their flags say what follows. */
public final class MemoryEncoding implements OpEncoding<Operation> {
  /** Makes the encoding. */
  public MemoryEncoding() {}

  @Override
  public void encode(InstructionWriter out, Operation op) {
    List<MemoryOperandsRule> groups = op.definition().rules(MemoryOperandsRule.class);
    for (Member member : op.definition().members()) {
      if (member instanceof ValueMember value && value.isOperand()) {
        out.operands(value, op);
      } else if (member instanceof AttributeMember<?> attribute && !isIn(groups, member)) {
        out.constantId(attribute, op);
      }
    }
    // A group that is absent must still be written if a later one is present.
    int count = groups.size();
    while (count > 0 && groups.get(count - 1).access().stored(op) == null) {
      count--;
    }
    for (int i = 0; i < count; i++) {
      groups.get(i).encode(out, op);
    }
  }

  @Override
  public void decode(InstructionReader in, OperationState state) {
    List<MemoryOperandsRule> groups = state.definition().rules(MemoryOperandsRule.class);
    for (Member member : state.definition().members()) {
      if (member instanceof ValueMember value && value.isOperand()) {
        in.operands(value, state);
      } else if (member instanceof AttributeMember<?> attribute && !isIn(groups, member)) {
        in.constantId(attribute, state);
      }
    }
    for (MemoryOperandsRule group : groups) {
      group.decode(in, state);
    }
  }

  private static boolean isIn(List<MemoryOperandsRule> groups, Member member) {
    for (MemoryOperandsRule group : groups) {
      if (group.includes(member)) {
        return true;
      }
    }
    return false;
  }
}
