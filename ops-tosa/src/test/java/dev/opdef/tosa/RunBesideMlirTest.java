package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.truth.StandardSubjectBuilder;
import dev.opdef.core.func.FuncOp;
import dev.opdef.core.func.FuncOps;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds runs on random data against the code that MLIR compiles, all in one program. */
@Tag("native")
class RunBesideMlirTest {
  /** Without {@code copy-before-write}, with which MLIR now and then crashes on a loop. */
  private static final String LOWERING =
      "--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions,tosa-to-scf,"
          + "tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,"
          + "tosa-to-arith{include-apply-rescale=true}),convert-elementwise-to-linalg,"
          + "one-shot-bufferize{bufferize-function-boundaries"
          + " allow-return-allocs-from-loops},convert-linalg-to-loops,expand-strided-metadata,"
          + "lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-math-to-llvm,"
          + "convert-to-llvm,reconcile-unrealized-casts)";

  private static final String CONTROL_FLOW =
      """
      %one = tosa.const values(dense<1> : T<i32>) : () -> T<i32>
      %last = tosa.const values(dense<9> : T<i32>) : () -> T<i32>
      %r:2 = tosa.while_loop (%i = %one, %v = %x) : (T<i32>, T<5xi32>) -> (T<i32>, T<5xi32>) {
        %more = tosa.greater %last, %i : (T<i32>, T<i32>) -> T<i1>
        tosa.yield %more : T<i1>
      } do {
      ^bb0(%i: T<i32>, %v: T<5xi32>):
        %low = tosa.bitwise_and %i, %one : (T<i32>, T<i32>) -> T<i32>
        %odd = tosa.equal %low, %one : (T<i32>, T<i32>) -> T<i1>
        %w = tosa.cond_if %odd : T<i1> -> T<5xi32> {
          %back = tosa.reverse %v {axis = 0 : i32} : (T<5xi32>) -> T<5xi32>
          tosa.yield %back : T<5xi32>
        } else {
          %sum = tosa.add %v, %x : (T<5xi32>, T<5xi32>) -> T<5xi32>
          tosa.yield %sum : T<5xi32>
        }
        %next = tosa.add %i, %one : (T<i32>, T<i32>) -> T<i32>
        tosa.yield %next, %w : T<i32>, T<5xi32>
      }""";

  private final Random random = new Random(1);
  private final StringBuilder functions = new StringBuilder();
  private final StringBuilder main = new StringBuilder();
  private int names;

  @Test
  void opsThatRandomProgramsLackAgree() throws IOException, InterruptedException {
    Map<String, List<Datum>> ours = new LinkedHashMap<>();
    ours.put("control flow", add(Models.function("%x: T<5xi32>", CONTROL_FLOW)));
    for (String row : Models.lines("beside-mlir.txt")) {
      String[] columns = row.split(" *\\| *", -1);
      ours.put(row, add(Models.op(columns[0], columns[1], columns[2], columns[3])));
    }
    String program = functions + "func.func @main() {\n" + main + "return\n}";
    String library = "/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so";
    Iterator<String> printed =
        Samples.pipe(
                Samples.pipe(program, "mlir-opt", LOWERING),
                "mlir-runner",
                "--entry-point-result=void",
                "--shared-libs=" + library)
            .lines()
            .iterator();
    ours.forEach((name, results) -> results.forEach(each -> compare(name, (Tensor) each, printed)));
    assertThat(printed.hasNext()).isFalse();
  }

  private static void compare(String name, Tensor ours, Iterator<String> printed) {
    for (int i = 0; i < ours.size(); i++) {
      StandardSubjectBuilder element = assertWithMessage("element %s of %s", i, name);
      if (ours.elementType() instanceof FloatType) {
        element.that(ours.doubleAt(i)).isWithin(1e-3).of(Double.parseDouble(printed.next()));
      } else {
        element.that(ours.longAt(i)).isEqualTo(Long.parseLong(printed.next()));
      }
    }
  }

  /** Has the program call a model's function and print its last results, and returns ours. */
  private List<Datum> add(ModuleOp model) {
    FuncOp function = Models.all(model, FuncOp.class).get(0);
    Block body = function.body().entry();
    List<Type> types = Values.typesOf(Models.lastOp(model).results());
    Tensor[] inputs = body.argumentTypes().stream().map(this::draw).toArray(Tensor[]::new);
    List<Datum> results = Models.evaluate(model, inputs);

    int id = names++;
    StringJoiner arguments = new StringJoiner(", ");
    for (Tensor input : inputs) {
      String name = "%a" + names++;
      Type type = TensorType.of(input.shape(), input.elementType());
      main.append(name + " = arith.constant " + input.toAttribute(type).orElseThrow() + "\n");
      arguments.add(name);
    }
    FunctionType signature = FunctionType.of(body.argumentTypes(), types);
    List<Value<?>> returned = Models.lastOp(model).results();
    body.lastOp().orElseThrow().erase();
    function.setAttribute("function_type", TypeAttribute.of(signature));
    new FuncOps(Builder.atEndOf(body)).return_(returned);

    functions.append(function.toString().replace("@f(", "@f" + id + "(") + "\n");
    main.append(
        "%%r%s:%s = func.call @f%1$s(%s) : %s\n".formatted(id, types.size(), arguments, signature));
    for (int i = 0; i < types.size(); i++) {
      print("%r" + id + "#" + i, (TensorType) types.get(i));
    }
    return results;
  }

  private void print(String value, TensorType type) {
    StringJoiner index = new StringJoiner(", ");
    for (int d = 0; d < type.rank(); d++) {
      int id = names++;
      main.append(
          """
          %zero# = arith.constant 0 : index
          %one# = arith.constant 1 : index
          %end# = arith.constant SIZE : index
          scf.for %i# = %zero# to %end# step %one# {
          """
              .replace("#", Integer.toString(id))
              .replace("SIZE", Long.toString(type.dim(d))));
      index.add("%i" + id);
    }
    String element = "%e" + names++;
    main.append(element + " = tensor.extract " + value + "[" + index + "] : " + type + "\n")
        .append("vector.print " + element + " : " + type.elementType() + "\n")
        .append("}\n".repeat(type.rank()));
  }

  private Tensor draw(Type type) {
    TensorType tensor = (TensorType) type;
    long count = tensor.shape().elementCount();
    Type element = tensor.elementType();
    if (element instanceof FloatType) {
      return Tensor.ofDoubles(element, tensor.shape(), random.doubles(count, -2, 2).toArray());
    }
    int width = Math.min(Scalars.width(element), Short.SIZE);
    long[] numbers =
        random.longs(count, Scalars.minSigned(width), Scalars.maxSigned(width) + 1).toArray();
    return Tensor.ofLongs(element, tensor.shape(), numbers);
  }
}
