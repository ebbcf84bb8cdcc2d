package dev.opdef.standard.internal.scf;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.standard.scf.ExecuteRegionOp;
import java.util.List;

/** <code>-&gt; f32 no_inline {...}</code> */
@Lossless
@Written("[-> (TYPE, ...)]? [no_inline]? $region [{...}]?")
public final class ExecuteRegionSyntax implements OpSyntax<ExecuteRegionOp> {
  private static final String NO_INLINE = "no_inline";

  /** For generated code. */
  public ExecuteRegionSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    Clauses.parseResults(parser, state);
    if (parser.accept(NO_INLINE)) {
      state.setAttribute(NO_INLINE, UnitAttribute.UNIT);
    }
    parser.region(state.addRegion(), List.of());
    parser.attrDict(state);
  }

  @Override
  public void print(OpPrinter printer, ExecuteRegionOp op) {
    Clauses.printBareResults(printer, op);
    printer.text(op.noInline() ? " no_inline " : " ");
    printer.region(op.region(), /* entryArguments= */ false, /* terminators= */ true);
    printer.attrDict(op, NO_INLINE);
  }
}
