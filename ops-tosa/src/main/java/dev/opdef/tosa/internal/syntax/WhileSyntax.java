package dev.opdef.tosa.internal.syntax;

import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Values;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.tosa.WhileOp;
import java.util.List;

/** Reads and writes <code>(%a = %x) : (types) -> results {...} do {...}</code>. */
@Written(
    "[(%ARGUMENT = %INPUT, ...)]? : (INPUT_TYPE, ...) -> (RESULT_TYPE, ...)\n"
        + "$cond_graph do $body_graph attr-dict-with-keyword")
public final class WhileSyntax implements OpSyntax<WhileOp> {
  @Override
  public void parse(OpParser parser, OperationState state) {
    GraphInputs inputs = GraphInputs.parse(parser, /* declares= */ true);
    parser.expect(":");
    FunctionType type = parser.functionType();
    inputs.resolve(parser, state, type.inputs());
    type.results().forEach(state::addResultType);
    parser.region(state.region(0), inputs.arguments(parser, type.inputs()));
    parser.expect("do");
    parser.region(state.region(1), List.of());
    parser.attrDictWithKeyword(state);
  }

  @Override
  public void print(OpPrinter printer, WhileOp op) {
    GraphInputs.print(printer, op.condGraph(), op.inputList(), /* declares= */ true);
    printer
        .text(" : ")
        .functionType(Values.typesOf(op.operands()), Values.typesOf(op.results()))
        .text(" ");
    printer.region(op.condGraph(), false, true).text(" do ");
    printer.region(op.bodyGraph(), true, true).attrDictWithKeyword(op);
  }
}
