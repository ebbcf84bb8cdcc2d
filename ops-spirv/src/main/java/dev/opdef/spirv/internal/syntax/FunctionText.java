package dev.opdef.spirv.internal.syntax;

import dev.opdef.core.Signature;
import dev.opdef.dsl.Lossless;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.GraphConstantOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;

/** The text of functions and graphs. */
public final class FunctionText {
  private FunctionText() {}

  /** A signature, the function's hints in quotes, and a body. */
  @Lossless
  public static final class OfFunction implements OpSyntax<FuncOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      Signature signature = Signature.parse(parser, state);
      state.set(
          SpirvMembers.funcFunctionControl(),
          SpirvAttributes.functionControlKind().parseValue(parser));
      signature.parseAttributesAndBody();
    }

    @Override
    public void print(OpPrinter printer, FuncOp op) {
      Signature.print(printer, op);
      printer
          .text(" ")
          .string(SpirvAttributes.functionControlKind().spellingOf(op.functionControl()));
      Signature.printAttributesAndBody(printer, op, SpirvMembers.funcFunctionControl().name());
    }
  }

  /** A signature and a body. */
  @Lossless
  public static final class OfGraph implements OpSyntax<GraphOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      Signature.parse(parser, state).parseAttributesAndBody();
    }

    @Override
    public void print(OpPrinter printer, GraphOp op) {
      Signature.print(printer, op);
      Signature.printAttributesAndBody(printer, op);
    }
  }

  /** The id in a dictionary, or as {@code id = 0}, and a type. */
  public static final class OfGraphConstant implements OpSyntax<GraphConstantOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      if (parser.accept("id")) {
        parser.expect("=");
        state.set(
            SpirvMembers.armGraphConstantGraphConstantId(),
            (int) Numbers.parseBits(parser, IntegerType.I32));
      }
      parser.attrDict(state);
      parser.expect(":");
      state.addResultType(parser.type());
    }

    @Override
    public void print(OpPrinter printer, GraphConstantOp op) {
      printer.attrDict(op).text(" : ").type(op.output().type());
    }
  }
}
