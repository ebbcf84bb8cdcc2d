package dev.opdef.standard.cf;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.cf.BlockCases;
import java.util.List;
import java.util.Optional;

/** Jumps to the block whose case equals an integer, or else to the default block. */
@Op(name = "switch")
@Pure
@Terminator
@Forwards(operands = "default_operands", to = "default_destination")
@Forwards(operands = "case_operands", to = "case_destinations")
@Format(
    value =
        """
        $flag `:` type($flag) `,` `[` `\\n`
        custom<BlockCases>(
            ref(type($flag)),
            $default_destination, $default_operands, type($default_operands),
            $case_values, $case_destinations, $case_operands, type($case_operands))
        `]` attr-dict""",
    custom = BlockCases.class)
@Example(
    value =
        """
    func.func @classify(%code: i32, %a: f32) -> f32 {
      cf.switch %code : i32, [
        default: ^other,
        1: ^done(%a : f32),
        2: ^done(%a : f32)
      ]
    ^other:
      ub.unreachable
    ^done(%r: f32):
      return %r : f32
    }""",
    given = {"2", "0.5"},
    gives = "0.5")
public interface SwitchOp extends Operation {
  /** The integer that is compared with the cases. */
  @Operand
  @AnyOf(IntegerType.class)
  Value<?> flag();

  /** Where to go if no case equals it. */
  @Successor
  Block defaultDestination();

  /** A value for each argument of {@code default_destination}. */
  @Operand
  List<Value<?>> defaultOperands();

  /** The integer of each case, in a vector. An op without cases has none. */
  @Attr
  Optional<DenseElementsAttribute> caseValues();

  /** Where to go in each case. */
  @Successor
  List<Block> caseDestinations();

  /** The arguments of each of those blocks. */
  @Operand(groupSizes = "case_operand_segments")
  List<List<Value<?>>> caseOperands();

  /**
   * {@code case_values} has one integer of the type of {@code flag} for each of {@code
   * case_destinations}.
   */
  @Verify
  default void casesFitFlag(Diagnostics out) {
    long values = caseValues().map(DenseElementsAttribute::size).orElse(0L);
    out.require(
        values == caseDestinations().size(),
        "number of case values (%s) should match number of case destinations (%s)",
        values,
        caseDestinations().size());
    Type element = caseValues().map(cases -> cases.type().elementType()).orElse(flag().type());
    out.require(
        element.equals(flag().type()),
        "'flag' type (%s) should match case value type (%s)",
        flag().type(),
        element);
  }

  @Evaluate
  default Flow jump(@Bits long flag, List<Datum> ofDefault, List<List<Datum>> ofCases) {
    int found = caseOf(flag);
    return found < 0
        ? Flow.jump(defaultDestination(), ofDefault)
        : Flow.jump(caseDestinations().get(found), ofCases.get(found));
  }

  /** Returns which case has some bits, or -1. */
  private int caseOf(long bits) {
    if (caseValues().isPresent()) {
      Tensor cases = Tensor.of(caseValues().get());
      for (int i = 0; i < cases.size(); i++) {
        if (cases.bitsAt(i) == bits) {
          return i;
        }
      }
    }
    return -1;
  }

  /** A known integer picks its block. */
  @Rewrite
  @Example(
      value =
          """
            func.func @f(%a: i8, %b: i8) -> i8 {
              %two = arith.constant 2 : i8
              cf.switch %two : i8, [default: ^no, 2: ^yes]
            ^yes:
              return %a : i8
            ^no:
              return %b : i8
            }""",
      becomes =
          """
            func.func @f(%a: i8, %b: i8) -> i8 {
              cf.br ^yes
            ^yes:
              return %a : i8
            }""")
  default BranchOp ofConstant(@From("flag") Tensor flag, CfOps cf) {
    int found = caseOf(flag.bitsAt(0));
    return found < 0
        ? cf.br(defaultDestination(), defaultOperands())
        : cf.br(caseDestinations().get(found), caseOperands().get(found));
  }

  /** If no case differs from the default, the integer does not matter. */
  @Rewrite
  @Example(
      value =
          """
            func.func @f(%n: i8) -> i8 {
              cf.switch %n : i8, [default: ^done, 2: ^done]
            ^done:
              return %n : i8
            }""",
      becomes =
          """
            func.func @f(%n: i8) -> i8 {
              cf.br ^done
            ^done:
              return %n : i8
            }""")
  default Optional<BranchOp> toOneBlock(CfOps cf) {
    boolean allAlike =
        caseDestinations().stream().allMatch(defaultDestination()::equals)
            && caseOperands().stream().allMatch(defaultOperands()::equals);
    return allAlike
        ? Optional.of(cf.br(defaultDestination(), defaultOperands()))
        : Optional.empty();
  }
}
