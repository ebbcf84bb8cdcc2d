package dev.opdef.standard.internal.shaped;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.MemRefOf;
import dev.opdef.dsl.constraint.Not;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.dsl.constraint.StaticShape;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.MemRefType;
import java.util.function.Predicate;

/** The constraints of the memref dialect, in MLIR's words. */
public interface MemRefs {
  /** Accepts a memref whose rank is known. */
  @Constraint(value = "memref of any type values", brief = "ranked memref")
  @MemRefOf
  @Ranked
  @interface RankedMemRef {}

  /** Accepts any memref. */
  @Constraint(value = "ranked or unranked memref of any type values", brief = "memref")
  @MemRefOf
  @interface AnyMemRef {}

  /** Accepts a memref whose sizes are all known. */
  @Constraint(
      value = "statically shaped memref of any type values",
      brief = "memref with a static shape")
  @MemRefOf
  @StaticShape
  @interface StaticMemRef {}

  /** A memref of rank 0. */
  @MemRefOf(ranks = 0)
  @interface ScalarMemRef {}

  /** Accepts a memref that may have a dimension. */
  @Constraint(
      value = "unranked.memref of any type values or non-0-ranked.memref of any type values",
      brief = "memref, but not of rank 0")
  @MemRefOf
  @Not(ScalarMemRef.class)
  @interface NonScalarMemRef {}

  /** What can be updated atomically. */
  @AnyOf({SignlessInteger.class, FloatType.class})
  @interface AtomicElement {}

  /** Accepts a memref whose elements can be updated atomically. */
  @Constraint(
      value = "memref of signless integer or floating-point values",
      brief = "ranked memref of signless integers or floats")
  @MemRefOf(AtomicElement.class)
  @Ranked
  @interface AtomicMemRef {}

  /** Accepts a memref whose layout is strides and an offset. */
  @Constraint(
      value = "strided memref of any type values",
      brief = "strided memref",
      means =
          "A memref with a rank, whose layout is an offset and a stride for each dimension: the default one, a `strided<[4, 1], offset: 2>`, or an affine map that says the same.")
  @ImplementedBy(IsStrided.class)
  @interface StridedMemRef {}

  /** Carries {@link StridedMemRef}. */
  record IsStrided() implements Predicate<MemRefType> {
    @Override
    public boolean test(MemRefType type) {
      return type.strides().isPresent();
    }
  }

  /** Accepts a number of bytes that an address can be a multiple of. */
  @Constraint(
      value = "whose value is positive and whose value is a power of two > 0",
      refines = true,
      brief = "that is a power of two")
  @ImplementedBy(IsPowerOfTwo.class)
  @interface Alignment {}

  /** Carries {@link Alignment}. */
  record IsPowerOfTwo() implements Predicate<IntegerAttribute> {
    @Override
    public boolean test(IntegerAttribute number) {
      return number.longValue() > 0 && Long.bitCount(number.longValue()) == 1;
    }
  }
}
