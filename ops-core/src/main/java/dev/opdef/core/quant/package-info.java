/**
 * Types for real numbers that are stored as small integers.
 *
 * <p>In Java, a {@link QuantizedType} tells the integers that store it. Most are a {@link
 * UniformQuantizedType}, with scales and zero points, made by its {@code perTensor} or {@code
 * perAxis}. An {@link AnyQuantizedType} has none yet, and a {@link CalibratedQuantizedType} is a
 * float with the range from which to choose them.
 *
 * <pre>{@code
 * import dev.opdef.core.quant.UniformQuantizedType;
 * import dev.opdef.ir.type.*;
 * import java.util.List;
 *
 * public class Quantized {
 *   public static void main(String[] arguments) {
 *     // !quant.uniform<i8:f32, 0.5:-128>
 *     Type element = UniformQuantizedType.perTensor(IntegerType.I8, FloatType.F32, 0.5, -128);
 *     // !quant.uniform<i8:f32:0, {0.5, 0.25:1}>
 *     Type weight = UniformQuantizedType.perAxis(
 *         IntegerType.I8, FloatType.F32, 0, List.of(0.5, 0.25), List.of(0L, 1L));
 *     System.out.println(TensorType.of(element, 8) + "\n" + TensorType.of(weight, 2, 8));
 *   }
 * }
 * }</pre>
 */
@Dialect(name = "quant")
@Specification("https://mlir.llvm.org/docs/Dialects/QuantDialect/")
@NullMarked
package dev.opdef.core.quant;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
