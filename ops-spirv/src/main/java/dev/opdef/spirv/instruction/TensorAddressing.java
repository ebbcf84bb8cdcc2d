package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Encoding;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.GivesWay;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.instruction.SharedAccesses.SharedAccessOp;
import dev.opdef.spirv.instruction.SharedAccesses.SharedLoadOp;
import dev.opdef.spirv.instruction.SharedAccesses.SharedStoreOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.TensorAccessEncoding;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CooperativeMatrixType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.TensorAddressingType;
import dev.opdef.spirv.type.TensorAddressingType.TensorLayoutType;
import dev.opdef.spirv.type.TensorAddressingType.TensorViewType;
import java.util.List;
import java.util.Optional;

/**
 * Instructions that describe a slice of a tensor in memory, and move it as a cooperative matrix.
 */
@GivesWay
public interface TensorAddressing {
  /** Makes a layout or a view, which only describes addresses and copies no data. */
  @Group("Tensor addressing")
  @Requires(capabilities = Capability.TENSOR_ADDRESSING_NV)
  @Pure
  @Specification(ExtensionPages.NV_TENSOR_ADDRESSING)
  interface DescriptionOp extends SpirvOp {}

  /** Gives a tensor layout whose blocks have the size 1, and whose other numbers are all 0. */
  @Op(name = "NV.CreateTensorLayout", opcode = 5372)
  @Format("attr-dict `:` qualified(type($result))")
  @Example("%r = spirv.NV.CreateTensorLayout : !spirv.nv.tensor_layout<2, Undefined>")
  interface NvCreateTensorLayoutOp extends DescriptionOp {
    /** The new layout. */
    @Result
    Value<TensorLayoutType> result();
  }

  /** Gives a tensor view that clips nothing, and whose sizes and strides are 0. */
  @Op(name = "NV.CreateTensorView", opcode = 5377)
  @Format("attr-dict `:` qualified(type($result))")
  @Example("%r = spirv.NV.CreateTensorView : !spirv.nv.tensor_view<2, true, [1, 0]>")
  interface NvCreateTensorViewOp extends DescriptionOp {
    /** The new view. */
    @Result
    Value<TensorViewType> result();
  }

  /** Gives a changed copy of a layout or a view. */
  @AllTypesMatch({"source", "result"})
  interface ChangeOp extends DescriptionOp {
    /** What is copied. */
    @Operand
    Value<? extends TensorAddressingType> source();

    /** The copy. */
    @Result
    Value<? extends TensorAddressingType> result();
  }

  /** Gives a changed copy of a layout. */
  interface LayoutChangeOp extends ChangeOp {
    /** The layout to copy. */
    @Override
    Value<TensorLayoutType> source();

    /** The changed layout. */
    @Override
    Value<TensorLayoutType> result();
  }

  /** Gives a changed copy of a view. */
  interface ViewChangeOp extends ChangeOp {
    /** The view to copy. */
    @Override
    Value<TensorViewType> source();

    /** The changed view. */
    @Override
    Value<TensorViewType> result();
  }

  /** Sets numbers for each dimension. */
  @Format("$source `(` $values `)` attr-dict `:` type(operands)")
  interface PerDimensionOp extends ChangeOp {
    /** The numbers, starting with those of the outermost dimension. */
    @Operand
    @Int32
    List<Value<Type>> values();

    /** Returns how many numbers each dimension takes. */
    default int valuesPerDimension() {
      return 1;
    }

    /** There are values for each dimension, and no more. */
    @Verify
    default void coversEachDimension(Diagnostics out) {
      int found = values().size();
      int wanted =
          source().type().rank().known().map(rank -> rank * valuesPerDimension()).orElse(found);
      out.require(found == wanted, "needs %s values for its dimensions, but has %s", wanted, found);
    }
  }

