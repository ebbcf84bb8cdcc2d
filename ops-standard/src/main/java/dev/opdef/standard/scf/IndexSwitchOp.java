package dev.opdef.standard.scf;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.standard.internal.scf.RegionCases;
import dev.opdef.standard.internal.scf.RegionTypes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs the region whose number equals an index, or else the default one. */
@Op(name = "index_switch")
@Group("Choices and regions")
@ImplicitTerminator(YieldOp.class)
@NoRegionArguments
@Format(
    value =
        """
        $arg attr-dict (`->` type($results)^)? custom<RegionCases>($cases, $case_regions) `\\n`
        `` `default` $default_region""",
    custom = RegionCases.class)
@Describe(member = "results", as = "What the region that ran has yielded.")
@Example(
    value =
        """
    %r = scf.index_switch %i -> f32
    case 2 {
      scf.yield %a : f32
    }
    default {
      scf.yield %b : f32
    }""",
    given = {"3", "1.5", "2.5"},
    gives = "2.5")
public interface IndexSwitchOp extends ChoosingOp {
  /** The index that is compared with the cases. */
  @Operand
  @Index
  Value<?> arg();

  /** The number of each case. */
  @Attr
  List<Long> cases();

  /** What runs if no case has the number. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region defaultRegion();

  /** What runs in each case. */
  @Body(minBlocks = 1, maxBlocks = 1)
  List<Region> caseRegions();

  /** {@code cases} has a different number for each of {@code case_regions}. */
  @Verify
  default void casesAreDistinct(Diagnostics out) {
    List<Long> cases = cases();
    out.require(
        cases.size() == caseRegions().size(),
        "has %s case regions but %s case values",
        caseRegions().size(),
        cases.size());
    Set<Long> seen = new HashSet<>();
    for (Long number : cases) {
      out.require(seen.add(number), "has duplicate case value: %s", number);
    }
  }

  /** Each region ends in a {@code scf.yield} of one value for each result, of its type. */
  @Verify(afterRegions = true)
  default void yieldsResults(Diagnostics out) {
    RegionTypes.requireYields(defaultRegion(), "the default region", outputs(), out);
    List<Long> cases = cases();
    List<Region> regions = caseRegions();
    for (int i = 0; i < cases.size(); i++) {
      RegionTypes.requireYields(regions.get(i), "case " + cases.get(i), outputs(), out);
    }
  }

  @Evaluate
  default List<Datum> choose(long number, Evaluation run) {
    return run.run(regionFor(number), List.of());
  }

  private Region regionFor(long number) {
    int found = cases().indexOf(number);
    return found < 0 ? defaultRegion() : caseRegions().get(found);
  }

  /** A known index picks its region. */
  @Rewrite
  @Example(
      value =
          """
            %two = arith.constant 2 : index
            %r = scf.index_switch %two -> i8
            case 2 {
              scf.yield %a : i8
            }
            default {
              scf.yield %b : i8
            }""",
      becomes = "%a")
  default List<Value<?>> ofConstant(@From("arg") long number, Rewriter rewriter) {
    return rewriter.inline(regionFor(number), List.of());
  }
}
