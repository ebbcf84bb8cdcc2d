package dev.opdef.standard.internal.scf;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.standard.scf.IfOp;
import java.util.List;

/** <code>%c -&gt; (f32) {...} else {...}</code> */
@Lossless
@Written("$condition [-> (TYPE, ...)]? $thenRegion [else $elseRegion]? attr-dict")
public final class IfSyntax implements OpSyntax<IfOp> {
  /** For generated code. */
  public IfSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    state.addOperand(parser.resolve(parser.operand(), IntegerType.I1));
    Clauses.parseResults(parser, state);
    parser.region(state.addRegion(), List.of());
    Region otherwise = state.addRegion();
    if (parser.accept("else")) {
      parser.region(otherwise, List.of());
    }
    parser.attrDict(state);
  }

  @Override
  public void print(OpPrinter printer, IfOp op) {
    printer.text(" ");
    printer.value(op.condition());
    Clauses.printResults(printer, op);
    Clauses.printBody(printer, op, op.thenRegion());
    if (!op.elseRegion().isEmpty()) {
      printer.text(" else");
      Clauses.printBody(printer, op, op.elseRegion());
    }
    printer.attrDict(op);
  }
}
