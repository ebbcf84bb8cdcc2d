package dev.opdef.ir.eval;

import dev.opdef.ir.type.IntegerType;
import org.jspecify.annotations.Nullable;

/** The bytes that buffers show. It knows which have been written, and whether it still lives. */
public final class Memory {
  /** Where memory comes from, which says what may be done with it. */
  public enum Kind {
    /** It lives until it is {@linkplain Memory#free freed}. */
    HEAP,
    /** It lives until its scope ends. */
    STACK,
    /** It lives as long as the run. */
    GLOBAL,
    /** It lives as long as the run, and is never written. */
    CONSTANT
  }

  private final Kind kind;
  private final int size;
  private @Nullable Cells bytes;

  Memory(Kind kind, int size) {
    this.kind = kind;
    this.size = size;
    bytes = Cells.allocate(IntegerType.I8, size);
    bytes.setDefined(0, size, false);
  }

  /**
   * Gives memory back to the heap.
   *
   * @throws Undefined if it is not from there, or is already freed
   */
  public void free() {
    Undefined.unless(kind == Kind.HEAP, "the buffer is not on the heap");
    requireAlive();
    release();
  }

  /** Ends its life, as the end of a scope does for memory on the stack. */
  public void release() {
    bytes = null;
  }

  int size() {
    return size;
  }

  void requireWritable() {
    Undefined.unless(kind != Kind.CONSTANT, "the buffer is constant");
  }

  Cells requireAlive() {
    if (bytes == null) {
      throw Undefined.because(
          kind == Kind.STACK ? "the buffer's scope has ended" : "the buffer has been freed");
    }
    return bytes;
  }

  /** Copies the number that starts at a byte to a cell. It is defined if all its bytes are. */
  void read(int at, Cells target, int cell) {
    Cells own = requireAlive();
    long bits = 0;
    boolean defined = true;
    for (int i = Cells.strideOf(target.type) - 1; i >= 0; i--) {
      bits = bits << Byte.SIZE | own.bits(at + i);
      defined &= own.isDefined(at + i);
    }
    target.putBits(cell, bits);
    target.setDefined(cell, 1, defined);
  }

  /** Copies an element of a tensor to the bytes from some place on. */
  void write(int at, Tensor source, int element) {
    Cells own = requireAlive();
    int length = Cells.strideOf(source.elementType());
    boolean defined = source.isDefined(element);
    long bits = defined ? source.bitsAt(element) : 0;
    for (int i = 0; i < length; i++) {
      own.putBits(at + i, bits >>> (i * Byte.SIZE));
    }
    own.setDefined(at, length, defined);
  }
}
