package dev.opdef.ir.eval;

import dev.opdef.ir.type.Type;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Reads and writes NumPy's {@code .npy} files: versions 1 to 3, in either byte order, by rows or by
 * columns. A malformed file, or one that holds no plain numbers, is an {@link IOException}.
 *
 * <p>For an element type that NumPy lacks, a file has {@code float32} or the next wider integer.
 */
public final class Npy {
  private static final int CHUNK_ELEMENTS = 1 << 13;

  private Npy() {}

  /** Reads a file, with the element type that it names: {@code uint8} gives {@code ui8}. */
  public static Tensor read(Path file) throws IOException {
    return read(file, Optional.empty());
  }

  /**
   * Reads a file as elements of a type, or of a shaped type. No number is rounded or wrapped. A
   * type that NumPy has needs just that, though a signless integer may be signed or unsigned. Any
   * other takes wider numbers that it holds exactly, or its bits as raw bytes or integers.
   *
   * @throws IllegalArgumentException if the file's elements are not of the type
   */
  public static Tensor read(Path file, Type elementType) throws IOException {
    return read(file, Optional.of(Scalars.storageOf(elementType)));
  }

  /** Reads one array as {@link #read(Path, Type)} does, and leaves the stream just after it. */
  public static Tensor read(InputStream in, Type elementType) throws IOException {
    return read(in, Optional.of(Scalars.storageOf(elementType)));
  }

  private static Tensor read(Path file, Optional<Type> wanted) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Tensor tensor = read(in, wanted);
      if (in.read() >= 0) {
        throw new IOException("more follows the array that its header describes");
      }
      return tensor;
    }
  }

  private static Tensor read(InputStream in, Optional<Type> wanted) throws IOException {
    NpyHeader header = NpyHeader.read(in);
    Dtype dtype = header.dtype();
    Type type = wanted.orElseGet(dtype::elementType);
    dtype.requireSuits(type);
    // This grows with what is there, whatever the header claims.
    byte[] data = in.readNBytes(header.dataBytes());
    if (data.length < header.dataBytes()) {
      throw new IOException(
          "it is cut short: the header announces %s bytes of data, and %s follow"
              .formatted(header.dataBytes(), data.length));
    }
    Tensor stored = dtype.decode(ByteBuffer.wrap(data).order(header.order()), header.shape());
    return dtype.convert(header.byColumns() ? byRows(stored) : stored, type);
  }

  private static Tensor byRows(Tensor byColumns) {
    long[] sizes = byColumns.shape().toArray();
    return byColumns.gather(
        byColumns.shape(),
        position -> {
          int rest = position;
          int source = 0;
          for (int d = sizes.length - 1; d >= 0; d--) {
            source = (int) (source * sizes[d] + rest % sizes[d]);
            rest /= (int) sizes[d];
          }
          return source;
        });
  }

  /**
   * Writes a tensor. The stream needs no buffer, and is left open.
   *
   * @throws IllegalArgumentException if an element is undefined, or the rank is more than NumPy's
   *     64; nothing is written then
   */
  public static void write(Tensor tensor, OutputStream out) throws IOException {
    if (!tensor.isDefined()) {
      throw new IllegalArgumentException("it has undefined elements");
    }
    Dtype dtype = Dtype.holding(tensor.elementType());
    out.write(new NpyHeader(dtype, ByteOrder.LITTLE_ENDIAN, false, tensor.shape()).toBytes());
    Cells chunk = Cells.allocate(dtype.storedType(), Math.min(tensor.size(), CHUNK_ELEMENTS));
    byte[] bytes = chunk.view().array();
    boolean keepsBits = chunk.width == Scalars.width(tensor.elementType());
    for (int from = 0, count; from < tensor.size(); from += count) {
      count = Math.min(chunk.count, tensor.size() - from);
      for (int i = 0; i < count; i++) {
        chunk.putBits(i, keepsBits ? tensor.bitsAt(from + i) : widened(tensor, from + i, chunk));
      }
      out.write(bytes, 0, count * dtype.bytes());
    }
  }

  private static long widened(Tensor tensor, int index, Cells target) {
    return target.format == null ? tensor.longAt(index) : target.bitsOf(tensor.doubleAt(index));
  }
}
