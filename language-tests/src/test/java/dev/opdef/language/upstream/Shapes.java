package dev.opdef.language.upstream;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.ShapedType;
import java.util.List;
import java.util.stream.IntStream;

/** Checks that the fixtures share. */
final class Shapes {
  private Shapes() {}

  static void requireOneIndexEach(ShapedType type, List<?> indices, Diagnostics out) {
    out.require(
        indices.size() == type.rank(), "needs %s indices, but has %s", type.rank(), indices.size());
  }

  static void requireOneSizeForEachUnknown(ShapedType type, List<?> sizes, Diagnostics out) {
    long unknown = IntStream.range(0, type.rank()).filter(type.shape()::isDynamic).count();
    out.require(sizes.size() == unknown, "needs %s sizes, but has %s", unknown, sizes.size());
  }
}
