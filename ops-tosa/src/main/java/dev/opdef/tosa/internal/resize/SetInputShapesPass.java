package dev.opdef.tosa.internal.resize;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.Functions;
import dev.opdef.core.func.FuncOp;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.pass.Transform;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives a function's inputs new shapes, and carries them through to its results. The constant sizes
 * of a reshape or a slice follow.
 *
 * @param args new shapes by the argument's number, as in {@code 0:4x8x8x1} or {@code arg0:4x8x8x1}
 * @param batch the first size of each other input
 * @param entry the function; by default {@code main}, or the only one
 */
@PassDef(name = "tosa-set-input-shapes")
@Example(
    options = "batch=4",
    value =
        """
        func.func @main(%x: tensor<1x8xf32>) -> tensor<1x8xf32> {
          %y = tosa.tanh %x : (tensor<1x8xf32>) -> tensor<1x8xf32>
          return %y : tensor<1x8xf32>
        }""",
    becomes =
        """
        func.func @main(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
          %y = tosa.tanh %x : (tensor<4x8xf32>) -> tensor<4x8xf32>
          return %y : tensor<4x8xf32>
        }""")
public record SetInputShapesPass(List<String> args, Optional<Long> batch, Optional<String> entry)
    implements Transform {
  private static final Pattern ARGUMENT = Pattern.compile("(?:arg)?(\\d{1,9}):([\\dx]*)");

  /** Checks the options. */
  public SetInputShapesPass {
    args = List.copyOf(args);
    if (shapesIn(args).isEmpty() && batch.isEmpty()) {
      throw new IllegalArgumentException("give args, as in args=0:4x8x8x1, or batch");
    } else if (batch.orElse(1L) < 1) {
      throw new IllegalArgumentException("batch must be at least 1, but is " + batch.get());
    }
  }

  private static Map<Integer, Shape> shapesIn(List<String> args) {
    Map<Integer, Shape> shapes = new TreeMap<>();
    for (String arg : args) {
      Matcher parts = ARGUMENT.matcher(arg);
      List<String> sizes = parts.matches() ? List.of(parts.group(2).split("x", -1)) : List.of("");
      if (!sizes.stream().allMatch(size -> size.matches("[1-9]\\d{0,17}"))) {
        throw new IllegalArgumentException(
            "'" + arg + "' is not an argument's number and its sizes, as in 0:4x8x8x1");
      }
      Shape shape = Shape.of(sizes.stream().mapToLong(Long::parseLong).toArray());
      if (shapes.put(Integer.valueOf(parts.group(1)), shape) != null) {
        throw new IllegalArgumentException("argument #" + parts.group(1) + " has two shapes");
      }
    }
    return shapes;
  }

  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    FunctionLikeOp function =
        root instanceof FunctionLikeOp own
            ? own
            : entry.map(name -> Functions.named(root, name)).orElseGet(() -> Functions.entry(root));
    Diagnostics out = Diagnostics.of(function);
    out.require(
        function instanceof FuncOp && function.body().blocks().size() == 1,
        "needs to be a func.func of one block to take new shapes");
    Map<Integer, Shape> shapes = shapesIn(args);
    List<Value<?>> inputs = function.body().entry().arguments();
    shapes
        .keySet()
        .forEach(
            index ->
                out.require(
                    index < inputs.size() && inputs.get(index).type() instanceof TensorType,
                    "has no tensor as argument #%s",
                    index));

    Map<Value<TensorType>, Shape> wanted = new LinkedHashMap<>();
    for (Value<?> input : inputs) {
      if (input.type() instanceof TensorType type) {
        Shape shape = shapes.getOrDefault(input.index(), withBatch(type.shape()));
        out.require(
            !type.hasRank() || type.rank() == shape.rank(),
            "cannot give argument #%s of '%s' the shape %s, which has another rank",
            input.index(),
            type,
            shape);
        wanted.put(input.as(TensorType.class), shape);
      }
    }
    Resizer.resize((FuncOp) function, wanted);
  }

  private Shape withBatch(Shape shape) {
    return batch.isPresent() && shape.hasRank() && shape.rank() > 0
        ? shape.withDim(0, batch.get())
        : shape;
  }
}
