package dev.opdef.ir.type;

import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.MemRefLayoutAttribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A reference to a buffer in memory: {@code memref<4x?xf32, strided<[?, 1]>, 3>}. */
public final class MemRefType extends Nested implements ShapedType {
  private final Shape shape;
  private final Type elementType;
  private final @Nullable Attribute layout;
  private final @Nullable Attribute memorySpace;
  private final int hash;

  private MemRefType(
      Shape shape, Type elementType, @Nullable Attribute layout, @Nullable Attribute memorySpace) {
    super(
        Math.max(
            Heights.above(elementType, memorySpace),
            layout instanceof Nested ? Heights.above(layout, null) : 0));
    this.shape = shape;
    this.elementType = elementType;
    this.layout = layout;
    this.memorySpace = memorySpace;
    this.hash = Hashes.ofValues(shape, elementType, layout, memorySpace);
  }

  /** Returns the memref with the identity layout, in the default memory space. */
  public static MemRefType of(Shape shape, Type elementType) {
    if (!ElementTypes.fitsMemRef(elementType)) {
      throw new IllegalArgumentException("invalid memref element type");
    }
    return new MemRefType(shape, elementType, null, null);
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public Type elementType() {
    return elementType;
  }

  /** Returns the layout, unless it is the identity. */
  public Optional<Attribute> layout() {
    return Optional.ofNullable(layout);
  }

  /**
   * Returns the layout as strides and an offset, if the type is ranked and has such a layout.
   *
   * @param symbols the numbers that the layout leaves open, as far as they are known: the symbols
   *     of an affine map, or the offset and then the strides
   */
  public Optional<StridedLayoutAttribute> strides(long... symbols) {
    if (layout instanceof AffineMapAttribute map) {
      return AffineStrides.of(map, symbols);
    } else if (layout instanceof StridedLayoutAttribute strided) {
      return Optional.of(symbols.length == 0 ? strided : filled(strided, symbols));
    }
    return layout == null && hasRank() ? Optional.of(rowMajor()) : Optional.empty();
  }

  private static StridedLayoutAttribute filled(StridedLayoutAttribute open, long[] symbols) {
    PrimitiveIterator.OfLong rest = Arrays.stream(symbols).iterator();
    UnaryOperator<Long> fill =
        extent -> Extents.isStatic(extent) || !rest.hasNext() ? extent : rest.next();
    long offset = fill.apply(open.offset());
    return new StridedLayoutAttribute(open.strides().stream().map(fill).toList(), offset);
  }

  private StridedLayoutAttribute rowMajor() {
    Long[] strides = new Long[shape.rank()];
    long stride = 1;
    for (int i = shape.rank() - 1; i >= 0; i--) {
      strides[i] = stride;
      // MLIR leaves the strides around an empty dimension open.
      stride = shape.dim(i) > 0 ? Extents.multiply(stride, shape.dim(i)) : Shape.DYNAMIC;
    }
    return new StridedLayoutAttribute(List.of(strides), 0);
  }

  /** Returns the memory space, unless it is the default. */
  public Optional<Attribute> memorySpace() {
    return Optional.ofNullable(memorySpace);
  }

  /**
   * Returns this ranked type with a layout: an affine map or strides of the same rank, or a
   * dialect's {@link MemRefLayoutAttribute}.
   */
  public MemRefType withLayout(Attribute newLayout) {
    if (!hasRank()) {
      throw new IllegalArgumentException("cannot have affine map for unranked memref type");
    }
    if (newLayout instanceof AffineMapAttribute map) {
      if (map.dimensionCount() != rank()) {
        throw new IllegalArgumentException(
            "memref layout mismatch between rank and affine map: "
                + rank()
                + " != "
                + map.dimensionCount());
      }
      return new MemRefType(shape, elementType, map.isIdentity() ? null : map, memorySpace);
    }
    if (newLayout instanceof MemRefLayoutAttribute) {
      return new MemRefType(shape, elementType, newLayout, memorySpace);
    }
    if (!(newLayout instanceof StridedLayoutAttribute strided)) {
      throw new IllegalArgumentException(
          "a memref layout is an affine map or strides, but got " + newLayout);
    }
    if (strided.strides().size() != rank()) {
      throw new IllegalArgumentException("expected the number of strides to match the rank");
    }
    return new MemRefType(shape, elementType, strided, memorySpace);
  }

  /** Returns this type in another memory space. The integer 0 names the default one. */
  public MemRefType withMemorySpace(Attribute space) {
    if (space instanceof IntegerAttribute number) {
      return new MemRefType(
          shape, elementType, layout, number.bigValue().signum() == 0 ? null : space);
    }
    if (space instanceof MemRefLayoutAttribute) {
      throw new IllegalArgumentException("a layout cannot be a memory space");
    }
    if (space instanceof StringAttribute
        || space instanceof DictionaryAttribute
        || space instanceof DialectAttribute
        || space instanceof OpaqueAttribute) {
      return new MemRefType(shape, elementType, layout, space);
    }
    throw new IllegalArgumentException("unsupported memory space Attribute");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof MemRefType that
            && hash == that.hash
            && shape.equals(that.shape)
            && elementType.equals(that.elementType)
            && Objects.equals(layout, that.layout)
            && Objects.equals(memorySpace, that.memorySpace));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
