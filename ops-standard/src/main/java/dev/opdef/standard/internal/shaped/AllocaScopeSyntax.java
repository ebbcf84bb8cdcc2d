package dev.opdef.standard.internal.shaped;

import dev.opdef.dsl.Written;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Values;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.memref.AllocaScopeOp;
import java.util.List;

/** The syntax of {@code memref.alloca_scope}, which leaves out a terminator that says nothing. */
@Written("[-> (TYPE, ...)]? $body_region attr-dict")
public final class AllocaScopeSyntax implements OpSyntax<AllocaScopeOp> {
  /** For generated code. */
  public AllocaScopeSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    if (parser.accept("->")) {
      List<Type> types =
          parser.at("(") ? parser.list("(", ")", parser::type) : List.of(parser.type());
      types.forEach(state::addResultType);
    }
    parser.region(state.addRegion(), List.of());
    parser.attrDict(state);
  }

  @Override
  public void print(OpPrinter printer, AllocaScopeOp op) {
    boolean yields = op.resultCount() > 0;
    // MLIR writes two spaces after the name.
    printer.text("  ");
    if (yields) {
      printer.text("-> (").types(Values.typesOf(op.results())).text(") ");
    }
    Operation terminator = op.bodyRegion().entry().lastOp().orElseThrow();
    boolean spelled = yields || !terminator.extraAttributes().isEmpty();
    printer.region(op.bodyRegion(), /* entryArguments= */ false, spelled).attrDict(op);
  }
}
