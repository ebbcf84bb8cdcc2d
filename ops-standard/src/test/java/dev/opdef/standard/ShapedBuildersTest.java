package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.type.FloatType.F32;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.rule.Effects;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.arith.ArithOps;
import dev.opdef.standard.memref.ExpandShapeOp;
import dev.opdef.standard.memref.ExtractStridedMetadataOp;
import dev.opdef.standard.memref.MemRefOps;
import dev.opdef.standard.memref.ReinterpretCastOp;
import dev.opdef.standard.memref.SubViewOp;
import dev.opdef.standard.shaped.IndexList;
import dev.opdef.standard.shaped.Slice;
import dev.opdef.standard.tensor.ExtractSliceOp;
import dev.opdef.standard.tensor.GenerateOp;
import dev.opdef.standard.tensor.InsertSliceOp;
import dev.opdef.standard.tensor.PadOp;
import dev.opdef.standard.tensor.TensorOps;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The builders of {@code tensor} and {@code memref} work out the types of their results. */
class ShapedBuildersTest {
  private final Block block = new Block();
  private final Builder builder = Builder.atEndOf(block);
  private final TensorOps tensor = new TensorOps(builder);
  private final MemRefOps memref = new MemRefOps(builder);

  private final Value<IndexType> index = block.addArgument(IndexType.INDEX);
  private final Value<FloatType> element = block.addArgument(F32);
  private final Value<TensorType> matrix = block.addArgument(TensorType.of(F32, 8, 16));
  private final Value<MemRefType> buffer = block.addArgument(MemRefType.of(Shape.of(8, 16), F32));
  private final Slice row = Slice.of(IndexList.of(index).and(4), IndexList.of(1, 6));

  private static void assertType(Operation op, String type) {
    assertThat(op.result(0).type().toString()).isEqualTo(type);
  }

  @Test
  void slicesOfTensors() {
    ExtractSliceOp whole = ExtractSliceOp.create(builder, matrix, row);
    ExtractSliceOp flat = ExtractSliceOp.create(builder, TensorType.of(F32, 6), matrix, row);

    assertType(whole, "tensor<1x6xf32>");
    assertThat(flat.slice()).isEqualTo(row);
    assertType(InsertSliceOp.create(builder, flat.result(), matrix, row), "tensor<8x16xf32>");
  }

  @Test
  void shapesOfTensors() {
    List<List<Long>> groups = List.of(List.of(0L, 1L));
    Value<TensorType> at = block.addArgument(TensorType.of(IndexType.INDEX, 3, 1));

    assertType(tensor.collapseShape(matrix, groups), "tensor<128xf32>");
    assertType(tensor.concat(1, matrix, matrix), "tensor<8x32xf32>");
    assertType(tensor.gather(matrix, at, 1), "tensor<3x8x1xf32>");
    assertType(
        PadOp.create(builder, matrix, IndexList.of(1, 0), IndexList.of(2).and(index), element),
        "tensor<11x?xf32>");
  }

  @Test
  void generatedTensorGetsItsPosition() {
    TensorType type = TensorType.of(IndexType.INDEX, 2, 3);
    GenerateOp op =
        tensor.generate(
            type, List.of(), body -> new TensorOps(body).yield_(body.argument(1, IndexType.class)));

    assertThat(op.body().entry().argumentTypes()).containsExactly(IndexType.INDEX, IndexType.INDEX);
  }

  @Test
  void viewsOfBuffers() {
    Slice sparse = new Slice(IndexList.of(2, 4), IndexList.of(3, 4), IndexList.of(2, 1));
    SubViewOp view = SubViewOp.create(builder, buffer, sparse);
    List<List<Long>> groups = List.of(List.of(0L), List.of(1L, 2L));
    ExpandShapeOp split =
        ExpandShapeOp.create(builder, view.result(), groups, IndexList.of(3, 2, 2));
    Slice layout = new Slice(IndexList.of(index), IndexList.of(4), IndexList.of(3));

    assertType(view, "memref<3x4xf32, strided<[32, 1], offset: 36>>");
    assertType(split, "memref<3x2x2xf32, strided<[32, 2, 1], offset: 36>>");
    assertThat(memref.collapseShape(split.result(), groups).result().type())
        .isEqualTo(view.result().type());
    assertType(
        ReinterpretCastOp.create(builder, buffer, layout),
        "memref<4xf32, strided<[3], offset: ?>>");
  }

  @Test
  void metadataHasASizeAndAStrideForEachDimension() {
    ExtractStridedMetadataOp parts = memref.extractStridedMetadata(buffer);

    assertType(parts, "memref<f32>");
    assertThat(parts.sizes()).hasSize(2);
    assertThat(parts.strides()).hasSize(2);
  }

  @Test
  void inferenceReportsWhatItCannotUse() {
    Slice tooShort = Slice.of(IndexList.of(0), IndexList.of(1));
    Value<MemRefType> unranked = block.addArgument(MemRefType.of(Shape.UNRANKED, F32));

    assertThat(
            assertThrows(
                DiagnosticException.class, () -> SubViewOp.create(builder, buffer, tooShort)))
        .hasMessageThat()
        .contains("needs as many offsets as 'memref<8x16xf32>' has dimensions");
    assertThrows(DiagnosticException.class, () -> memref.extractStridedMetadata(unranked));
    assertThrows(DiagnosticException.class, () -> SubViewOp.create(builder, unranked, tooShort));
    assertThrows(IllegalArgumentException.class, () -> IndexList.of(Shape.DYNAMIC));
    assertThat(block.isEmpty()).isTrue();
  }

  @Test
  void sizeIsSpeculatableOnlyForADimensionThatExists() {
    ArithOps arith = new ArithOps(builder);
    Value<IndexType> one =
        arith.constant(IntegerAttribute.of(IndexType.INDEX, 1)).result(0).as(IndexType.class);
    Value<IndexType> two =
        arith.constant(IntegerAttribute.of(IndexType.INDEX, 2)).result(0).as(IndexType.class);

    assertThat(Effects.isSpeculatable(tensor.dim(matrix, one))).isTrue();
    assertThat(Effects.isSpeculatable(tensor.dim(matrix, two))).isFalse();
    assertThat(Effects.isSpeculatable(memref.dim(buffer, index))).isFalse();
  }
}
