package dev.opdef.spirv.rule;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.OpEncoding;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.enums.TensorAddressingOperands;
import dev.opdef.spirv.instruction.TensorAddressing.NvCooperativeMatrixLoadTensorOp;
import dev.opdef.spirv.instruction.TensorAddressing.TensorAccessOp;
import java.util.EnumSet;
import java.util.Set;

/**
 * Puts the memory operands after the layout, and then flags that say which of a view and two
 * decoding functions follow.
 *
 * @hidden
 */
public final class TensorAccessEncoding implements OpEncoding<TensorAccessOp> {
  /** Makes the encoding. */
  public TensorAccessEncoding() {}

  @Override
  public void encode(InstructionWriter out, TensorAccessOp op) {
    out.value(op.pointer());
    out.value(op.object());
    out.value(op.layout());
    memoryOperands(op.definition()).encode(out, op);
    Set<TensorAddressingOperands> flags = EnumSet.noneOf(TensorAddressingOperands.class);
    op.view().ifPresent(view -> flags.add(TensorAddressingOperands.TENSOR_VIEW));
    if (op instanceof NvCooperativeMatrixLoadTensorOp load) {
      load.decodeFunc().ifPresent(name -> flags.add(TensorAddressingOperands.DECODE_FUNC));
      load.decodeVectorFunc()
          .ifPresent(name -> flags.add(TensorAddressingOperands.DECODE_VECTOR_FUNC));
    }
    out.literal(SpirvAttributes.tensorAddressingOperandsKind(), flags);
    op.view().ifPresent(out::value);
    if (op instanceof NvCooperativeMatrixLoadTensorOp) {
      out.constantId(SpirvMembers.nvCooperativeMatrixLoadTensorDecodeFunc(), op);
      out.constantId(SpirvMembers.nvCooperativeMatrixLoadTensorDecodeVectorFunc(), op);
    }
  }

  @Override
  public void decode(InstructionReader in, OperationState state) {
    state.addOperand(in.value());
    state.addOperand(in.value());
    state.addOperand(in.value());
    memoryOperands(state.definition()).decodeMandatory(in, state);
    for (TensorAddressingOperands flag :
        in.literal(SpirvAttributes.tensorAddressingOperandsKind())) {
      if (flag == TensorAddressingOperands.TENSOR_VIEW) {
        state.addOperand(in.value());
      } else if (state.definition().javaType() != NvCooperativeMatrixLoadTensorOp.class) {
        throw in.error("only a load can take a function that decodes");
      } else {
        state.setStored(
            flag == TensorAddressingOperands.DECODE_FUNC
                ? SpirvMembers.nvCooperativeMatrixLoadTensorDecodeFunc()
                : SpirvMembers.nvCooperativeMatrixLoadTensorDecodeVectorFunc(),
            in.constant());
      }
    }
  }

  private static MemoryOperandsRule memoryOperands(OpDefinition op) {
    return op.rules(MemoryOperandsRule.class).get(0);
  }
}
