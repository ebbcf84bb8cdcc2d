package dev.opdef.ir.eval;

import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.type.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a {@code .npy} file says about its data, in a Python dictionary. */
record NpyHeader(Dtype dtype, ByteOrder order, boolean byColumns, Shape shape) {
  private static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y'};
  private static final int MAX_LENGTH = 1 << 16;
  private static final int MAX_RANK = 64;
  private static final int ALIGNMENT = 64;

  static NpyHeader read(InputStream in) throws IOException {
    String text = dictionary(in);
    String descr = entry(text, "descr", "['\"]([^'\"]*)['\"]|\\[");
    if (descr == null) {
      throw new IOException("it holds records with fields; save one field");
    }
    ByteOrder order = descr.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    boolean byColumns = "True".equals(entry(text, "fortran_order", "(True|False)"));
    Shape shape = shape(String.valueOf(entry(text, "shape", "\\(([^()]*)\\)")));
    Dtype dtype = Dtype.parse(descr);
    if (shape.elementCount() > Limits.MAX_DATA_BYTES / dtype.bytes()) {
      throw new IOException(
          "a tensor is limited to %s bytes, but the header announces %s of %s"
              .formatted(Limits.MAX_DATA_BYTES, shape, dtype));
    }
    return new NpyHeader(dtype, order, byColumns, shape);
  }

  private static String dictionary(InputStream in) throws IOException {
    byte[] start = in.readNBytes(MAGIC.length);
    if (!Arrays.equals(start, MAGIC)) {
      throw new IOException(whatElse(new String(start, StandardCharsets.ISO_8859_1)));
    }
    byte[] version = headerBytes(in, 2);
    if (version[0] < 1 || version[0] > 3 || version[1] != 0) {
      throw new IOException(
          "it has version %s.%s of the .npy format, and only 1.0 to 3.0 are known"
              .formatted(Byte.toUnsignedInt(version[0]), Byte.toUnsignedInt(version[1])));
    }
    byte[] field = Arrays.copyOf(headerBytes(in, version[0] == 1 ? 2 : 4), Long.BYTES);
    long length = ByteBuffer.wrap(field).order(ByteOrder.LITTLE_ENDIAN).getLong();
    if (length > MAX_LENGTH) {
      throw new IOException(
          "a header is limited to " + MAX_LENGTH + " bytes, but it announces " + length);
    }
    return new String(headerBytes(in, (int) length), StandardCharsets.UTF_8);
  }

  private static String whatElse(String start) {
    if (start.isEmpty()) {
      return "it is empty";
    } else if (start.startsWith("PK")) {
      return "it is an archive, such as numpy.savez writes; save one array with numpy.save";
    }
    return start.charAt(0) == 0x80
        ? "it is a pickle; save the array with numpy.save"
        : "it is no .npy file; save the array with numpy.save";
  }

  private static byte[] headerBytes(InputStream in, int count) throws IOException {
    byte[] bytes = in.readNBytes(count);
    if (bytes.length < count) {
      throw new IOException("it is cut short in its header");
    }
    return bytes;
  }

  /** Returns the group of a pattern that the value of a key must match. */
  private static @Nullable String entry(String text, String key, String value) throws IOException {
    Matcher entry =
        Pattern.compile("['\"]" + key + "['\"]\\s*+:\\s*+(?:" + value + ")").matcher(text);
    if (!entry.find()) {
      throw new IOException("its header has no valid '" + key + "'");
    }
    return entry.group(1);
  }

  private static Shape shape(String tuple) throws IOException {
    List<String> sizes = Pattern.compile(",").splitAsStream(tuple.strip()).toList();
    if (tuple.isBlank()) {
      return Shape.of();
    } else if (sizes.isEmpty()
        || sizes.size() > MAX_RANK
        // Python 2 ends a long integer in L.
        || !sizes.stream().allMatch(size -> size.strip().matches("\\d{1,18}L?"))) {
      throw new IOException("its header has no valid 'shape'");
    }
    return Shape.of(
        sizes.stream().mapToLong(size -> Long.parseLong(size.replace("L", "").strip())).toArray());
  }

  int dataBytes() {
    return (int) shape.elementCount() * dtype.bytes();
  }

  /** Returns all that comes before the data, in version 1.0. */
  byte[] toBytes() {
    if (shape.rank() > MAX_RANK) {
      throw new IllegalArgumentException(
          "NumPy has at most " + MAX_RANK + " dimensions, and it has " + shape.rank());
    }
    String text =
        "{'descr': '%s%s%s', 'fortran_order': %s, 'shape': (%s%s), }"
            .formatted(
                dtype.bytes() == 1 ? "|" : order == ByteOrder.BIG_ENDIAN ? ">" : "<",
                dtype.kind(),
                dtype.bytes(),
                byColumns ? "True" : "False",
                shape.toString().replace("x", ", "),
                shape.rank() == 1 ? "," : "");
    int before = MAGIC.length + 2 + Short.BYTES;
    int padding = Math.floorMod(-(before + text.length() + 1), ALIGNMENT);
    byte[] line = (text + " ".repeat(padding) + "\n").getBytes(StandardCharsets.US_ASCII);
    return ByteBuffer.allocate(before + line.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(MAGIC)
        .put(new byte[] {1, 0})
        .putShort((short) line.length)
        .put(line)
        .array();
  }
}
