package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Checks of what an op says about the dimensions of a type. */
public final class Shapes {
  private Shapes() {}

  public static List<Long> sizes(ShapedType type) {
    return Arrays.stream(type.shape().toArray()).boxed().toList();
  }

  /** Returns the shape of sizes that an op has worked out, or reports a negative one. */
  public static Shape of(List<Long> sizes, Diagnostics out) {
    requireNonNegative("sizes", sizes, out);
    return Shape.of(sizes.stream().mapToLong(Long::longValue).toArray());
  }

  public static void requireNonNegative(String name, List<Long> extents, Diagnostics out) {
    for (long extent : extents) {
      out.require(
          extent >= 0 || !Extents.isStatic(extent),
          "needs %s that are not negative, but has %s",
          name,
          extent);
    }
  }

  public static void requireOneForEachDimension(
      String name, List<?> entries, ShapedType type, Diagnostics out) {
    out.require(
        entries.size() == type.rank(),
        "needs as many %s as '%s' has dimensions: expected %s, but found %s",
        name,
        type,
        type.rank(),
        entries.size());
  }

  public static void requireIndices(List<?> indices, ShapedType type, Diagnostics out) {
    requireOneForEachDimension("indices", indices, type, out);
  }

  /** Requires one operand for each size that the type leaves open. */
  public static void requireDynamicSizes(List<?> operands, ShapedType type, Diagnostics out) {
    int dynamic = Collections.frequency(sizes(type), Shape.DYNAMIC);
    out.require(
        operands.size() == dynamic,
        "needs one size for each dynamic dimension of '%s': expected %s, but found %s",
        type,
        dynamic,
        operands.size());
  }

  /** Requires that each number in the result's type is one that the op gives in that place. */
  public static void requireStaticEntriesGiven(
      String name, List<Long> inType, List<Long> given, Diagnostics out) {
    for (int i = 0; i < inType.size(); i++) {
      long entry = inType.get(i);
      out.require(
          !Extents.isStatic(entry) || entry == given.get(i),
          "is given %s as %s #%s, but its result type has %s",
          Extents.text(given.get(i)),
          name,
          i,
          entry);
    }
  }

  public static void requireSameElementType(ShapedType one, ShapedType other, Diagnostics out) {
    out.require(
        one.elementType().equals(other.elementType()),
        "needs the same element type in '%s' and '%s'",
        one,
        other);
  }

  public static void requireResult(Type expected, Type found, Diagnostics out) {
    out.require(
        expected.equals(found), "needs the result type '%s', but has '%s'", expected, found);
  }

  /** Checks a ranked result against the length of the operand that holds its sizes. */
  public static void requireShapeOperand(ShapedType shape, ShapedType result, Diagnostics out) {
    out.require(
        !result.hasRank() || shape.dim(0) == Shapes.sizes(result).size(),
        "needs a shape operand with one element for each dimension of '%s', but has '%s'",
        result,
        shape);
  }
}
