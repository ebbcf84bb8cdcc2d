package dev.opdef.standard.internal.scf;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.scf.ForOp;
import java.util.ArrayList;
import java.util.List;

/** <code>unsigned %i = %from to %to step %by iter_args(%a = %x) -&gt; (f32) : i32 {...}</code> */
@Lossless
@Written(
    """
    [unsigned]? %counter = $lowerBound to $upperBound step $step
    [iter_args(%carried = %initial, ...) -> (TYPE, ...)]? [: COUNTER_TYPE]? $region [{...}]?""")
public final class ForSyntax implements OpSyntax<ForOp> {
  private static final String UNSIGNED = "unsignedCmp";

  /** For generated code. */
  public ForSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    if (parser.accept("unsigned")) {
      state.setAttribute(UNSIGNED, UnitAttribute.UNIT);
    }
    OpParser.Argument untyped = parser.argument(parser.operand(), NoneType.NONE);
    List<OperandRef> range = new ArrayList<>();
    for (String lead : List.of("=", "to", "step")) {
      parser.expect(lead);
      range.add(parser.operand());
    }
    Assignments carried = new Assignments(parser, parser.accept("iter_args"));
    int position = parser.position();
    List<Type> types = Clauses.parseResults(parser, state);
    Type type = parser.accept(":") ? parser.type() : IndexType.INDEX;

    range.forEach(name -> state.addOperand(parser.resolve(name, type)));
    carried.values(types, position).forEach(state::addOperand);
    OpParser.Argument counter = new OpParser.Argument(untyped.name(), type, untyped.location());
    parser.region(state.addRegion(), carried.arguments(List.of(counter), types));
    parser.attrDict(state);
  }

  @Override
  public void print(OpPrinter printer, ForOp op) {
    printer.text(op.unsignedCmp() ? " unsigned " : " ");
    Assignments.printAssignment(printer, op.inductionVariable(), op.lowerBound());
    printer.text(" to ");
    printer.value(op.upperBound()).text(" step ");
    printer.value(op.step());
    Assignments.print(printer, " iter_args", op.iterArgs(), op.initArgs());
    Clauses.printResults(printer, op);
    if (!(op.step().type() instanceof IndexType)) {
      // MLIR has two spaces here.
      printer.text("  : ").type(op.step().type());
    }
    Clauses.printBody(printer, op, op.region());
    printer.attrDict(op, UNSIGNED);
  }
}
