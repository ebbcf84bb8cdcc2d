package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;

/** One element of images [N, H, W, C]. */
record Pixel(int batch, int y, int x, int channel) {
  /** Returns the element at a row-major position. */
  static Pixel of(int position, Shape images) {
    int height = (int) images.dim(1);
    int width = (int) images.dim(2);
    int channels = (int) images.dim(3);
    int place = position / channels;
    int row = place / width;
    return new Pixel(row / height, row % height, place % width, position % channels);
  }

  /** Returns the position of this batch and channel at some place in other images. */
  int movedTo(int otherY, int otherX, Tensor images) {
    return ((batch * images.dim(1) + otherY) * images.dim(2) + otherX) * images.dim(3) + channel;
  }
}
