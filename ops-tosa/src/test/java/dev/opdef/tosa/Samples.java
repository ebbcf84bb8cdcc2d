package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.Passes;
import dev.opdef.ir.pass.Pipeline;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.Elements;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs passes and tools on the models among the resources. */
final class Samples {
  private Samples() {}

  static String text(String resource) {
    try (InputStream in = Samples.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> chunks(String resource) {
    return List.of(text(resource).split("// -----\n", -1));
  }

  static List<Diagnostic> run(String pipeline, ModuleOp model) {
    Pipeline passes = Passes.installed().parse("builtin.module(" + pipeline + ")", Models.CONTEXT);
    return PassManager.DEFAULT.run(passes, model);
  }

  /** Returns a model after passes that have nothing to report. */
  static ModuleOp after(String pipeline, String text) {
    ModuleOp model = Models.CONTEXT.parse(text.replace("T<", "tensor<"));
    assertThat(run(pipeline, model)).isEmpty();
    return model;
  }

  /** Returns what passes report, with the notes, as lines. */
  static String report(String pipeline, String text) {
    return run(pipeline, Models.CONTEXT.parse(text.replace("T<", "tensor<"))).stream()
        .flatMap(each -> Stream.concat(Stream.of(each), each.notes().stream()))
        .map(Diagnostic::message)
        .collect(Collectors.joining("\n"));
  }

  /** Calls a function on inputs whose bits depend only on their sizes and widths. */
  static List<Tensor> results(FunctionLikeOp function, Evaluator evaluator) {
    Random random = new Random(1);
    List<Tensor> inputs =
        function.argumentTypes().stream().map(type -> draw((ShapedType) type, random)).toList();
    return evaluator.call(function, inputs).stream().map(Tensor.class::cast).toList();
  }

  static Tensor draw(ShapedType type, Random random) {
    long count = type.shape().elementCount();
    Type element = Elements.stored(type.elementType());
    if (element instanceof FloatType) {
      return Tensor.ofDoubles(element, type.shape(), random.doubles(count, -2, 2).toArray());
    }
    int width = Scalars.width(element);
    long[] numbers =
        random.longs(count, Scalars.minSigned(width), Scalars.maxSigned(width)).toArray();
    return Tensor.ofLongs(IntegerType.signless(width), type.shape(), numbers).bitcast(element);
  }

  /** Returns each tensor's elements, whatever its shape and the sign of its type. */
  static List<List<Long>> bits(List<Tensor> tensors) {
    return tensors.stream()
        .map(each -> IntStream.range(0, each.size()).mapToObj(each::bitsAt).toList())
        .toList();
  }

  static String pipe(String input, String... command) throws IOException, InterruptedException {
    Process tool = new ProcessBuilder(command).redirectErrorStream(true).start();
    try (OutputStream stream = tool.getOutputStream()) {
      stream.write(input.getBytes(StandardCharsets.UTF_8));
    }
    String output = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertWithMessage(output).that(tool.waitFor()).isEqualTo(0);
    return output;
  }
}