  /** Sets the size of a layout's blocks, in which its strides then count. */
  @Op(name = "NV.TensorLayoutSetBlockSize", opcode = 5384)
  @Example(
      """
      %r = spirv.NV.TensorLayoutSetBlockSize %layout(%rows, %columns)
          : !spirv.nv.tensor_layout<2, Undefined>, i32, i32""")
  interface NvTensorLayoutSetBlockSizeOp extends LayoutChangeOp, PerDimensionOp {
    /** The number of elements in a block, along each dimension. */
    @Override
    List<Value<Type>> values();
  }

  /**
   * Sets the sizes of a layout's tensor. The slice becomes all of it, and the strides those of
   * blocks that lie side by side.
   */
  @Op(name = "NV.TensorLayoutSetDimension", opcode = 5373)
  @Example(
      """
      %r = spirv.NV.TensorLayoutSetDimension %layout(%rows, %columns)
          : !spirv.nv.tensor_layout<2, Undefined>, i32, i32""")
  interface NvTensorLayoutSetDimensionOp extends LayoutChangeOp, PerDimensionOp {
    /** The number of elements along each dimension. */
    @Override
    List<Value<Type>> values();
  }

  /** Sets the strides of a layout. */
  @Op(name = "NV.TensorLayoutSetStride", opcode = 5374)
  @Example(
      """
      %r = spirv.NV.TensorLayoutSetStride %layout(%row, %column)
          : !spirv.nv.tensor_layout<2, Undefined>, i32, i32""")
  interface NvTensorLayoutSetStrideOp extends LayoutChangeOp, PerDimensionOp {
    /**
     * The distance in blocks between neighbors along each dimension, which must leave room for the
     * dimensions within.
     */
    @Override
    List<Value<Type>> values();
  }

  /** Narrows the slice of a layout. */
  @Op(name = "NV.TensorLayoutSlice", opcode = 5375)
  @Example(
      """
      %r = spirv.NV.TensorLayoutSlice %layout(%top, %height, %left, %width)
          : !spirv.nv.tensor_layout<2, Undefined>, i32, i32, i32, i32""")
  interface NvTensorLayoutSliceOp extends LayoutChangeOp, PerDimensionOp {
    /**
     * For each dimension, a number that is added to the slice's offset, and then the slice's new
     * size.
     */
    @Override
    List<Value<Type>> values();

    @Override
    default int valuesPerDimension() {
      return 2;
    }
  }

  /** Sets the sizes of a view, and strides by which its elements lie side by side. */
  @Op(name = "NV.TensorViewSetDimension", opcode = 5378)
  @Example(
      """
      %r = spirv.NV.TensorViewSetDimension %view(%rows, %columns)
          : !spirv.nv.tensor_view<2, true, [1, 0]>, i32, i32""")
  interface NvTensorViewSetDimensionOp extends ViewChangeOp, PerDimensionOp {
    /** The number of elements along each dimension. */
    @Override
    List<Value<Type>> values();
  }

  /** Sets the strides of a view. */
  @Op(name = "NV.TensorViewSetStride", opcode = 5379)
  @Example(
      """
      %r = spirv.NV.TensorViewSetStride %view(%row, %column)
          : !spirv.nv.tensor_view<2, true, [1, 0]>, i32, i32""")
  interface NvTensorViewSetStrideOp extends ViewChangeOp, PerDimensionOp {
    /** The distance in elements between neighbors along each dimension. */
    @Override
    List<Value<Type>> values();
  }

  /** Sets what a load gives outside the tensor, under the clamp mode {@code Constant}. */
  @Op(name = "NV.TensorLayoutSetClampValue", opcode = 5376)
  @Format("$source `(` $value `)` attr-dict `:` type(operands)")
  @Example(
      """
      %r = spirv.NV.TensorLayoutSetClampValue %layout(%bits)
          : !spirv.nv.tensor_layout<2, Constant>, i32""")
  interface NvTensorLayoutSetClampValueOp extends LayoutChangeOp {
    /** The bits of an element. */
    @Operand
    @Int32
    Value<Type> value();
  }

