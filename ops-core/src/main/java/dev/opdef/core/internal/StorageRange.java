package dev.opdef.core.internal;

import dev.opdef.core.quant.QuantTypes;
import dev.opdef.core.quant.QuantizedType;
import dev.opdef.core.quant.UniformQuantizedType;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The integers that store a quantized type: {@code i8}, {@code u4}, {@code i8<-127:127>}.
 *
 * @param width the number of bits
 * @param signed whether they are read as a signed number
 * @param min the least integer
 * @param max the greatest
 */
public record StorageRange(int width, boolean signed, long min, long max) {
  private static final Pattern SPELLING = Pattern.compile("(s?i|ui?)([0-9]{1,9})");

  /** Returns the storage of a type. */
  public static StorageRange of(QuantizedType type) {
    return new StorageRange(
        type.storageWidth(), type.isSigned(), type.storageMin(), type.storageMax());
  }

  /** Returns all values of an integer type, which is signed unless it says otherwise. */
  public static StorageRange of(IntegerType type) {
    return full(type.width(), !type.isUnsigned());
  }

  private static StorageRange full(int width, boolean signed) {
    long min = signed ? -(1L << (width - 1)) : 0;
    return new StorageRange(width, signed, min, min + (1L << width) - 1);
  }

  static StorageRange parse(Parser parser) {
    Matcher spelling = SPELLING.matcher(parser.peekKeyword());
    if (!spelling.matches()) {
      throw parser.error("expected a storage type, such as 'i8' or 'u8'");
    }
    boolean signed = !parser.keyword().startsWith("u");
    int width = Integer.parseInt(spelling.group(2));
    if (!parser.accept("<")) {
      return full(width, signed);
    }
    long min = parser.integer();
    parser.expect(":");
    long max = parser.integer();
    parser.expect(">");
    return new StorageRange(width, signed, min, max);
  }

  void print(Printer printer) {
    printer.text(signed ? "i" : "u").integer(width);
    StorageRange full = full(width, signed);
    if (min != full.min || max != full.max) {
      printer.text("<").integer(min).text(":").integer(max).text(">");
    }
  }

  /** Reads the two fields that start a type in bytecode, and returns all values of that storage. */
  static StorageRange readBits(FieldReader in) {
    boolean signed = (in.unsigned() & 1) != 0;
    return full(in.type(IntegerType.class).width(), signed);
  }

  void writeBits(FieldWriter out) {
    out.unsigned(signed ? 1 : 0);
    out.type(IntegerType.signless(width));
  }

  /** Reads the two fields that narrow this storage. */
  StorageRange readBounds(FieldReader in) {
    return new StorageRange(width, signed, in.signed(), in.signed());
  }

  void writeBounds(FieldWriter out) {
    out.signed(min);
    out.signed(max);
  }

  /** Checks that the bits can hold the range. */
  public void verify(Diagnostics out) {
    out.require(
        width > 0 && width <= QuantizedType.MAX_STORAGE_WIDTH,
        "illegal storage type size: %s; it must have 1 to %s bits",
        width,
        QuantizedType.MAX_STORAGE_WIDTH);
    StorageRange full = full(width, signed);
    out.require(min >= full.min, "illegal storage type minimum: %s is below %s", min, full.min);
    out.require(max <= full.max, "illegal storage type maximum: %s is above %s", max, full.max);
    out.require(min < max, "illegal storage min and storage max: (%s:%s)", min, max);
  }

  /** Returns the uniform type with this storage. */
  public UniformQuantizedType uniform(
      FloatType expressed,
      List<Integer> axes,
      List<Long> blockSizes,
      Shape shape,
      List<Double> scales,
      List<Long> zeroPoints) {
    return QuantTypes.uniform(
        width, signed, min, max, expressed, axes, blockSizes, shape, scales, zeroPoints);
  }
}
