package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.NumberOrVector;
import dev.opdef.spirv.internal.opencl.Lanes;
import dev.opdef.spirv.rule.Components;

/** Functions that choose among bits or components. */
public interface Selections {
  /** Takes each bit from one of two numbers, as a third says. */
  @Op(name = "bitselect", opcode = 186)
  @Group("Selections and shuffles")
  @Where(is = NumberOrVector.class)
  @Example(
      value = "%r = spirv.CL.bitselect %a, %b, %c : vector<2xi8>",
      given = {"[15, 15]", "[48, 48]", "[0, 60]"},
      gives = "[15, 51]")
  interface BitselectOp extends UniformOp {
    /** Gives the bits for which the mask has a zero. */
    @Operand
    Value<Type> a();

    /** Gives the bits for which the mask has a one. */
    @Operand
    Value<Type> b();

    /** The mask. */
    @Operand
    Value<Type> c();

    @Evaluate
    @Bits
    static long select(@Bits long a, @Bits long b, @Bits long c) {
      return (a & ~c) | (b & c);
    }
  }

  /** Takes each component from one of two values, as an integer says. */
  @Op(name = "select", opcode = 187)
  @Group("Selections and shuffles")
  @Pure
  @AllTypesMatch({"a", "b", "result"})
  @Format("operands attr-dict `:` type($result) `,` type($c)")
  @Example(
      value = "%r = spirv.CL.select %a, %b, %c : vector<3xf32>, vector<3xi32>",
      given = {"1.0", "2.0", "[0, 1, -1]"},
      gives = "[1.0, 1.0, 2.0]")
  interface SelectOp extends ClOp {
    /** What comes out where the condition fails. */
    @Operand
    @NumberOrVector
    Value<Type> a();

    /** What comes out where it holds. */
    @Operand
    @NumberOrVector
    Value<Type> b();

    /**
     * The condition. A scalar holds unless it is zero, a vector's component if its top bit is set.
     */
    @Operand
    @IntegerOrVector
    Value<Type> c();

    /** What is chosen. */
    @Result
    @NumberOrVector
    Value<Type> result();

    /** There is a condition as wide as the number for each component. */
    @Verify
    default void hasConditionForEachComponent(Diagnostics out) {
      Lanes.requireSameCountAndWidth(c().type(), result().type(), out);
    }

    @Evaluate
    @Bits
    default long select(@Bits long a, @Bits long b, @Signed long c) {
      boolean holds = result().type() instanceof VectorType ? c < 0 : c != 0;
      return holds ? b : a;
    }
  }

  /** Builds a vector of components whose places are known only at run time. */
  @Group("Selections and shuffles")
  @Pure
  @Format("operands attr-dict `:` type($x) `,` type($mask) `->` type($result)")
  interface PermutationOp extends ClOp {
    /** The components to choose from. */
    @Operand
    @NumberOrVector
    Value<Type> x();

    /** The place of each component to take. Only the low bits that can name one count. */
    @Operand
    @IntegerOrVector
    Value<VectorType> mask();

    /** The chosen components. */
    @Result
    @NumberOrVector
    Value<Type> result();

    /** The result has a component like those of {@code x} for each of the mask. */
    @Infer
    default Type resultType() {
      return mask().type().withElementType(Components.typeOf(x().type()));
    }

    /** The vectors have 2, 4, 8 or 16 components, and all of those are equally wide. */
    @Verify
    default void maskSuitsComponents(Diagnostics out) {
      Lanes.requireCount(x().type(), out, 2, 4, 8, 16);
      Lanes.requireCount(mask().type(), out, 2, 4, 8, 16);
      Lanes.requireSameCountAndWidth(mask().type(), resultType(), out);
    }
  }

  /** Picks components of one vector. */
  @Op(name = "shuffle", opcode = 182)
  @Example(
      value = "%r = spirv.CL.shuffle %x, %mask : vector<4xf32>, vector<2xi32> -> vector<2xf32>",
      given = {"[1.0, 2.0, 3.0, 4.0]", "[3, 5]"},
      gives = "[4.0, 2.0]")
  interface ShuffleOp extends PermutationOp {
    @Evaluate
    static Tensor shuffle(Tensor x, Tensor mask) {
      return pick(mask, x);
    }
  }

  /** Picks components of two vectors. */
  @Op(name = "shuffle2", opcode = 183)
  @Order({"x", "y"})
  @AllTypesMatch({"x", "y"})
  @Example(
      value =
          "%r = spirv.CL.shuffle2 %x, %y, %mask : vector<2xf32>, vector<2xi32> -> vector<2xf32>",
      given = {"[1.0, 2.0]", "[3.0, 4.0]", "[3, 0]"},
      gives = "[4.0, 1.0]")
  interface Shuffle2Op extends PermutationOp {
    /** More components, whose places follow those of {@code x}. */
    @Operand
    @NumberOrVector
    Value<Type> y();

    @Evaluate
    static Tensor shuffle(Tensor x, Tensor y, Tensor mask) {
      return pick(mask, x, y);
    }
  }

  private static Tensor pick(Tensor mask, Tensor... sources) {
    int length = sources[0].size();
    TensorBuffer picked = TensorBuffer.zeros(sources[0].elementType(), mask.shape());
    for (int i = 0; i < mask.size(); i++) {
      int place = Math.floorMod(mask.longAt(i), length * sources.length);
      picked.copy(i, sources[place / length], place % length, 1);
    }
    return picked.finish();
  }
}
