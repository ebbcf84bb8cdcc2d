package dev.opdef.tosa.internal.shape;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;

/**
 * The shapes of data whose last dimension is cut into blocks, and of the scales of those blocks.
 */
public final class BlockShapes {
  /** The rule of {@link #data}, for the reference. */
  public static final String BLOCKS =
      """
      Data that has scales needs `BLOCK_SIZE_32`, and a last dimension that is a multiple of 32. The
      scales have the shape of their data, with that dimension divided by 32.""";

  private BlockShapes() {}

  /** Returns the shape of the scales for some data. */
  public static Shape scales(Shape data, int blockSize, Diagnostics out) {
    if (!data.hasRank()) {
      return data;
    }
    int last = lastAxis(data, out);
    if (data.isDynamic(last)) {
      return data;
    }
    out.require(
        data.dim(last) % blockSize == 0,
        "needs a last dimension that is a multiple of the block size %s, but got %s",
        blockSize,
        data.dim(last));
    return data.withDim(last, data.dim(last) / blockSize);
  }

  /** Checks that scales fit their data, and returns what the two tell of the data's shape. */
  public static Shape data(Shape data, Shape scales, int blockSize, Diagnostics out) {
    Shape needed = scales(data, blockSize, out);
    if (!needed.isCompatibleWith(scales)) {
      throw out.error(
          "needs scales of shape '"
              + needed
              + "' for data of shape '"
              + data
              + "', but got '"
              + scales
              + "'");
    }
    if (!scales.hasRank()) {
      return data;
    }
    int last = lastAxis(scales, out);
    return data.refine(scales.withDim(last, Sizes.multiply(scales.dim(last), blockSize, out)));
  }

  private static int lastAxis(Shape shape, Diagnostics out) {
    out.require(shape.rank() > 0, "needs rank 1 or more for data in blocks, but got rank 0");
    return shape.rank() - 1;
  }
}
