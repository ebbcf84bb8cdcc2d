package dev.opdef.standard.tensor;

import dev.opdef.core.directive.DynamicIndexList;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.dsl.trait.RecursivelySpeculatable;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Generating;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import dev.opdef.standard.internal.shaped.VerifiedIndexList;
import dev.opdef.standard.shaped.IndexList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Surrounds a tensor with elements that a region computes.
 *
 * <p>In each dimension, {@code low} elements come before those of the source and {@code high} come
 * after. The region runs only for the new positions.
 */
@Op(name = "pad")
@RecursiveEffects
@RecursivelySpeculatable
@Format(
    value =
        """
        $source (`nofold` $nofold^)?
        `low` `` custom<DynamicIndexList>($low, $static_low)
        `high` `` custom<DynamicIndexList>($high, $static_high)
        $body attr-dict `:` type($source) `to` type($result)""",
    custom = VerifiedIndexList.class)
@UndefinedIf("an amount is negative")
@Example(
    value =
        """
    %y = tensor.pad %x low[1, 0] high[0, %n] {
    ^bb0(%i: index, %j: index):
      tensor.yield %zero : f32
    } : tensor<1x2xf32> to tensor<2x?xf32>""",
    given = {"[[1, 2]]", "1", "0"},
    gives = "[[0, 0, 0], [1, 2, 0]]")
@Example(
    caption = "One that stays although it adds nothing.",
    value =
        """
        %y = tensor.pad %x nofold low[0] high[0] {
        ^bb0(%i: index):
          tensor.yield %zero : f32
        } : tensor<4xf32> to tensor<4xf32>""")
public interface PadOp extends ElementGeneratingOp {
  /** The tensor to surround. */
  @Operand
  @RankedTensor
  Value<TensorType> source();

  /** The amounts before the source that are known only at run time. */
  @Operand
  List<Value<IndexType>> low();

  /** The amounts after the source that are known only at run time. */
  @Operand
  List<Value<IndexType>> high();

  /** All amounts before the source, with {@code Shape.DYNAMIC} in the place of each operand. */
  @Attr
  List<Long> staticLow();

  /** All amounts after the source, with {@code Shape.DYNAMIC} in the place of each operand. */
  @Attr
  List<Long> staticHigh();

  /** Whether the op must stay even if it adds nothing, so that its result is a new tensor. */
  @Attr
  @Unit
  boolean nofold();

  /** The tensor with its border. */
  @Override
  @Result(hint = "padded")
  Value<TensorType> result();

  /** Makes an op that pads with one value. */
  static PadOp create(
      Builder builder, Value<TensorType> source, IndexList low, IndexList high, Value<?> padding) {
    return new TensorOps(builder)
        .pad(
            source,
            low.values(),
            high.values(),
            options -> options.staticLow(low.integers()).staticHigh(high.integers()),
            body -> new TensorOps(body).yield_(padding));
  }

  /** Both lists have one entry for each dimension of {@code source}. */
  @Infer(verified = false)
  default Type paddedType(Diagnostics out) {
    TensorType type = source().type();
    Shapes.requireOneForEachDimension("low amounts", staticLow(), type, out);
    Shapes.requireOneForEachDimension("high amounts", staticHigh(), type, out);
    List<Long> sizes = new ArrayList<>();
    for (int i = 0; i < type.rank(); i++) {
      sizes.add(Extents.add(type.dim(i), Extents.add(staticLow().get(i), staticHigh().get(i))));
    }
    return TensorType.of(Shapes.of(sizes, out), type.elementType());
  }

  /**
   * {@code low} and {@code high} have one value for each dynamic entry of their static lists.
   *
   * <p>Where all three are known, the result's size is {@code low + size + high}. Elsewhere it may
   * be any.
   */
  @Verify
  default void fitsAmounts(Diagnostics out) {
    DynamicIndexList.verify("low amounts", low(), staticLow(), out);
    DynamicIndexList.verify("high amounts", high(), staticHigh(), out);
    Shape padded = ((TensorType) paddedType(out)).shape();
    Shape shape = result().type().shape();
    out.require(
        shape.isCompatibleWith(padded) && shape.refine(padded).equals(shape),
        "pads to the sizes [%s], which '%s' does not have",
        padded,
        result().type());
  }

  @Evaluate
  default Tensor pad(Tensor source, long[] dynamicLow, long[] dynamicHigh, Evaluation run) {
    long[] before = Sizes.shapeOf(Sizes.merge(staticLow(), dynamicLow)).toArray();
    long[] after = Sizes.shapeOf(Sizes.merge(staticHigh(), dynamicHigh)).toArray();
    long[] sizes = new long[source.rank()];
    for (int d = 0; d < sizes.length; d++) {
      Undefined.unless(
          after[d] <= Long.MAX_VALUE - before[d] - source.dim(d), "a padded size overflows");
      sizes[d] = before[d] + source.dim(d) + after[d];
    }
    StridedShape inside = StridedShape.rowMajor(source.shape());
    return Generating.tensor(
        result().type(),
        Sizes.shapeOf(sizes),
        index -> {
          long[] inSource = new long[index.length];
          Arrays.setAll(inSource, d -> index[d] - before[d]);
          return inside.contains(inSource)
              ? source.element((int) inside.positionOf(inSource))
              : Generating.yielded(body(), index, run);
        });
  }

  /** Amounts of zero add nothing. */
  @Rewrite
  @Example(
      value =
          """
            %y = tensor.pad %x low[0] high[0] {
            ^bb0(%i: index):
              tensor.yield %e : f32
            } : tensor<2xf32> to tensor<2xf32>""",
      becomes = "%x")
  default Optional<Value<?>> ofNothing() {
    boolean addsNothing =
        Stream.concat(staticLow().stream(), staticHigh().stream()).allMatch(amount -> amount == 0);
    return addsNothing && !nofold() ? Optional.of(source()) : Optional.empty();
  }
}
