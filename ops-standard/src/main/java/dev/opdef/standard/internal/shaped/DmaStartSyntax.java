package dev.opdef.standard.internal.shaped;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.memref.DmaStartOp;
import java.util.List;

/** The syntax of {@code memref.dma_start}, which spells the types of its three buffers alone. */
@Lossless
@Written(
    """
    %source[%index, ...], %target[%index, ...], %count, %tag[%index, ...]
    [, %stride, %elements_per_stride]? attr-dict : SOURCE_TYPE, TARGET_TYPE, TAG_TYPE""")
public final class DmaStartSyntax implements OpSyntax<DmaStartOp> {
  /** A buffer and its indices, before the buffer's type is known. */
  private record Access(OperandRef buffer, List<OperandRef> indices) {}

  /** For generated code. */
  public DmaStartSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    Access source = access(parser);
    parser.expect(",");
    Access target = access(parser);
    parser.expect(",");
    OperandRef count = parser.operand();
    parser.expect(",");
    Access tag = access(parser);
    List<OperandRef> stride = parser.accept(",") ? parser.list("", "", parser::operand) : List.of();
    parser.attrDict(state);
    parser.expect(":");
    resolve(parser, source, state);
    parser.expect(",");
    resolve(parser, target, state);
    resolveIndices(parser, List.of(count), state);
    parser.expect(",");
    resolve(parser, tag, state);
    resolveIndices(parser, stride, state);
  }

  private static Access access(OpParser parser) {
    return new Access(parser.operand(), parser.list("[", "]", parser::operand));
  }

  /** Reads a buffer's type, whose rank is all that tells its indices from the next operands. */
  private static void resolve(OpParser parser, Access access, OperationState state) {
    MemRefType type = parser.type(MemRefType.class);
    if (!type.hasRank() || type.rank() != access.indices().size()) {
      throw parser.error(
          access.buffer().position(), "expected one index for each dimension of '" + type + "'");
    }
    state.addOperand(parser.resolve(access.buffer(), type));
    resolveIndices(parser, access.indices(), state);
  }

  private static void resolveIndices(
      OpParser parser, List<OperandRef> names, OperationState state) {
    names.forEach(name -> state.addOperand(parser.resolve(name, IndexType.INDEX)));
  }

  @Override
  public void print(OpPrinter printer, DmaStartOp op) {
    DmaStartOp.Transfer transfer = op.transfer();
    print(printer, " ", transfer.source());
    print(printer, ", ", transfer.target());
    printer.text(", ");
    printer.value(transfer.count());
    print(printer, ", ", transfer.tag());
    if (transfer.stride().isPresent()) {
      DmaStartOp.Stride stride = transfer.stride().get();
      printer.text(", ");
      printer.values(List.of(stride.distance(), stride.elementsPerStride()));
    }
    printer.attrDict(op).text(" : ");
    printer.list(
        List.of(transfer.source(), transfer.target(), transfer.tag()),
        position -> printer.type(position.buffer().type()));
  }

  private static void print(OpPrinter printer, String separator, DmaStartOp.Position position) {
    printer.text(separator);
    printer.value(position.buffer()).text("[");
    printer.values(position.indices()).text("]");
  }
}
