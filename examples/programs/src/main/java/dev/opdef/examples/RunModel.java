package dev.opdef.examples;

import dev.opdef.core.Functions;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;

/** Shows some 8x8 images to the classifier of {@code examples/model.mlir}. */
public final class RunModel {
  private static final int SIDE = 8;
  private static final List<String> CLASSES = List.of("vertical", "horizontal", "diagonal");

  private RunModel() {}

  public static void main(String[] arguments) throws IOException {
    ModuleOp model = Context.withInstalledDialects().parse(Path.of(arguments[0]));
    System.out.println(classify(model, (row, column) -> column == 4));
    System.out.println(classify(model, (row, column) -> row == 4));
  }

  static String classify(ModuleOp model, BiPredicate<Integer, Integer> isWhite) {
    float[] pixels = new float[SIDE * SIDE];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = isWhite.test(i / SIDE, i % SIDE) ? 1 : 0;
    }
    Tensor image = Tensor.ofFloats(FloatType.F32, Shape.of(1, SIDE, SIDE, 1), pixels);
    List<Datum> results = Evaluator.create().call(Functions.entry(model), List.of(image));
    return CLASSES.get(((Tensor) results.get(0)).toIntArray()[0]);
  }
}
