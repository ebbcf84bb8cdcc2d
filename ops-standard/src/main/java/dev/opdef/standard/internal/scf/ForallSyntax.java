package dev.opdef.standard.internal.scf;

import dev.opdef.core.directive.DynamicIndexList;
import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.scf.ForallOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * <code>(%i) = (0) to (%n) step (2) shared_outs(%a = %t) -&gt; (tensor&lt;?xf32&gt;) {...}</code>,
 * or with {@code in (%n)} where all counters start at 0 and go by 1.
 */
@Lossless
@Written({
  """
    (%counter, ...) in (UPPER, ...)
    [shared_outs(%shared = %initial, ...) -> (TYPE, ...)]? $region attr-dict""",
  """
    (%counter, ...)
    = (LOWER, ...) to (UPPER, ...) step (STEP, ...)
    [shared_outs(%shared = %initial, ...) -> (TYPE, ...)]? $region attr-dict"""
})
public final class ForallSyntax implements OpSyntax<ForallOp> {
  private static final String LOWER = "staticLowerBound";
  private static final String UPPER = "staticUpperBound";
  private static final String STEP = "staticStep";

  /** For generated code. */
  public ForallSyntax() {}

  @Override
  public void parse(OpParser parser, OperationState state) {
    List<OpParser.Argument> counters = Clauses.parseCounters(parser);
    if (parser.accept("in")) {
      List<Long> upper = parseList(parser, state, "dynamicUpperBound");
      setGrid(
          state,
          Collections.nCopies(upper.size(), 0L),
          upper,
          Collections.nCopies(upper.size(), 1L));
    } else {
      parser.expect("=");
      List<Long> lower = parseList(parser, state, "dynamicLowerBound");
      parser.expect("to");
      List<Long> upper = parseList(parser, state, "dynamicUpperBound");
      parser.expect("step");
      setGrid(state, lower, upper, parseList(parser, state, "dynamicStep"));
    }
    Assignments shared = new Assignments(parser, parser.accept("shared_outs"));
    int position = parser.position();
    List<Type> types = Clauses.parseResults(parser, state);
    Clauses.addOperands(state, "outputs", shared.values(types, position));
    parser.region(state.addRegion(), shared.arguments(counters, types));
    parser.attrDict(state);
  }

  @Override
  public void print(OpPrinter printer, ForallOp op) {
    printer.text(" (");
    printer.values(op.inductionVariables()).text(")");
    if (allAre(0, op.staticLowerBound()) && allAre(1, op.staticStep())) {
      printList(printer, " in ", op.dynamicUpperBound(), op.staticUpperBound());
    } else {
      printList(printer, " = ", op.dynamicLowerBound(), op.staticLowerBound());
      printList(printer, " to ", op.dynamicUpperBound(), op.staticUpperBound());
      printList(printer, " step ", op.dynamicStep(), op.staticStep());
    }
    Assignments.print(printer, " shared_outs", op.sharedArguments(), op.sharedOuts());
    Clauses.printResults(printer, op);
    Clauses.printBody(printer, op, op.region());
    printer.attrDict(op, "operandSegmentSizes", LOWER, UPPER, STEP);
  }

  private static List<Long> parseList(OpParser parser, OperationState state, String operands) {
    List<OperandRef> names = new ArrayList<>();
    List<Long> numbers = new ArrayList<>();
    DynamicIndexList.parseDynamicIndexList(parser, names::add, numbers::addAll, "{}", "Paren");
    Clauses.addOperands(state, operands, Clauses.indices(parser, names));
    return numbers;
  }

  private static void setGrid(
      OperationState state, List<Long> lower, List<Long> upper, List<Long> steps) {
    state.setAttribute(LOWER, array(lower));
    state.setAttribute(UPPER, array(upper));
    state.setAttribute(STEP, array(steps));
  }

  private static Attribute array(List<Long> numbers) {
    return DenseArrayAttribute.ofLongs(numbers.stream().mapToLong(Long::longValue).toArray());
  }

  private static boolean allAre(long wanted, List<Long> numbers) {
    return Collections.frequency(numbers, wanted) == numbers.size();
  }

  private static void printList(
      OpPrinter printer, String lead, List<Value<?>> values, List<Long> numbers) {
    printer.text(lead);
    DynamicIndexList.printDynamicIndexList(printer, values, numbers, "{}", "Paren");
  }
}
