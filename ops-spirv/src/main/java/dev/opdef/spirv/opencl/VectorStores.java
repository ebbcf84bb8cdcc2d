package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Literal;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F64;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FixedVectorOf;
import dev.opdef.spirv.constraint.NumberOrVector;
import dev.opdef.spirv.constraint.SpirvVector;
import dev.opdef.spirv.enums.FPRoundingMode;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.opencl.Elements;
import dev.opdef.spirv.internal.opencl.PointerRules;
import dev.opdef.spirv.rule.Components;

/** Stores of vectors into arrays of scalars. */
public interface VectorStores {
  /** Stores into an array. */
  @Writes("p")
  @Order({"data"})
  @Format("operands attr-dict `:` type(operands)")
  interface StoreOp extends ElementsOp {
    /** The numbers to store. */
    @Operand
    @NumberOrVector
    Value<Type> data();

    /** The pointer leads to Function, Workgroup, CrossWorkgroup or Generic storage. */
    @Verify
    default void pointerIsWritable(Diagnostics out) {
      PointerRules.requireWritable(p().type(), out);
    }
  }

  /** Accepts a float that is wider than a half. */
  @Constraint("32/64-bit float")
  @AnyOf({F32.class, F64.class})
  @interface WideFloat {}

  /** Accepts a vector of floats that are wider than a half. */
  @FixedVectorOf(WideFloat.class)
  @interface WideFloats {}

  /** Rounds one float to 16 bits, and stores it. */
  @Where(members = "data", is = WideFloat.class)
  interface HalfStoreOp extends StoreOp, HalvesOp {}

  /** Rounds a vector of floats to 16 bits each, and stores them. */
  @Where(members = "data", is = WideFloats.class)
  interface HalvesStoreOp extends StoreOp, HalvesOp {}

  /** Rounds in a given direction. */
  @Format("$data `,` $offset `,` $p `,` $mode attr-dict `:` type(operands)")
  @BytecodeLayout({})
  interface RoundedStoreOp extends StoreOp {
    /** The direction in which to round. */
    @Attr
    @Literal
    FPRoundingMode mode();
  }

