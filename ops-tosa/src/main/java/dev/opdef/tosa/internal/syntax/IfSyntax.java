package dev.opdef.tosa.internal.syntax;

import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Values;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.IfOp;
import java.util.List;

/** Reads and writes <code>%c (%a = %x) : type (types) -> results {...} else {...}</code>. */
@Written(
    "$condition [(%ARGUMENT = %INPUT, ...)]? : type($condition) [(INPUT_TYPE, ...)]?\n"
        + "[-> (RESULT_TYPE, ...)]? $then_graph else $else_graph attr-dict")
public final class IfSyntax implements OpSyntax<IfOp> {
  @Override
  public void parse(OpParser parser, OperationState state) {
    OperandRef condition = parser.operand();
    GraphInputs inputs = GraphInputs.parse(parser, /* declares= */ false);
    parser.expect(":");
    state.addOperand(parser.resolve(condition, parser.type()));
    inputs.resolve(parser, state, parser.at("(") ? parser.list("(", ")", parser::type) : List.of());
    parseBranches(parser, state);
  }

  /** Reads all from the results on. */
  public static void parseBranches(OpParser parser, OperationState state) {
    if (parser.accept("->")) {
      List<Type> results =
          parser.at("(") ? parser.list("(", ")", parser::type) : List.of(parser.type());
      results.forEach(state::addResultType);
    }
    parser.region(state.region(0), List.of());
    parser.expect("else");
    parser.region(state.region(1), List.of());
    parser.attrDict(state);
  }

  @Override
  public void print(OpPrinter printer, IfOp op) {
    printer.text(" ");
    printer.value(op.condition());
    GraphInputs.print(printer, op.thenGraph(), op.inputList(), /* declares= */ false);
    printer.text(" : ").type(op.condition().type());
    if (!op.inputList().isEmpty()) {
      printer.text(" (").types(Values.typesOf(op.inputList())).text(")");
    }
    boolean bare = op.resultCount() == 1;
    printer
        .text(bare ? " -> " : " -> (")
        .types(Values.typesOf(op.results()))
        .text(bare ? " " : ") ");
    printer.region(op.thenGraph(), true, true).text(" else ");
    printer.region(op.elseGraph(), true, true).attrDict(op);
  }
}
