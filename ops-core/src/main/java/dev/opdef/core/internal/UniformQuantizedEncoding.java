package dev.opdef.core.internal;

import dev.opdef.core.quant.UniformQuantizedType;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.bytecode.CompactEncoding;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import java.util.List;
import java.util.stream.LongStream;

/** The bytecode of {@code !quant.uniform}, which is three types in C++. */
public final class UniformQuantizedEncoding implements CompactEncoding<UniformQuantizedType> {
  private static final int PER_TENSOR = 4;
  private static final int PER_AXIS = 5;
  private static final int PER_BLOCK = 6;

  /**
   * The most blocks that are written as two splats, so that the reader always has room for them.
   */
  private static final int MAX_SPLAT_BLOCKS = 256;

  /** For generated code. */
  public UniformQuantizedEncoding() {}

  @Override
  public void write(FieldWriter out, UniformQuantizedType type) {
    StorageRange storage = StorageRange.of(type);
    if (type.isPerTensor()) {
      start(out, PER_TENSOR, type);
      out.floating(type.scale());
      out.signed(type.zeroPoint());
      storage.writeBounds(out);
    } else if (type.isPerAxis()) {
      start(out, PER_AXIS, type);
      out.unsigned(type.quantizedDimensions().get(0));
      storage.writeBounds(out);
      out.list(type.scales(), out::floating);
      out.list(type.zeroPoints(), out::signed);
    } else {
      writeBlocks(out, type, storage);
    }
  }

  private static void start(FieldWriter out, int code, UniformQuantizedType type) {
    out.unsigned(code);
    StorageRange.of(type).writeBits(out);
    out.type(type.expressedType());
  }

  /**
   * The scales and zero points of blocks are dense data, and so have only the bits of their types.
   */
  private static void writeBlocks(
      FieldWriter out, UniformQuantizedType type, StorageRange storage) {
    DenseElementsAttribute scales =
        DenseElementsAttribute.ofDoubles(
            TensorType.of(type.parameterShape(), type.expressedType()),
            type.scales().stream().mapToDouble(Double::doubleValue).toArray());
    DenseElementsAttribute zeroPoints =
        DenseElementsAttribute.of(
            TensorType.of(type.parameterShape(), type.storageType()),
            type.zeroPoints().stream()
                .map(bits -> IntegerAttribute.ofBits(type.storageType(), bits))
                .toList());
    if (isTooRepetitive(scales, zeroPoints)
        || !bitsOf(scalesIn(scales)).equals(bitsOf(type.scales()))
        || !zeroPointsIn(zeroPoints, storage).equals(type.zeroPoints())) {
      return;
    }
    start(out, PER_BLOCK, type);
    storage.writeBounds(out);
    out.list(type.quantizedDimensions(), axis -> out.signed(axis));
    out.list(type.blockSizes(), out::signed);
    out.attribute(scales);
    out.attribute(zeroPoints);
  }

  @Override
  public UniformQuantizedType read(FieldReader in, int code) {
    StorageRange bits = StorageRange.readBits(in);
    FloatType expressed = in.type(FloatType.class);
    if (code == PER_TENSOR) {
      List<Double> scale = List.of(in.floating());
      List<Long> zeroPoint = List.of(in.signed());
      return bits.readBounds(in)
          .uniform(expressed, List.of(), List.of(), Shape.of(), scale, zeroPoint);
    }
    if (code == PER_BLOCK) {
      return readBlocks(in, bits.readBounds(in), expressed);
    }
    List<Integer> axis = List.of(Math.toIntExact(in.unsigned()));
    StorageRange storage = bits.readBounds(in);
    List<Double> scales = in.list(in::floating);
    return storage.uniform(
        expressed, axis, List.of(), Shape.of(scales.size()), scales, in.list(in::signed));
  }

  private static UniformQuantizedType readBlocks(
      FieldReader in, StorageRange storage, FloatType expressed) {
    List<Integer> axes = in.list(() -> Math.toIntExact(in.signed()));
    List<Long> blockSizes = in.list(in::signed);
    DenseElementsAttribute scales = in.attribute(DenseElementsAttribute.class);
    DenseElementsAttribute zeroPoints = in.attribute(DenseElementsAttribute.class);
    Shape shape = scales.type().shape();
    if (!scales.type().elementType().equals(expressed)
        || !(zeroPoints.type().elementType() instanceof IntegerType stored
            && stored.width() == storage.width())
        || !zeroPoints.type().shape().equals(shape)) {
      throw in.error(
          "the scales and zero points of blocks have one shape, and the real and the stored type");
    }
    if (shape.rank() > UniformQuantizedSyntax.MAX_RANK) {
      throw in.error(
          "the scales of blocks are limited to " + UniformQuantizedSyntax.MAX_RANK + " dimensions");
    }
    in.reserve(scales.size());
    return storage.uniform(
        expressed, axes, blockSizes, shape, scalesIn(scales), zeroPointsIn(zeroPoints, storage));
  }

  private static boolean isTooRepetitive(
      DenseElementsAttribute scales, DenseElementsAttribute zeroPoints) {
    return scales.isSplat() && zeroPoints.isSplat() && scales.size() > MAX_SPLAT_BLOCKS;
  }

  private static List<Double> scalesIn(DenseElementsAttribute scales) {
    return LongStream.range(0, scales.size()).mapToObj(scales::doubleAt).toList();
  }

  /** As doubles, all NaNs are equal. */
  private static List<Long> bitsOf(List<Double> scales) {
    return scales.stream().map(Double::doubleToRawLongBits).toList();
  }

  private static List<Long> zeroPointsIn(DenseElementsAttribute zeroPoints, StorageRange storage) {
    int unused = Long.SIZE - storage.width();
    return LongStream.range(0, zeroPoints.size())
        .map(zeroPoints::bitsAt)
        .mapToObj(bits -> storage.signed() ? bits << unused >> unused : bits)
        .toList();
  }
}
