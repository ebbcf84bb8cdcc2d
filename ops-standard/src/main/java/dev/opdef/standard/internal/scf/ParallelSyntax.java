package dev.opdef.standard.internal.scf;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.scf.ParallelOp;
import java.util.List;

/** <code>(%i) = (%from) to (%to) step (%by) init (%x) -&gt; f32 {...}</code> */
@Lossless
@Written(
    """
    (%counter, ...)
    = ($lowerBound) to ($upperBound) step ($step)
    [init ($initVals) -> (TYPE, ...)]? $region attr-dict""")
public final class ParallelSyntax implements OpSyntax<ParallelOp> {
  /** For generated code. */
  public ParallelSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    List<OpParser.Argument> counters = Clauses.parseCounters(parser);
    Clauses.addOperands(state, "lowerBound", parseIndices(parser, "=", counters.size()));
    Clauses.addOperands(state, "upperBound", parseIndices(parser, "to", counters.size()));
    Clauses.addOperands(state, "step", parseIndices(parser, "step", counters.size()));
    List<OperandRef> inits =
        parser.accept("init") ? parser.list("(", ")", parser::operand) : List.of();
    int position = parser.position();
    List<Type> types = Clauses.parseResults(parser, state);
    Clauses.addOperands(state, "initVals", Clauses.resolve(parser, inits, types, position));
    parser.region(state.addRegion(), counters);
    parser.attrDict(state);
  }

  @Override
  public void print(OpPrinter printer, ParallelOp op) {
    printList(printer, " ", op.region().entry().arguments());
    printList(printer, " = ", op.lowerBound());
    printList(printer, " to ", op.upperBound());
    printList(printer, " step ", op.step());
    if (!op.initVals().isEmpty()) {
      printList(printer, " init ", op.initVals());
    }
    Clauses.printBareResults(printer, op);
    printer.text(" ");
    printer.region(op.region(), /* entryArguments= */ false, /* terminators= */ true);
    printer.attrDict(op, "operandSegmentSizes");
  }

  private static List<Value<?>> parseIndices(OpParser parser, String lead, int rank) {
    parser.expect(lead);
    int position = parser.position();
    List<OperandRef> names = parser.list("(", ")", parser::operand);
    Clauses.requireCount(parser, position, "operands, one for each counter", rank, names.size());
    return Clauses.indices(parser, names);
  }

  private static void printList(OpPrinter printer, String lead, List<Value<?>> values) {
    printer.text(lead).text("(");
    printer.values(values).text(")");
  }
}
