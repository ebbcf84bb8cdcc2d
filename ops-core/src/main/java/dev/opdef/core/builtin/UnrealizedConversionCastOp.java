package dev.opdef.core.builtin;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.type.Type;
import java.util.List;

/**
 * Stands for a conversion between types that is still to be worked out. It has no meaning of its
 * own: it joins the converted and the unconverted parts of a program until none of the latter is
 * left.
 */
@Op(name = "unrealized_conversion_cast")
@Pure
@Format("($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")
@Anchor("builtinunrealized_conversion_cast-unrealizedconversioncastop")
@Example("%pair = builtin.unrealized_conversion_cast %a, %b : f32, f32 to complex<f32>")
@Example(
    value = "%same = builtin.unrealized_conversion_cast %a : i8 to i8",
    given = "5",
    gives = "5")
public interface UnrealizedConversionCastOp extends Operation {
  /** The values to convert. */
  @Operand
  List<Value<Type>> inputs();

  /** The same values, in the other types. */
  @Result
  List<Value<Type>> outputs();

  /** There is at least one result. */
  @Verify
  default void hasResult(Diagnostics out) {
    out.require(resultCount() > 0, "expected at least one result for cast operation");
  }

  /** Only a cast that changes no type can be evaluated. */
  @Evaluate
  default List<Datum> passOn(List<Datum> inputs) {
    if (!Values.typesOf(inputs()).equals(Values.typesOf(outputs()))) {
      throw Refusal.noMeaning("it stands for a conversion that is still to be worked out");
    }
    return inputs;
  }
}
