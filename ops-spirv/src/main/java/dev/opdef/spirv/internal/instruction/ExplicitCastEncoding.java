package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.OpEncoding;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.instruction.Conversions;

/** Writes the pointer, and then the storage class, which the result's type gives already. */
public final class ExplicitCastEncoding
    implements OpEncoding<Conversions.GenericCastToPtrExplicitOp> {
  @Override
  public void encode(InstructionWriter out, Conversions.GenericCastToPtrExplicitOp op) {
    out.value(op.pointer());
    out.word((int) SpirvAttributes.storageClassKind().numberOf(op.result().type().storageClass()));
  }

  @Override
  public void decode(InstructionReader in, OperationState state) {
    state.addOperand(in.value());
    SpirvAttributes.storageClassKind().readLiteral(in);
  }
}
