package dev.opdef.spirv.flow;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.IntegerOf;
import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.internal.syntax.SwitchText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Goes on in the block that belongs to an integer's value. */
@Op(name = "Switch")
@Syntax(SwitchText.class)
@Example(
    value =
        """
    spirv.func @pick(%mode: i32, %x: f32, %y: f32) -> f32 "None" {
      spirv.Switch %mode : i32, [
        default: ^done(%x : f32),
        2: ^other
      ]
    ^other:
      spirv.Branch ^done(%y : f32)
    ^done(%picked: f32):
      spirv.ReturnValue %picked : f32
    }""",
    given = {"2", "0.5", "1.5"},
    gives = "1.5")
@Written(
    """
    $selector : type($selector), [
    default: $default_target[(%argument, ... : TYPE, ...)]?,
    NUMBER: ^target[(%argument, ... : TYPE, ...)]?, ...
    ] [{...}]?""")
public interface SwitchOp extends BranchingOp {
  /** The integer that is compared with the cases. */
  @Operand
  @IntegerOf({8, 16, 32, 64})
  Value<IntegerType> selector();

  /** The arguments of the default block. */
  @Operand
  List<Value<Type>> defaultArguments();

  /** The arguments of the other blocks, one block after the other. */
  @Operand
  List<Value<Type>> caseArguments();

  /** The value of each case, in a vector. An op without cases has none. */
  @Attr
  Optional<DenseElementsAttribute> literals();

  /** How many of the arguments each case takes. */
  @Attr
  List<Integer> caseOperandSegments();

  /** Where it goes if no case has the value. */
  @Successor
  Block defaultTarget();

  /** The block of each case. */
  @Successor
  List<Block> targets();

  @Override
  default List<List<Value<Type>>> successorArguments() {
    List<List<Value<Type>>> groups = new ArrayList<>(List.of(defaultArguments()));
    List<Value<Type>> all = caseArguments();
    int start = 0;
    for (int size : caseOperandSegments()) {
      groups.add(all.subList(start, start + size));
      start += size;
    }
    return groups;
  }

  /**
   * {@code literals} is a vector of the type of {@code selector}, with a different value for each
   * of {@code targets}.
   *
   * <p>{@code case_operand_segments} has a count for each of {@code targets}, and the counts add up
   * to the number of {@code case_arguments}.
   *
   * <p>Each block gets values of the types of its arguments.
   */
  @Verify
  default void casesAreComplete(Diagnostics out) {
    int cases = targets().size();
    out.require(
        literals().map(DenseElementsAttribute::size).orElse(0L) == cases,
        "number of 'literals' should match number of 'targets' (%s)",
        cases);
    if (literals().isPresent()) {
      DenseElementsAttribute values = literals().get();
      out.require(
          values.type().elementType().equals(selector().type()),
          "'selector' type ('%s') should match literals type ('%s')",
          selector().type(),
          values.type().elementType());
      out.require(
          cases > 0 && values.type().equals(VectorType.of(selector().type(), cases)),
          "needs 'literals' to be a vector with one value for each target, but got '%s'",
          values.type());
      out.require(
          Arrays.stream(values.toLongArray()).distinct().count() == cases, "has a case twice");
    }
    List<Integer> sizes = caseOperandSegments();
    out.require(
        sizes.size() == cases
            && sizes.stream().allMatch(size -> size >= 0)
            && sizes.stream().mapToLong(size -> size).sum() == caseArguments().size(),
        "'case_operand_segments' must share the case arguments among the %s cases",
        cases);
    List<List<Value<Type>>> groups = successorArguments();
    for (int i = 0; i <= cases; i++) {
      List<Type> given = Values.typesOf(groups.get(i));
      List<Type> taken = successors().get(i).argumentTypes();
      out.require(
          given.equals(taken), "gives %s to successor #%s, which takes %s", given, i, taken);
    }
  }

  /** Jumps to the case that has the value. */
  @Evaluate
  default Flow jump(Tensor selector, List<Datum> ofDefault, List<Datum> ofCases) {
    long value = selector.bitsAt(0);
    Tensor values = literals().map(Tensor::of).orElse(null);
    List<Integer> sizes = caseOperandSegments();
    int start = 0;
    for (int i = 0; values != null && i < values.size(); i++) {
      if (values.bitsAt(i) == value) {
        return Flow.jump(targets().get(i), ofCases.subList(start, start + sizes.get(i)));
      }
      start += sizes.get(i);
    }
    return Flow.jump(defaultTarget(), ofDefault);
  }
}
