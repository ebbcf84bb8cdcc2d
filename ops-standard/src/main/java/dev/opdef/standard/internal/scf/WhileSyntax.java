package dev.opdef.standard.internal.scf;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.standard.scf.WhileOp;
import java.util.List;

/** <code>(%a = %x) : (f32) -&gt; i32 {...} do {...}</code> */
@Lossless
@Written(
    """
    [(%argument = %initial, ...)]? : (TYPE, ...) -> (TYPE, ...)
    $before do $after attr-dict-with-keyword""")
public final class WhileSyntax implements OpSyntax<WhileOp> {
  /** For generated code. */
  public WhileSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    Assignments inits = new Assignments(parser, parser.at("("));
    parser.expect(":");
    int position = parser.position();
    FunctionType type = parser.type(FunctionType.class);
    inits.values(type.inputs(), position).forEach(state::addOperand);
    type.results().forEach(state::addResultType);
    parser.region(state.addRegion(), inits.arguments(List.of(), type.inputs()));
    parser.expect("do");
    parser.region(state.addRegion(), List.of());
    parser.attrDictWithKeyword(state);
  }

  @Override
  public void print(OpPrinter printer, WhileOp op) {
    Assignments.print(printer, " ", op.before().entry().arguments(), op.inits());
    printer.text(" : ").functionType(op.beforeArguments(), op.afterArguments()).text(" ");
    printer.region(op.before(), /* entryArguments= */ false, /* terminators= */ true).text(" do ");
    printer.region(op.after(), /* entryArguments= */ true, /* terminators= */ true);
    printer.attrDictWithKeyword(op);
  }
}
