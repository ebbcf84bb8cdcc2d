package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Literal;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.constraint.FloatVector;
import dev.opdef.spirv.constraint.NumberOrVector;
import dev.opdef.spirv.constraint.PointerTo;
import dev.opdef.spirv.constraint.SpirvFloat;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.opencl.Elements;
import dev.opdef.spirv.internal.opencl.PointerRules;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.PointerType;

/** Loads of vectors from arrays of scalars. */
public interface VectorLoads {
  /** Loads from an array. */
  @Reads("p")
  interface LoadOp extends ElementsOp {
    /**
     * The pointer leads to Function, Workgroup, CrossWorkgroup, Generic or UniformConstant storage.
     */
    @Verify
    default void pointerIsReadable(Diagnostics out) {
      PointerRules.requireReadable(p().type(), out);
    }
  }

  /** Loads a vector. */
  @Format("$offset `,` $p `,` $n attr-dict `:` type($offset) `,` type($p) `->` type($result)")
  @BytecodeLayout({})
  interface VectorLoadOp extends LoadOp {
    /** How many components to load. */
    @Attr
    @Literal
    int n();

    /** The vector. */
    @Result
    @NumberOrVector
    Value<VectorType> result();

    /** The result has {@code n} components. */
    @Verify
    default void loadsThatMany(Diagnostics out) {
      out.require(
          n() == Components.countOf(result().type()),
          "loads %s components, but its result is '%s'",
          n(),
          result().type());
    }
  }

  /**
   * Loads a vector from an array of its components, at {@code p + offset * n}. The address need
   * only be aligned for one component.
   */
  @Op(name = "vloadn", opcode = 171)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<8 x f32>, Function>, i32
          -> !spirv.ptr<f32, Function>
      %r = spirv.CL.vloadn %offset, %p, 3 : i64, !spirv.ptr<f32, Function> -> vector<3xf32>""",
      given = {"[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]", "0", "1"},
      gives = "[3.0, 4.0, 5.0]")
  interface VloadnOp extends VectorLoadOp {
    /** The pointer leads to the type of the components. */
    @Verify
    default void pointsAtComponents(Diagnostics out) {
      PointerRules.requireTypedPointee(p().type(), result().type().elementType(), out);
    }

    @Evaluate
    default Tensor load(@Signed long offset, Pointer p) {
      return Elements.load(Elements.start(p, offset, n()), result().type());
    }
  }

  /** Loads the 16-bit float at {@code p + offset}, and widens it. */
  @Op(name = "vload_half", opcode = 173)
  @Format("operands attr-dict `:` type(operands) `->` type($result)")
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<8 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      %r = spirv.CL.vload_half %offset, %p : i64, !spirv.ptr<f16, Function> -> f32""",
      given = {"[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]", "0", "5"},
      gives = "5.0")
  interface VloadHalfOp extends LoadOp, HalvesOp {
    /** The same number, as a float of any width. */
    @Result
    @SpirvFloat
    Value<Type> result();

    @Evaluate
    static double load(@Signed long offset, Pointer p) {
      return ((Tensor) p.step(offset).load()).doubleAt(0);
    }
  }

  /**
   * Loads 16-bit floats from {@code p + offset * n}, and widens them. The address need only be
   * aligned for one of them.
   */
  @Op(name = "vload_halfn", opcode = 174)
  @Where(members = "result", is = FloatVector.class)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<8 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      %r = spirv.CL.vload_halfn %offset, %p, 3 : i64, !spirv.ptr<f16, Function> -> vector<3xf32>""",
      given = {"[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]", "0", "1"},
      gives = "[3.0, 4.0, 5.0]")
  interface VloadHalfnOp extends VectorLoadOp, HalvesOp {
    @Evaluate
    default Tensor load(@Signed long offset, Pointer p) {
      return Elements.load(Elements.start(p, offset, n()), result().type());
    }
  }

  /**
   * As {@code vload_halfn}, from an address that must be aligned for the whole vector. Three
   * components take the room of four.
   */
  @Op(name = "vloada_halfn", opcode = 179)
  @Where(members = "result", is = FloatVector.class)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<8 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      %r = spirv.CL.vloada_halfn %offset, %p, 3 : i64, !spirv.ptr<f16, Function> -> vector<3xf32>""",
      given = {"[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]", "0", "1"},
      gives = "[4.0, 5.0, 6.0]")
  interface VloadaHalfnOp extends VectorLoadOp, HalvesOp {
    @Evaluate
    default Tensor load(@Signed long offset, Pointer p) {
      return Elements.load(Elements.start(p, offset, Elements.alignedCount(n())), result().type());
    }
  }

  /** Hints that some global memory will soon be read. It changes no result. */
  @Op(name = "prefetch", opcode = 185)
  @Group("Memory and printing")
  @Format("operands attr-dict `:` type(operands)")
  @Example(
      value =
          """
      spirv.CL.prefetch %p, %count : !spirv.ptr<f32, CrossWorkgroup>, i64
      %r = spirv.Load "CrossWorkgroup" %p : f32""",
      given = {"2.5", "1"},
      gives = "2.5")
  interface PrefetchOp extends ClOp {
    /** The first scalar or vector to fetch. */
    @Operand
    @PointerTo(NumberOrVector.class)
    Value<PointerType> ptr();

    /** How many of them to fetch. It is as wide as an address. */
    @Operand
    @SpirvInteger
    Value<Type> numElements();

    /** The pointer leads to CrossWorkgroup storage, and the count is as wide as an address. */
    @Verify
    default void fetchesGlobalMemory(Diagnostics out) {
      out.require(
          ptr().type().storageClass() == StorageClass.CROSS_WORKGROUP,
          "pointer must lead to CrossWorkgroup storage, but is '%s'",
          ptr().type());
      PointerRules.requireSize(this, numElements().type(), out);
    }

    /** Does nothing. */
    @Evaluate
    static void fetch() {}
  }
}
