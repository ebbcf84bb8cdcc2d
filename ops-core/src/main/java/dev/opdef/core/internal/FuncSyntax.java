package dev.opdef.core.internal;

import dev.opdef.core.Signature;
import dev.opdef.core.func.FuncOp;
import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;

/** The syntax of {@code func.func}: a function's, with the visibility in front. */
@Lossless
@Written({
  """
    [(public | private | nested)]?
    $sym_name(%argument: TYPE [{...}]?, ...) [-> (TYPE [{...}]?, ...)]?
    [attributes {[no_inline]?, ...}]? $body""",
  "(private | nested) $sym_name(TYPE, ...) [-> (TYPE, ...)]? [attributes {...}]?"
})
public final class FuncSyntax implements OpSyntax<FuncOp> {
  private static final String VISIBILITY = "sym_visibility";

  /** For generated code. */
  public FuncSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    if (parser.at("private") || parser.at("public") || parser.at("nested")) {
      state.setAttribute(VISIBILITY, StringAttribute.of(parser.keyword()));
    }
    Signature.parse(parser, state).parseAttributesAndBody();
  }

  @Override
  public void print(OpPrinter printer, FuncOp op) {
    if (op.symVisibility().isPresent()) {
      printer.text(" ").text(op.symVisibility().get());
    }
    Signature.print(printer, op);
    Signature.printAttributesAndBody(printer, op, VISIBILITY);
  }
}
