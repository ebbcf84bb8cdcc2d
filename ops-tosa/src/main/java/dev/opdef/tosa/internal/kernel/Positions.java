package dev.opdef.tosa.internal.kernel;

/** Goes through a box in row-major order, and gives where each of its places lies in a tensor. */
final class Positions {
  private final long[] sizes;
  private final long[] strides;
  private final long[] index;
  private long position;

  Positions(long[] sizes, long first, long[] strides) {
    this.sizes = sizes;
    this.strides = strides;
    index = new long[sizes.length];
    position = first;
  }

  int next() {
    int current = (int) position;
    for (int d = index.length - 1; d >= 0; d--) {
      position += strides[d];
      if (++index[d] < sizes[d]) {
        break;
      }
      position -= strides[d] * sizes[d];
      index[d] = 0;
    }
    return current;
  }
}
