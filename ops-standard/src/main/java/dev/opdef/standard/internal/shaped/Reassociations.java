package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Works with the groups of neighbouring dimensions that a reshape merges or splits. */
public final class Reassociations {
  private Reassociations() {}

  /** Returns the shape in which each group has become one dimension. */
  public static Shape collapse(ShapedType expanded, List<List<Long>> groups, Diagnostics out) {
    requirePartition(expanded, groups, out);
    List<Long> sizes = new ArrayList<>();
    for (List<Long> group : groups) {
      List<Long> merged = group.stream().map(i -> expanded.dim(i.intValue())).toList();
      sizes.add(
          merged.contains(Shape.DYNAMIC)
              ? Shape.DYNAMIC
              : merged.stream().reduce(1L, Extents::multiply));
    }
    return Shapes.of(sizes, out);
  }

  /** Checks that the groups turn one type's shape into the other's. */
  public static void verify(
      ShapedType collapsed, ShapedType expanded, List<List<Long>> groups, Diagnostics out) {
    Shape expected = collapse(expanded, groups, out);
    out.require(
        expected.equals(collapsed.shape()),
        "merges the dimensions of '%s' into the sizes [%s], which '%s' does not have",
        expanded,
        expected,
        collapsed);
    Shapes.requireSameElementType(collapsed, expanded, out);
  }

  private static void requirePartition(
      ShapedType expanded, List<List<Long>> groups, Diagnostics out) {
    out.require(expanded.hasRank(), "cannot regroup the dimensions of the unranked '%s'", expanded);
    if (groups.isEmpty()) {
      // MLIR holds only a buffer to this.
      out.require(
          expanded instanceof TensorType
              || Shapes.sizes(expanded).stream().allMatch(size -> size == 1),
          "needs groups of dimensions, since '%s' has a size other than 1",
          expanded);
      return;
    }
    List<Long> named = groups.stream().flatMap(List::stream).toList();
    out.require(
        !groups.contains(List.<Long>of())
            && named.equals(LongStream.range(0, expanded.rank()).boxed().toList()),
        "needs groups that are not empty and name each dimension of '%s' once, in order, but has %s",
        expanded,
        groups);
  }
}
