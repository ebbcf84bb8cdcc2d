package dev.opdef.standard.scf;

import dev.opdef.core.convert.Conversion;
import dev.opdef.core.convert.Converter;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Lowering;
import dev.opdef.dsl.PassDef;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.VectorType;
import dev.opdef.standard.arith.ArithOps;
import dev.opdef.standard.arith.IntegerPredicate;
import dev.opdef.standard.internal.scf.Loops;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Replaces the loops and choices of {@code scf} by blocks and the branches of {@code cf}. An op's
 * extra attributes go to the branch that decides, or for a loop to the one that leads back.
 */
@PassDef(name = "convert-scf-to-cf", standard = true)
@Example(
    value =
        """
    func.func @pick(%c: i1, %a: f32, %b: f32) -> f32 {
      %r = scf.if %c -> f32 {
        scf.yield %a : f32
      } else {
        scf.yield %b : f32
      }
      return %r : f32
    }""",
    becomes =
        """
    func.func @pick(%c: i1, %a: f32, %b: f32) -> f32 {
      cf.cond_br %c, ^then, ^else
    ^then:
      cf.br ^join(%a : f32)
    ^else:
      cf.br ^join(%b : f32)
    ^join(%r: f32):
      cf.br ^rest
    ^rest:
      return %r : f32
    }""")
public record ScfToCf() implements Conversion {
  @Override
  public boolean mayRemain(Operation op) {
    // A terminator goes with its op, so only that gets an error.
    return !op.definition().dialect().equals("scf") || op.has(Terminator.class);
  }

  /** A block tests the counter, and the body leads back to it. */
  @Lowering
  public List<Value<?>> lowerFor(ForOp op, Diagnostics out) {
    Gap gap = Gap.before(op, out);
    Block header = op.region().entry();
    Block body = header.splitBefore(header.firstOp().orElseThrow());
    Value<?> counter = header.argument(0);
    gap.fill(op.region());
    gap.cf(gap.start()).br(header, Loops.prepend(List.of(op.lowerBound()), op.initArgs()));

    List<Value<?>> yielded = Gap.takeTerminator(body);
    Value<?> next = Stepping.next(op, counter, new ArithOps(gap.at(body)));
    gap.annotate(gap.cf(body).br(header, Loops.prepend(List.of(next), yielded)));

    IntegerPredicate less = op.unsignedCmp() ? IntegerPredicate.ULT : IntegerPredicate.SLT;
    Value<?> goesOn = new ArithOps(gap.at(header)).cmpi(counter, op.upperBound(), less).result(0);
    gap.cf(header).condBr(goesOn, body, gap.end(), List.of(), List.of());
    return header.arguments().subList(1, header.arguments().size());
  }

  /** Both ways lead to a block whose arguments are the results. */
  @Lowering
  public List<Value<?>> lowerIf(IfOp op, Diagnostics out) {
    Gap gap = Gap.before(op, out);
    Block join = op.resultCount() == 0 ? gap.end() : new Block();
    Block ifTrue = gap.fillLeadingTo(op.thenRegion(), join);
    Block ifFalse = op.elseRegion().isEmpty() ? join : gap.fillLeadingTo(op.elseRegion(), join);
    if (op.resultCount() > 0) {
      join.moveBefore(gap.end());
      gap.cf(join).br(gap.end());
    }
    gap.annotate(gap.cf(gap.start()).condBr(op.condition(), ifTrue, ifFalse, List.of(), List.of()));
    return join.arguments();
  }

  /** The two regions lead to each other. A second one that only passes values on is left out. */
  @Lowering
  public List<Value<?>> lowerWhile(WhileOp op, Diagnostics out) {
    Gap gap = Gap.before(op, out);
    Block before = op.before().entry();
    Block after = op.after().entry();
    gap.fill(op.before());
    gap.cf(gap.start()).br(before, op.inits());
    List<Value<?>> decision = Gap.takeTerminator(before);
    List<Value<?>> passed = decision.subList(1, decision.size());
    List<Value<?>> yielded = Gap.takeTerminator(after);
    if (after.isEmpty() && yielded.equals(after.arguments())) {
      gap.annotate(gap.cf(before).condBr(decision.get(0), before, gap.end(), passed, List.of()));
    } else {
      gap.fill(op.after());
      gap.cf(before).condBr(decision.get(0), after, gap.end(), passed, List.of());
      gap.annotate(gap.cf(after).br(before, yielded));
    }
    return passed;
  }

