/**
 * The Tensor Operator Set Architecture: the operators of neural networks, on whole tensors.
 *
 * <h2>Text</h2>
 *
 * <p>Ops stand in a {@code func.func}. Zero points, multipliers and shifts are operands of shape
 * {@code [1]}, which {@code tosa.const} gives. Lists of sizes are operands of type {@code
 * !tosa.shape<N>}, which {@code tosa.const_shape} gives.
 *
 * <pre>{@code
 * func.func @layer(%x: tensor<1x8x8x3xi8>) -> tensor<1x8x8x4xi32> {
 *   %w = tosa.const {values = dense<1> : tensor<4x3x3x3xi8>} : () -> tensor<4x3x3x3xi8>
 *   %bias = tosa.const {values = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>
 *   %zp = tosa.const {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
 *   %y = tosa.conv2d %x, %w, %bias, %zp, %zp
 *       pad([1, 1, 1, 1]) stride([1, 1]) dilation([1, 1]) acc_type(i32)
 *       : (tensor<1x8x8x3xi8>, tensor<4x3x3x3xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>)
 *       -> tensor<1x8x8x4xi32>
 *   return %y : tensor<1x8x8x4xi32>
 * }
 * }</pre>
 *
 * <p>Attributes are read in braces, as keywords before any braces, or both. They are printed in
 * braces.
 *
 * <table>
 * <caption>The two spellings</caption>
 * <tr><th>In braces</th><th>As a keyword</th></tr>
 * <tr><td>{@code axis = 1 : i32}</td><td>{@code axis(1)}</td></tr>
 * <tr><td>{@code stride = array<i64: 2, 2>}</td><td>{@code stride([2, 2])}</td></tr>
 * <tr><td>{@code acc_type = f32}</td><td>{@code acc_type(f32)}</td></tr>
 * <tr><td>{@code scale32 = true}</td><td>{@code scale32(true)}</td></tr>
 * <tr><td>{@code nan_mode = IGNORE}</td><td>{@code nan_mode<IGNORE>}</td></tr>
 * </table>
 *
 * <h2>What is checked when</h2>
 *
 * <p>An op's rules always hold, as far as sizes and constants are known, and a result's type may
 * leave out sizes that they tell. Any number type and any unknown size is valid IR. Whether a
 * device can run the op is a matter for validation against a target, by {@code --tosa-validate}:
 * that checks the supported types, the constant operands and the limits of the level. Strict
 * validation, by {@code --tosa-validate=strict-op-spec-alignment}, adds each row's version,
 * profiles and extensions, and the remaining error conditions of the specification. Both refuse
 * quantized elements, such as {@code !quant.uniform}: {@code --tosa-strip-quant-types} replaces
 * them by their stored integers.
 *
 * <p>A row of supported types allows each combination of the types that it lists. {@code
 * !tosa.block_scaled} stands for the six such types, each of which also needs {@code mx_common} and
 * the {@code mx_} extension of its values. Where a row asks for the extensions of its types, {@code
 * i64} needs {@code int64}, {@code bf16} needs {@code bf16}, and so on.
 *
 * <p>At level 8k, every tensor has a rank of at most 6, and fewer than 2<sup>31</sup> bytes. In
 * version 1.0 its sizes are known too.
 *
 * <h2>Java</h2>
 *
 * <p>Each op is a {@link TosaOp}, and {@link TosaOps} builds it and infers its result. {@link
 * ShapeInference} carries known sizes through a model. {@link Validation} then checks the model
 * against a {@link TargetEnv}, which is a version, a {@link Level}, {@link Profile}s and {@link
 * Extension}s, or finds the least target that runs it. This program builds the function above.
 *
 * <pre>{@code
 * import dev.opdef.core.func.FuncOp;
 * import dev.opdef.core.func.FuncOps;
 * import dev.opdef.ir.Builder;
 * import dev.opdef.ir.Value;
 * import dev.opdef.ir.attribute.DenseElementsAttribute;
 * import dev.opdef.ir.attribute.IntegerAttribute;
 * import dev.opdef.ir.type.FunctionType;
 * import dev.opdef.ir.type.IntegerType;
 * import dev.opdef.ir.type.TensorType;
 * import dev.opdef.tosa.*;
 * import java.util.List;
 * import java.util.stream.Stream;
 *
 * public class Layer {
 *   public static void main(String[] arguments) {
 *     FunctionType type =
 *         FunctionType.of(
 *             List.of(TensorType.of(IntegerType.I8, 1, 8, 8, 3)),
 *             List.of(TensorType.of(IntegerType.I32, 1, 8, 8, 4)));
 *     FuncOp layer = new FuncOps(Builder.detached()).func("layer", type, Layer::body);
 *     System.out.println(layer);
 *     System.out.println(layer.verify()); // The errors: none.
 *
 *     TargetEnv target = TosaAttributes.targetEnv(
 *         SpecificationVersion.V1_0, Level.EIGHT_K, List.of(Profile.PRO_INT), List.of());
 *     System.out.println(Validation.validate(layer, target)); // Strict, and again none.
 *     System.out.println(Validation.leastTarget(layer));
 *   }
 *
 *   static void body(Builder body) {
 *     TosaOps tosa = new TosaOps(body);
 *     Value<TensorType> x = body.argument(0, TensorType.class);
 *     Value<TensorType> w = constant(tosa, IntegerType.I8, 1, 4, 3, 3, 3);
 *     List<IntegerAttribute> biases =
 *         Stream.of(0, 1, 2, 3).map(n -> IntegerAttribute.of(IntegerType.I32, n)).toList();
 *     Value<TensorType> bias =
 *         tosa.const_(DenseElementsAttribute.of(TensorType.of(IntegerType.I32, 4), biases)).output();
 *     Value<TensorType> zp = constant(tosa, IntegerType.I8, 0, 1);
 *     Conv2DOp y =
 *         tosa.conv2d(x, w, bias, zp, zp,
 *             o -> o.pad(1, 1, 1, 1).stride(1, 1).dilation(1, 1).accType(IntegerType.I32));
 *     new FuncOps(body).return_(y.output());
 *   }
 *
 *   static Value<TensorType> constant(TosaOps tosa, IntegerType element, int value, long... sizes) {
 *     TensorType type = TensorType.of(element, sizes);
 *     return tosa.const_(DenseElementsAttribute.splat(type, IntegerAttribute.of(element, value)))
 *         .output();
 *   }
 * }
 * }</pre>
 */
@Dialect(
    name = "tosa",
    constants = {ConstOp.class, ConstShapeOp.class})
@Specification(value = Editions.RELEASED, opAnchor = "_{lowercase}")
@NullMarked
package dev.opdef.tosa;

import dev.opdef.tosa.internal.Editions;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
