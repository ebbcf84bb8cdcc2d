package dev.opdef.language.upstream;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.dsl.constraint.VectorOf;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Elementwise;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.ValueConstraint;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.util.Set;
import java.util.function.Predicate;

/** Ops of MLIR's {@code arith} dialect. */
@Dialect(name = "arith")
public interface Arith {
  /** Integers and indices, alone or in a vector or tensor. */
  @Constraint("signless-integer-like")
  @AnyOf({SignlessInteger.class, Index.class, IntegerVector.class, IntegerTensor.class})
  @interface IntegerLike {}

  /** A vector of integers or indices. */
  @VectorOf({SignlessInteger.class, Index.class})
  @interface IntegerVector {}

  /** A tensor of integers or indices. */
  @TensorOf({SignlessInteger.class, Index.class})
  @interface IntegerTensor {}

  /** A constraint on a scalar, or on the elements of a vector or tensor. */
  @Constraint("{name}-like")
  @ImplementedBy(ElementsAre.class)
  @interface Like {
    String name();

    Class<?> element();
  }

  /** Carries {@link Like}. */
  record ElementsAre(ValueConstraint element) implements Predicate<Type> {
    @Override
    public boolean test(Type type) {
      return !(type instanceof MemRefType) && element.test(ShapedType.elementTypeOrSelf(type));
    }
  }

  /** The tensors of a cast have the very same dimensions. */
  @Trait("input and output have the same tensor dimensions")
  @ImplementedBy(SameDimensions.class)
  @interface SameTensorDimensions {}

  /** Carries {@link SameTensorDimensions}. */
  record SameDimensions() implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return dimensions(op.operand(0)).equals(dimensions(op.result(0)));
    }

    private static Shape dimensions(Value<?> value) {
      return value.type() instanceof TensorType tensor ? tensor.shape() : Shape.of();
    }
  }

  /** The overflows that are promised not to happen. */
  @EnumDef(name = "overflow", bits = true, separator = ", ")
  enum Overflow {
    @Case(value = 0, spelling = "none")
    NONE,
    @Case(value = 1, spelling = "nsw")
    NO_SIGNED_WRAP,
    @Case(value = 2, spelling = "nuw")
    NO_UNSIGNED_WRAP
  }

  /** The liberties that may be taken with floats. */
  @EnumDef(name = "fastmath", bits = true, separator = ",")
  enum FastMath {
    @Case(value = 0, spelling = "none")
    NONE,
    @Case(value = 1, spelling = "reassoc")
    REASSOCIATE,
    @Case(value = 2, spelling = "nnan")
    NO_NANS,
    @Case(value = 4, spelling = "ninf")
    NO_INFINITIES,
    @Case(value = 8, spelling = "nsz")
    NO_SIGNED_ZEROS,
    @Case(value = 16, spelling = "arcp")
    RECIPROCAL,
    @Case(value = 32, spelling = "contract")
    CONTRACT,
    @Case(value = 64, spelling = "afn")
    APPROXIMATE,
    @Case(value = 127, spelling = "fast")
    FAST
  }

  /** How to compare integers. */
  @EnumDef(width = 64)
  enum Comparison {
    @Case(spelling = "eq")
    EQ,
    @Case(spelling = "ne")
    NE,
    @Case(spelling = "slt")
    SLT,
    @Case(spelling = "sle")
    SLE,
    @Case(spelling = "sgt")
    SGT,
    @Case(spelling = "sge")
    SGE,
    @Case(spelling = "ult")
    ULT,
    @Case(spelling = "ule")
    ULE,
    @Case(spelling = "ugt")
    UGT,
    @Case(spelling = "uge")
    UGE
  }

  /** An op on two values. */
  @Pure
  interface BinaryOp extends Operation {
    /** The left side. */
    @Operand
    Value<?> lhs();

    /** The right side. */
    @Operand
    Value<?> rhs();

    /** The outcome. */
    @Result
    Value<?> result();
  }

  /** Adds integers. */
  @Op(name = "addi")
  @Commutative
  @Elementwise
  @SameOperandsAndResultType
  @Where(is = IntegerLike.class)
  @Format("$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)")
  interface AddIOp extends BinaryOp {
    /** The overflows that do not happen. */
    @Attr(name = "overflowFlags")
    @Default("NONE")
    Set<Overflow> overflowFlags();
  }

  /** Floats, alone or in a vector or tensor. */
  @Like(name = "floating-point", element = FloatType.class)
  @interface FloatLike {}

  /** Adds floats. */
  @Op(name = "addf")
  @Commutative
  @Elementwise
  @SameOperandsAndResultType
  @Where(is = FloatLike.class)
  @Format("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
  interface AddFOp extends BinaryOp {
    /** The liberties. */
    @Attr
    @Default("NONE")
    Set<FastMath> fastmath();
  }

  /** Compares integers. */
  @Op(name = "cmpi")
  @TypesMatchWith(
      summary = "result type has i1 element type and same shape as operands",
      from = "lhs",
      to = "result",
      by = BoolOfSameShape.class)
  @SameTypeOperands
  @Elementwise
  @Where(
      members = {"lhs", "rhs"},
      is = IntegerLike.class)
  @Format("$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")
  interface CmpIOp extends BinaryOp {
    /** The comparison. */
    @Attr
    Comparison predicate();

    @Override
    @Result
    @Like(name = "bool", element = I1.class)
    Value<?> result();
  }

  /** Widens an integer, keeping its sign. */
  @Op(name = "extsi")
  @Pure
  @SameTensorDimensions
  @SameOperandsAndResultShape
  @Elementwise
  @Format("$in attr-dict `:` type($in) `to` type($out)")
  interface ExtSIOp extends Operation {
    /** The narrow value. */
    @Operand
    @Like(name = "signless-fixed-width-integer", element = SignlessInteger.class)
    Value<?> in();

    /** The wide value. */
    @Result
    @Like(name = "signless-fixed-width-integer", element = SignlessInteger.class)
    Value<?> out();

    @Verify
    default void widens(Diagnostics diagnostics) {
      diagnostics.require(
          width(out()) > width(in()),
          "must widen, but goes from %s to %s bits",
          width(in()),
          width(out()));
    }

    private static int width(Value<?> value) {
      return ((IntegerType) ShapedType.elementTypeOrSelf(value.type())).width();
    }
  }
}