  /** Its blocks join those around it. */
  @Lowering
  public List<Value<?>> lowerExecuteRegion(ExecuteRegionOp op, Diagnostics out) {
    Gap gap = Gap.before(op, out);
    gap.annotate(gap.cf(gap.start()).br(gap.fillLeadingTo(op.region(), gap.end())));
    return gap.end().arguments();
  }

  /** A {@code cf.switch} chooses by all 64 bits of the index. */
  @Lowering
  public List<Value<?>> lowerIndexSwitch(IndexSwitchOp op, Diagnostics out) {
    Gap gap = Gap.before(op, out);
    List<Block> cases = new ArrayList<>();
    op.caseRegions().forEach(region -> cases.add(gap.fillLeadingTo(region, gap.end())));
    Block otherwise = gap.fillLeadingTo(op.defaultRegion(), gap.end());
    Value<?> flag =
        new ArithOps(gap.at(gap.start())).indexCast(IntegerType.I64, op.arg()).result(0);
    Operation choice =
        gap.cf(gap.start())
            .switch_(
                flag,
                otherwise,
                List.of(),
                cases,
                Collections.nCopies(cases.size(), List.of()),
                options -> caseValues(op.cases()).ifPresent(options::caseValues));
    gap.annotate(choice);
    return gap.end().arguments();
  }

  private static Optional<DenseElementsAttribute> caseValues(List<Long> cases) {
    long[] numbers = cases.stream().mapToLong(Long::longValue).toArray();
    return cases.isEmpty()
        ? Optional.empty()
        : Optional.of(
            DenseElementsAttribute.ofLongs(
                VectorType.of(IntegerType.I64, numbers.length), numbers));
  }

  /** It becomes a nest of {@code scf.for}, which carry what is reduced. */
  @Lowering
  public ForOp lowerParallel(ParallelOp op, Converter converter, Diagnostics out) {
    Gap.requireBranches(op, out);
    return carrying(op, nest(op, List.of(), op.initVals(), converter.builder(), converter));
  }

  private static ForOp nest(
      ParallelOp op,
      List<Value<?>> point,
      List<Value<?>> carried,
      Builder at,
      Converter converter) {
    int dimension = point.size();
    return new ScfOps(at)
        .for_(
            op.lowerBound().get(dimension),
            op.upperBound().get(dimension),
            op.step().get(dimension),
            carried,
            body -> {
              List<Value<?>> arguments = body.block().arguments();
              List<Value<?>> inner = Loops.prepend(point, arguments.subList(0, 1));
              List<Value<?>> soFar = arguments.subList(1, arguments.size());
              new ScfOps(body)
                  .yield_(
                      inner.size() < op.step().size()
                          ? nest(op, inner, soFar, body, converter).results()
                          : reduce(op.region().entry(), inner, soFar, body, converter));
            });
  }

  private static List<Value<?>> reduce(
      Block body, List<Value<?>> point, List<Value<?>> soFar, Builder at, Converter converter) {
    ReduceOp end = (ReduceOp) body.lastOp().orElseThrow();
    for (int i = 0; i < soFar.size(); i++) {
      Block reduction = end.regions().get(i).entry();
      List<Value<?>> both = List.of(soFar.get(i), end.operand(i));
      end.setOperand(i, converter.inline(reduction, both, Builder.before(end)).get(0));
    }
    return converter.inline(body, point, at);
  }

  /** Without shared tensors, it becomes an {@code scf.parallel}. */
  @Lowering
  public ParallelOp lowerForall(
      ForallOp op, ScfOps scf, ArithOps arith, Converter converter, Diagnostics out) {
    out.require(op.sharedOuts().isEmpty(), "shares tensors, which must be bufferized first");
    out.require(!op.staticStep().isEmpty(), "has no dimension");
    Gap.requireBranches(op, out);
    return carrying(
        op,
        scf.parallel(
            merged(op.staticLowerBound(), op.dynamicLowerBound(), arith),
            merged(op.staticUpperBound(), op.dynamicUpperBound(), arith),
            merged(op.staticStep(), op.dynamicStep(), arith),
            List.of(),
            body -> converter.inline(op.region().entry(), body.block().arguments(), body)));
  }

  private static List<Value<?>> merged(List<Long> known, List<Value<?>> unknown, ArithOps arith) {
    Iterator<Value<?>> next = unknown.iterator();
    List<Value<?>> values = new ArrayList<>();
    for (long number : known) {
      values.add(
          number == Shape.DYNAMIC
              ? next.next()
              : arith.constant(IntegerAttribute.of(IndexType.INDEX, number)).result(0));
    }
    return values;
  }

  private static <O extends Operation> O carrying(Operation old, O replacement) {
    old.extraAttributes().asMap().forEach(replacement::setAttribute);
    return replacement;
  }
}
