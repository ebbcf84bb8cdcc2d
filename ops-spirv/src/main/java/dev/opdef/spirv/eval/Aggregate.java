package dev.opdef.spirv.eval;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.constant.CompositeAttribute;
import dev.opdef.spirv.internal.eval.Products;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The members of a struct, the elements of an array or the columns of a matrix. It is immutable.
 */
public final class Aggregate implements Datum {
  private static final int SHOWN_PARTS = 8;

  private final List<Datum> parts;
  private final boolean replicated;

  /** Each op's result is held to its type, which for the same type need not be done again. */
  private volatile @Nullable Type knownType;

  private Aggregate(List<Datum> parts, boolean replicated) {
    this.parts = parts;
    this.replicated = replicated;
  }

  /** Returns the aggregate of some parts. */
  public static Aggregate of(Datum... parts) {
    return of(List.of(parts));
  }

  /** Returns the aggregate of some parts. */
  public static Aggregate of(List<? extends Datum> parts) {
    return new Aggregate(List.copyOf(parts), false);
  }

  /** Returns an aggregate whose parts are all one datum, in no more memory than that takes. */
  public static Aggregate replicated(int count, Datum part) {
    return new Aggregate(Collections.nCopies(count, part), count > 0);
  }

  /** Returns the matrix of some columns, with each number rounded to a float type. */
  public static Aggregate ofColumns(Type elementType, double[]... columns) {
    return of(Arrays.stream(columns).map(column -> Products.vector(elementType, column)).toList());
  }

  /** Returns the numbers in each column, if this is a matrix. */
  public double[][] toColumns() {
    return parts.stream().map(column -> ((Tensor) column).toDoubleArray()).toArray(double[][]::new);
  }

  @Override
  public List<Datum> parts() {
    return parts;
  }

  @Override
  public void requireDefined() {
    (replicated ? parts.subList(0, 1) : parts).forEach(Datum::requireDefined);
  }

  @Override
  public boolean fits(Type type) {
    if (type.equals(knownType)) {
      return true;
    }
    if (!(type instanceof CompositeType composite)
        || type instanceof ShapedType
        || composite.partCount().orElse(parts.size()) != parts.size()) {
      return false;
    }
    int distinct = replicated && !(type instanceof StructType) ? 1 : parts.size();
    for (int i = 0; i < distinct; i++) {
      if (!parts.get(i).fits(composite.partType(i))) {
        return false;
      }
    }
    knownType = type;
    return true;
  }

  /** {@inheritDoc} It is a {@code #spirv.composite}, or for a long replicated array its like. */
  @Override
  public Optional<Attribute> toAttribute(Type type) {
    if (!(type instanceof CompositeType composite)) {
      return Optional.empty();
    }
    if (replicated && parts.size() > SHOWN_PARTS && type instanceof ArrayType array) {
      if (isZero(this)) {
        // Unlike a replicated composite, this needs no capability.
        return Optional.of(SpirvAttributes.zero(type));
      }
      return parts
          .get(0)
          .toAttribute(array.elementType())
          .map(part -> SpirvAttributes.replicated(part, type));
    }
    List<Attribute> values = new ArrayList<>();
    for (Datum part : parts) {
      Attribute value = part.toAttribute(composite.partType(values.size())).orElse(null);
      if (value == null) {
        return Optional.empty();
      }
      values.add(value instanceof CompositeAttribute nested ? nested.parts() : value);
    }
    return Optional.of(SpirvAttributes.composite(ArrayAttribute.of(values), type));
  }

  private static boolean isZero(Datum datum) {
    if (datum instanceof Aggregate whole) {
      return whole.parts.stream()
          .limit(whole.replicated ? 1 : Long.MAX_VALUE)
          .allMatch(Aggregate::isZero);
    }
    return datum instanceof Tensor tensor
        && tensor.isDefined()
        && IntStream.range(0, tensor.size()).allMatch(i -> tensor.bitsAt(i) == 0);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Aggregate that && parts.equals(that.parts);
  }

  @Override
  public int hashCode() {
    return parts.isEmpty() ? 0 : 31 * parts.size() + parts.get(0).hashCode();
  }

  /** Returns the first few parts. */
  @Override
  public String toString() {
    return parts.stream()
        .limit(SHOWN_PARTS)
        .map(Datum::toString)
        .collect(Collectors.joining(", ", "{", parts.size() > SHOWN_PARTS ? ", ...}" : "}"));
  }
}
