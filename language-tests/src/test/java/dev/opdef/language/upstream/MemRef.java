package dev.opdef.language.upstream;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.trait.Allocates;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Ops of MLIR's {@code memref} dialect. */
@Dialect(name = "memref")
public interface MemRef {
  /** A number of bytes that an address can be a multiple of. */
  @Constraint(
      value = "whose value is positive and whose value is a power of two > 0",
      refines = true)
  @ImplementedBy(PowerOfTwo.class)
  @interface Alignment {}

  /** Carries {@link Alignment}. */
  record PowerOfTwo() implements Predicate<IntegerAttribute> {
    @Override
    public boolean test(IntegerAttribute number) {
      return number.longValue() > 0 && Long.bitCount(number.longValue()) == 1;
    }
  }

  /** Allocates a buffer. */
  @Op(name = "alloc")
  @Allocates("memref")
  @Format("`(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? attr-dict `:` type($memref)")
  interface AllocOp extends Operation {
    /** The sizes that the type leaves open. */
    @Operand
    List<Value<IndexType>> dynamicSizes();

    /** The symbols of the layout. */
    @Operand
    List<Value<IndexType>> symbolOperands();

    /** The alignment in bytes. */
    @Attr
    @Alignment
    Optional<Long> alignment();

    /** The buffer. */
    @Result(hint = "alloc")
    @Ranked
    Value<MemRefType> memref();

    @Verify
    default void fillsInTheType(Diagnostics out) {
      Shapes.requireOneSizeForEachUnknown(memref().type(), dynamicSizes(), out);
      long symbols = memref().type().layout().map(AllocOp::symbolCount).orElse(0L);
      out.require(symbolOperands().size() == symbols, "needs %s symbols", symbols);
    }

    private static long symbolCount(Attribute layout) {
      if (layout instanceof StridedLayoutAttribute strided) {
        return Stream.concat(Stream.of(strided.offset()), strided.strides().stream())
            .filter(size -> size == Shape.DYNAMIC)
            .count();
      }
      return ((AffineMapAttribute) layout).symbolCount();
    }
  }

  /** Reads an element of a buffer. */
  @Op(name = "load")
  @Reads("memref")
  @TypesMatchWith(
      summary = "result type matches element type of 'memref'",
      from = "memref",
      to = "result",
      by = ElementTypeOf.class)
  @Format("$memref `[` $indices `]` attr-dict `:` type($memref)")
  interface LoadOp extends Operation {
    /** The buffer. */
    @Operand
    @Ranked
    Value<MemRefType> memref();

    /** The element's position. */
    @Operand
    List<Value<IndexType>> indices();

    /** Whether caching it is not worth while. */
    @Attr
    @Default(value = "false", stored = false)
    boolean nontemporal();

    /** The alignment in bytes. */
    @Attr
    @Alignment
    Optional<Long> alignment();

    /** The element. */
    @Result
    Value<?> result();

    @Verify
    default void namesOneElement(Diagnostics out) {
      Shapes.requireOneIndexEach(memref().type(), indices(), out);
    }
  }
}