  /** Limits the part of a matrix that is loaded or stored through a view. */
  @Op(name = "NV.TensorViewSetClip", opcode = 5382)
  @Format(
      """
      $source `(` $row_offset `,` $row_span `,` $column_offset `,` $column_span `)` attr-dict
      `:` type(operands)""")
  @Example(
      """
      %r = spirv.NV.TensorViewSetClip %view(%top, %height, %left, %width)
          : !spirv.nv.tensor_view<2, true, [1, 0]>, i32, i32, i32, i32""")
  interface NvTensorViewSetClipOp extends ViewChangeOp {
    /** The first row that is moved. */
    @Operand
    @Int32
    Value<Type> rowOffset();

    /** The number of rows that are moved. */
    @Operand
    @Int32
    Value<Type> rowSpan();

    /** The first column that is moved. */
    @Operand
    @Int32
    Value<Type> columnOffset();

    /** The number of columns that are moved. */
    @Operand
    @Int32
    Value<Type> columnSpan();
  }

  /** Moves a cooperative matrix from or to the slice of a tensor that a layout describes. */
  @Group("Tensor addressing")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_TENSOR_ADDRESSING_NV)
  @Encoding(TensorAccessEncoding.class)
  @Specification(ExtensionPages.NV_COOPERATIVE_MATRIX2)
  interface TensorAccessOp extends SharedAccessOp, BlockBound {
    /** The tensor's first element, within an array. */
    @Override
    Value<PointerLikeType> pointer();

    /** The matrix to write. */
    @Operand
    Value<CooperativeMatrixType> object();

    /** The tensor's sizes and strides, and the slice to move. */
    @Operand
    Value<TensorLayoutType> layout();

    /** Another shape and order for the slice, and the part of the matrix to move. */
    @Operand
    Optional<Value<TensorViewType>> view();
  }

  /**
   * Reads a cooperative matrix from a slice of a tensor, and may decode its elements on the way.
   * All invocations of its scope must do so together, with the same operands.
   */
  @Op(name = "NV.CooperativeMatrixLoadTensor", opcode = 5367)
  @AllTypesMatch({"object", "result"})
  @Format(
      """
      $pointer `,` $object `,` $layout (`view` $view^)? (`decode` $decode_func^)?
      (`decode_vector` $decode_vector_func^)? (`,` $memory_operand^ (`,` $alignment^)?)? attr-dict
      `:` type(operands)""")
  @Example(
      """
      %r = spirv.NV.CooperativeMatrixLoadTensor %p, %old, %layout view %view
          : !spirv.ptr<f16, StorageBuffer>, !spirv.coopmatrix<64x32xf16, Workgroup, MatrixA>,
          !spirv.nv.tensor_layout<2, Undefined>, !spirv.nv.tensor_view<2, true, [1, 0]>""")
  @Example(
      caption = "Through functions that decode one element, or two neighbors.",
      value =
          """
          spirv.func @one(%block: !spirv.ptr<f16, PhysicalStorageBuffer>
              {spirv.decoration = #spirv.decoration<Restrict>},
              %at: !spirv.array<2 x i32>, %within: !spirv.array<2 x i32>) -> f16 "None" {
            %x = spirv.Load "PhysicalStorageBuffer" %block ["Aligned", 2] : f16
            spirv.ReturnValue %x : f16
          }
          spirv.func @two(%block: !spirv.ptr<vector<2xf16>, PhysicalStorageBuffer>
              {spirv.decoration = #spirv.decoration<Restrict>},
              %at: !spirv.array<2 x i32>, %within: !spirv.array<2 x i32>) -> vector<2xf16> "None" {
            %x = spirv.Load "PhysicalStorageBuffer" %block ["Aligned", 4] : vector<2xf16>
            spirv.ReturnValue %x : vector<2xf16>
          }
          spirv.func @load(%p: !spirv.ptr<f16, StorageBuffer>,
              %old: !spirv.coopmatrix<64x32xf16, Workgroup, MatrixA>,
              %layout: !spirv.nv.tensor_layout<2, Undefined>) "None" {
            %r = spirv.NV.CooperativeMatrixLoadTensor %p, %old, %layout
                decode @one decode_vector @two : !spirv.ptr<f16, StorageBuffer>,
                !spirv.coopmatrix<64x32xf16, Workgroup, MatrixA>,
                !spirv.nv.tensor_layout<2, Undefined>
            spirv.Return
          }""")
  interface NvCooperativeMatrixLoadTensorOp extends TensorAccessOp, SharedLoadOp {
    /** The matrix whose elements stay where the view clips the load. */
    @Override
    Value<CooperativeMatrixType> object();

    /**
     * The function that gives an element, from a pointer to its block, that block's coordinates and
     * its own within the block. It needs the capability {@code CooperativeMatrixBlockLoadsNV}.
     */
    @Attr
    @SymbolUse(FuncOp.class)
    Optional<String> decodeFunc();

    /**
     * A function like it that gives a vector of neighbors, which the device may call instead. It
     * needs the capability {@code CooperativeMatrixDecodeVectorNV}.
     */
    @Attr
    @SymbolUse(FuncOp.class)
    Optional<String> decodeVectorFunc();

    /** The matrix that was read. */
    @Result
    Value<CooperativeMatrixType> result();

    /**
     * A decoding function takes a physical pointer and two arrays of coordinates, and gives the
     * matrix's elements. One for vectors comes only with one for single elements.
     */
    @Verify
    default void decodesItsElements(Diagnostics out, Symbols symbols) {
      out.require(
          decodeVectorFunc().isEmpty() || decodeFunc().isPresent(),
          "needs a 'decode' function beside its 'decode_vector' function");
      decodeFunc().ifPresent(name -> requireDecoder(name, false, out, symbols));
      decodeVectorFunc().ifPresent(name -> requireDecoder(name, true, out, symbols));
    }

    private void requireDecoder(String name, boolean ofVectors, Diagnostics out, Symbols symbols) {
      if (!(symbols.resolve(this, SymbolRefAttribute.of(name)).orElse(null)
          instanceof FuncOp decoder)) {
        return;
      }
      List<Type> inputs = decoder.functionType().inputs();
      out.require(
          inputs.size() == 3
              && inputs.get(0) instanceof PointerLikeType block
              && block.storageClass() == StorageClass.PHYSICAL_STORAGE_BUFFER
              && inputs.stream().skip(1).allMatch(this::holdsCoordinates),
          "needs @%s to take a pointer into PhysicalStorageBuffer and two arrays with a 32-bit integer for each dimension, but it is '%s'",
          name,
          decoder.functionType());
      Type element = object().type().elementType();
      out.require(
          decoder.functionType().results().stream()
              .anyMatch(
                  given ->
                      Components.isVector(given) == ofVectors
                          && Components.typeOf(given).equals(element)),
          "needs @%s to give %s'%s', but it is '%s'",
          name,
          ofVectors ? "a vector of " : "",
          element,
          decoder.functionType());
    }

    private boolean holdsCoordinates(Type type) {
      return type instanceof ArrayType array
          && array.elementType() instanceof IntegerType integer
          && integer.width() == Integer.SIZE
          && layout()
              .type()
              .rank()
              .known()
              .map(rank -> array.partCount().orElse(rank) == rank)
              .orElse(true);
    }
  }

  /**
   * Writes a cooperative matrix to a slice of a tensor. All invocations of its scope must do so
   * together, with the same operands.
   */
  @Op(name = "NV.CooperativeMatrixStoreTensor", opcode = 5368)
  @Format(
      """
      $pointer `,` $object `,` $layout (`view` $view^)? (`,` $memory_operand^ (`,` $alignment^)?)?
      attr-dict `:` type(operands)""")
  @Example(
      """
      spirv.NV.CooperativeMatrixStoreTensor %p, %m, %layout : !spirv.ptr<f32, StorageBuffer>,
          !spirv.coopmatrix<64x32xf32, Workgroup, MatrixAcc>, !spirv.nv.tensor_layout<2, Undefined>""")
  interface NvCooperativeMatrixStoreTensorOp extends TensorAccessOp, SharedStoreOp {}
}