  /**
   * Stores a vector of n components into an array of them, at {@code p + offset * n}. The address
   * need only be aligned for one component.
   */
  @Op(name = "vstoren", opcode = 172)
  @Where(members = "data", is = SpirvVector.class)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<4 x f32>, Function>, i32
          -> !spirv.ptr<f32, Function>
      spirv.CL.vstoren %data, %offset, %p
          : vector<2xf32>, i64, !spirv.ptr<f32, Function>
      %r = spirv.Load "Function" %array : !spirv.array<4 x f32>""",
      given = {"[0.0, 0.0, 0.0, 0.0]", "0", "[1.0, 2.0]", "1"},
      gives = "[0.0, 0.0, 1.0, 2.0]")
  interface VstorenOp extends StoreOp {
    /** The pointer leads to the type of the components. */
    @Verify
    default void pointsAtComponents(Diagnostics out) {
      PointerRules.requireTypedPointee(p().type(), Components.typeOf(data().type()), out);
    }

    @Evaluate
    static void store(Tensor data, @Signed long offset, Pointer p) {
      Elements.store(Elements.start(p, offset, data.size()), data);
    }
  }

  /** Rounds a float to the nearest of 16 bits, and stores that at {@code p + offset}. */
  @Op(name = "vstore_half", opcode = 175)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<4 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      spirv.CL.vstore_half %data, %offset, %p
          : f32, i64, !spirv.ptr<f16, Function>
      %r = spirv.Load "Function" %array : !spirv.array<4 x f16>""",
      given = {"[0.0, 0.0, 0.0, 0.0]", "0", "2051.0", "1"},
      gives = "[0.0, 2052.0, 0.0, 0.0]")
  interface VstoreHalfOp extends HalfStoreOp {
    @Evaluate
    static void store(Tensor data, @Signed long offset, Pointer p) {
      Elements.storeHalves(p.step(offset), data, FPRoundingMode.RTE);
    }
  }

  /** As {@code vstore_half}, rounding in a given direction. */
  @Op(name = "vstore_half_r", opcode = 176)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<4 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      spirv.CL.vstore_half_r %data, %offset, %p, <RTZ>
          : f32, i64, !spirv.ptr<f16, Function>
      %r = spirv.Load "Function" %array : !spirv.array<4 x f16>""",
      given = {"[0.0, 0.0, 0.0, 0.0]", "0", "2051.0", "1"},
      gives = "[0.0, 2050.0, 0.0, 0.0]")
  interface VstoreHalfROp extends HalfStoreOp, RoundedStoreOp {
    @Evaluate
    default void store(Tensor data, @Signed long offset, Pointer p) {
      Elements.storeHalves(p.step(offset), data, mode());
    }
  }

  /**
   * Rounds n floats to the nearest of 16 bits, and stores those at {@code p + offset * n}. The
   * address need only be aligned for one of them.
   */
  @Op(name = "vstore_halfn", opcode = 177)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<4 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      spirv.CL.vstore_halfn %data, %offset, %p
          : vector<2xf32>, i64, !spirv.ptr<f16, Function>
      %r = spirv.Load "Function" %array : !spirv.array<4 x f16>""",
      given = {"[0.0, 0.0, 0.0, 0.0]", "0", "[1.0, 2051.0]", "1"},
      gives = "[0.0, 0.0, 1.0, 2052.0]")
  interface VstoreHalfnOp extends HalvesStoreOp {
    @Evaluate
    static void store(Tensor data, @Signed long offset, Pointer p) {
      Elements.storeHalves(Elements.start(p, offset, data.size()), data, FPRoundingMode.RTE);
    }
  }

  /** As {@code vstore_halfn}, rounding in a given direction. */
  @Op(name = "vstore_halfn_r", opcode = 178)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<4 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      spirv.CL.vstore_halfn_r %data, %offset, %p, <RTZ>
          : vector<2xf32>, i64, !spirv.ptr<f16, Function>
      %r = spirv.Load "Function" %array : !spirv.array<4 x f16>""",
      given = {"[0.0, 0.0, 0.0, 0.0]", "0", "[1.0, 2051.0]", "1"},
      gives = "[0.0, 0.0, 1.0, 2050.0]")
  interface VstoreHalfnROp extends HalvesStoreOp, RoundedStoreOp {
    @Evaluate
    default void store(Tensor data, @Signed long offset, Pointer p) {
      Elements.storeHalves(Elements.start(p, offset, data.size()), data, mode());
    }
  }

  /**
   * As {@code vstore_halfn}, at an address that must be aligned for the whole vector. Three
   * components take the room of four.
   */
  @Op(name = "vstorea_halfn", opcode = 180)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<8 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      spirv.CL.vstorea_halfn %data, %offset, %p
          : vector<3xf32>, i64, !spirv.ptr<f16, Function>
      %r = spirv.Load "Function" %array : !spirv.array<8 x f16>""",
      given = {"[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]", "0", "[1.0, 2.0, 2051.0]", "1"},
      gives = "[0.0, 0.0, 0.0, 0.0, 1.0, 2.0, 2052.0, 0.0]")
  interface VstoreaHalfnOp extends HalvesStoreOp {
    @Evaluate
    static void store(Tensor data, @Signed long offset, Pointer p) {
      Elements.storeHalves(
          Elements.start(p, offset, Elements.alignedCount(data.size())), data, FPRoundingMode.RTE);
    }
  }

  /** As {@code vstorea_halfn}, rounding in a given direction. */
  @Op(name = "vstorea_halfn_r", opcode = 181)
  @Example(
      value =
          """
      %p = spirv.AccessChain %array[%zero] : !spirv.ptr<!spirv.array<8 x f16>, Function>, i32
          -> !spirv.ptr<f16, Function>
      spirv.CL.vstorea_halfn_r %data, %offset, %p, <RTZ>
          : vector<3xf32>, i64, !spirv.ptr<f16, Function>
      %r = spirv.Load "Function" %array : !spirv.array<8 x f16>""",
      given = {"[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]", "0", "[1.0, 2.0, 2051.0]", "1"},
      gives = "[0.0, 0.0, 0.0, 0.0, 1.0, 2.0, 2050.0, 0.0]")
  interface VstoreaHalfnROp extends HalvesStoreOp, RoundedStoreOp {
    @Evaluate
    default void store(Tensor data, @Signed long offset, Pointer p) {
      Elements.storeHalves(
          Elements.start(p, offset, Elements.alignedCount(data.size())), data, mode());
    }
  }
}
