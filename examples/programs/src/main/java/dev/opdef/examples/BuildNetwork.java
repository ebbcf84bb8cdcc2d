package dev.opdef.examples;

import static dev.opdef.ir.type.FloatType.F32;

import dev.opdef.core.builtin.BuiltinOps;
import dev.opdef.core.func.FuncOps;
import dev.opdef.ir.Builder;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.TargetEnv;
import dev.opdef.tosa.TosaAttributes;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.Validation;
import java.util.List;

/** Builds a small convolutional network in {@code tosa}, validates it and prints it. */
public final class BuildNetwork {
  private static final TensorType IMAGE = TensorType.of(F32, 1, 8, 8, 3);
  private static final TensorType FEATURES = TensorType.of(F32, 1, 64);

  private final TosaOps tosa;
  private final Value<TensorType> zero;

  private BuildNetwork(Builder body) {
    tosa = new TosaOps(body);
    zero = constant(0, 1);
  }

  public static void main(String[] arguments) {
    ModuleOp module = build();
    List<Diagnostic> errors = Validation.validate(module, target(Profile.PRO_FP));
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    System.out.print(module);
  }

  static TargetEnv target(Profile profile) {
    return TosaAttributes.targetEnv(
        SpecificationVersion.V1_0, Level.EIGHT_K, List.of(profile), List.of());
  }

  static ModuleOp build() {
    FunctionType type = FunctionType.of(List.of(IMAGE), List.of(FEATURES));
    return new BuiltinOps(Builder.detached())
        .module(top -> new FuncOps(top).func("features", type, BuildNetwork::body));
  }

  private static void body(Builder body) {
    BuildNetwork layers = new BuildNetwork(body);
    Value<TensorType> x = body.argument(0, TensorType.class);
    x = layers.halve(layers.relu6(layers.convolve(x, 8)));
    x = layers.halve(layers.relu6(layers.convolve(x, 16)));
    new FuncOps(body).return_(layers.flatten(x));
  }

  private Value<TensorType> convolve(Value<TensorType> x, int channels) {
    Value<TensorType> weight = constant(0.125, channels, 3, 3, x.type().shape().dim(3));
    Value<TensorType> bias = constant(0.5, channels);
    return tosa.conv2d(
            x,
            weight,
            bias,
            zero,
            zero,
            o -> o.pad(1, 1, 1, 1).stride(1, 1).dilation(1, 1).accType(F32))
        .output();
  }

  private Value<TensorType> relu6(Value<TensorType> x) {
    return tosa.clamp(x, o -> o.minVal(FloatAttribute.of(F32, 0)).maxVal(FloatAttribute.of(F32, 6)))
        .output();
  }

  private Value<TensorType> halve(Value<TensorType> x) {
    return tosa.maxPool2d(x, o -> o.kernel(2, 2).stride(2, 2).pad(0, 0, 0, 0)).output();
  }

  private Value<TensorType> flatten(Value<TensorType> x) {
    ConstShapeOp shape = tosa.constShape(ConstShapeOp.valuesOf(1, x.type().shape().elementCount()));
    return tosa.reshape(x, shape.output()).output();
  }

  private Value<TensorType> constant(double value, long... dims) {
    TensorType type = TensorType.of(F32, dims);
    return tosa.const_(DenseElementsAttribute.splat(type, FloatAttribute.of(F32, value))).output();
  }
}
