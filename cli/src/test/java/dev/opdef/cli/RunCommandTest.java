package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.eval.Npy;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
  private static final String SWAP =
      """
      func.func private @helper() { return }
      func.func @swap(%a: tensor<?x2xi8>, %b: f32) -> (f32, tensor<?x2xi8>) {
        return %b, %a : f32, tensor<?x2xi8>
      }
      """;

  @TempDir Path folder;

  private Path saved(String name, Tensor tensor) throws IOException {
    Path file = folder.resolve(name);
    try (OutputStream out = Files.newOutputStream(file)) {
      Npy.write(tensor, out);
    }
    return file;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "[[1, 2]]; -0.5",
        "dense<[[1, 2]]> : tensor<1x2xi8>; -0.5 : f32",
        "dense<[[1, 2]]> : tensor<1x2xui8>; -0.5"
      })
  void eachResultIsALineWithItsSizes(String a, String b) {
    assertThat(Call.withInput(SWAP, "run", "--input", a, "--input=" + b))
        .isEqualTo(new Call(0, "-5.000000e-01 : f32\ndense<[[1, 2]]> : tensor<1x2xi8>\n", ""));
  }

  @Test
  void filesGoInAndOut() throws IOException {
    Tensor rows =
        Tensor.ofInts(
            IntegerType.I8, Shape.of(200, 2), IntStream.range(0, 400).map(i -> i % 100).toArray());
    Path a = saved("a.npy", rows);
    Path b = folder.resolve("b.npy");
    assertThat(Call.withInput(SWAP, "run", "--input", a, "--input=3").out()).contains("[98, 99]]>");
    assertThat(Call.withInput(SWAP, "run", "--input", a, "--input=3", "--output", b, "--output", a))
        .isEqualTo(new Call(0, "", ""));
    assertThat(Npy.read(a)).isEqualTo(rows);
    assertThat(Npy.read(b).toString()).isEqualTo("3.0 : f32");
  }

  @Test
  void aFileOfAnotherShapeOrTypeNamesTheArgument() throws IOException {
    Path flat = saved("flat.npy", Tensor.ofInts(IntegerType.I8, Shape.of(3), 0));
    assertThat(Call.withInput(SWAP, "run", "--input", flat, "--input=0").err())
        .containsMatch(
            "2:1: error: argument #0 of @swap wants 'tensor<\\?x2xi8>', .*'tensor<3xi8>'");
    assertThat(Call.withInput(SWAP, "run", "--input=[[1, 2]]", "--input", flat).err())
        .containsMatch(
            "argument #1 of @swap wants 'f32', .*flat.npy': it holds int8, and not float32");
  }

  @Test
  void noFileChangesUnlessAllAreWritten() throws IOException {
    Path first = Files.writeString(folder.resolve("first.npy"), "old");
    for (List<Object> rest :
        List.of(
            List.<Object>of("[[1, undefined]]", folder.resolve("second.npy")),
            List.<Object>of("[[1, 2]]", folder.resolve("missing/second.npy")))) {
      Call call =
          Call.withInput(
              SWAP,
              "run",
              "--input",
              rest.get(0),
              "--input=0",
              "--output",
              first,
              "--output",
              rest.get(1));
      assertThat(call.status()).isEqualTo(1);
      assertThat(Files.readString(first)).isEqualTo("old");
      assertThat(folder.toFile().list()).hasLength(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          --input=1;                          1; @swap takes (tensor<?x2xi8>, f32), and so needs 2 of --input, but got 1
          --input=[[1,300]] --input=0;        1; 300 is out of range for 'i8'
          --input=[[1,undefined]] --input=0;  1; result #1 of @swap is undefined: it has no value, at element [0, 1]
          --input=none.npy --input=0;         1; cannot read 'none.npy': No such file
          --input=[[1,2]] --input=0 --output=x.npy; 1; needs 2 of --output, but got 1
          --entry=main;                       1; no function is named 'main'
          --entry=@helper --max-steps=0;      1; 'func.return' op is past the limit of 0 steps
          --output=a --output=./a;            2; two results would be written to
          --output=a --split-input-file;      2; --output takes the results of one run
          """)
  void refuses(String arguments, int status, String message) {
    Call call = Call.withInput(SWAP, (Object[]) ("run " + arguments).split(" "));
    assertThat(call.err()).contains(message);
    assertThat(call.status()).isEqualTo(status);
    assertThat(call.out()).isEmpty();
  }

  @Test
  void theEntryIsFoundInNestedModules() {
    String two =
        """
        module @a { func.func @f(%x: i8) -> i8 { return %x : i8 } }
        module @b { func.func @f(%x: i1) -> i1 { return %x : i1 } }""";
    assertThat(Call.withInput(two, "run").err()).contains("name the entry, one of 'a::f', 'b::f'");
    assertThat(Call.withInput(two, "run", "--entry=f").err()).contains("may be any of");
    assertThat(Call.withInput(two, "run", "--entry=@b::@f", "--input=1").out()).isEqualTo("true\n");
  }

  @Test
  void aFailedChunkIsEmptyAndTheRestGoOn() {
    String chunks =
        """
        func.func @main(%x: i8) { call @main(%x) : (i8) -> () return }
        // -----
        func.func @main(%x: i8) -> i8 { return %x : i8 }""";
    Call call = Call.withInput(chunks, "run", "--split-input-file", "--input=7", "--max-steps=9");
    assertThat(call.out()).isEqualTo("// -----\n7 : i8\n");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void aBinaryRuns() {
    String module =
        """
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
          spirv.func @same(%x: vector<2xi32>) -> vector<2xi32> "None" {
            spirv.ReturnValue %x : vector<2xi32>
          }
        }""";
    Path binary = folder.resolve("same.spv");
    Call.withInput(module, "translate", "--serialize-spirv", "-o", binary);
    assertThat(Call.of("run", binary, "--input=[4, 5]"))
        .isEqualTo(new Call(0, "dense<[4, 5]> : vector<2xi32>\n", ""));
  }

  @Test
  void dataIsBoundByNameAndAMatrixIsSavedByColumns() throws IOException {
    String shader =
        """
        spirv.SpecConstant @gain = 1.0 : f32
        spirv.GlobalVariable @m : !spirv.ptr<!spirv.matrix<2 x vector<3xf32>>, Uniform>
        spirv.func @scaled() -> !spirv.matrix<2 x vector<3xf32>> "None" {
          %gain = spirv.mlir.referenceof @gain : f32
          %p = spirv.mlir.addressof @m : !spirv.ptr<!spirv.matrix<2 x vector<3xf32>>, Uniform>
          %m = spirv.Load "Uniform" %p : !spirv.matrix<2 x vector<3xf32>>
          %r = spirv.MatrixTimesScalar %m, %gain : !spirv.matrix<2 x vector<3xf32>>, f32
          spirv.ReturnValue %r : !spirv.matrix<2 x vector<3xf32>>
        }
        """;
    String module = "spirv.module Logical GLSL450 {" + shader + "}";
    Path m = saved("m.npy", Tensor.ofFloats(FloatType.F32, Shape.of(2, 3), 1, 2, 3, 4, 5, 6));
    assertThat(Call.withInput(module, "run", "--bind=m=" + m, "--bind=@gain=2", "--output", m))
        .isEqualTo(new Call(0, "", ""));
    assertThat(Npy.read(m))
        .isEqualTo(Tensor.ofFloats(FloatType.F32, Shape.of(2, 3), 2, 4, 6, 8, 10, 12));
    assertThat(Call.withInput(module, "run", "--bind=gain=0.5", "--bind", m.getParent()).out())
        .contains("6.0");
    assertThat(Call.withInput(module, "run").err())
        .contains("it reads @m, which the pipeline supplies");
    assertThat(Call.withInput(module, "run", "--bind=gian=2").err())
        .contains("the names are [gain, m (Uniform)]");
    assertThat(
            Call.withInput(
                    module.replace("Variable @m", "Variable @m bind(2, 1)"), "run", "--bind=gian=2")
                .err())
        .contains("m (set 2, binding 1)]");
    assertThat(Call.withInput(module, "run", "--bind=m=[1]").err())
        .contains("the binding 'm' wants");
    assertThat(Call.withInput(module, "run", "--bind=gain").err()).contains("takes NAME=VALUE");
  }

  @Test
  void globalsAreShownAfterTheRun() throws IOException {
    String shader =
        """
        !buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
        spirv.module Logical GLSL450 {
          spirv.GlobalVariable @data : !buffer
          spirv.GlobalVariable @first : !spirv.ptr<f32, Output>
          spirv.GlobalVariable @unused : !spirv.ptr<f32, Output>
          spirv.func @main() "None" {
            %zero = spirv.Constant 0 : i32
            %data = spirv.mlir.addressof @data : !buffer
            %p = spirv.AccessChain %data[%zero, %zero] : !buffer, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
            %x = spirv.Load "StorageBuffer" %p : f32
            %y = spirv.FNegate %x : f32
            spirv.Store "StorageBuffer" %p, %y : f32
            %first = spirv.mlir.addressof @first : !spirv.ptr<f32, Output>
            spirv.Store "Output" %first, %x : f32
            spirv.Return
          }
        }""";
    Path data = saved("data.npy", Tensor.ofFloats(FloatType.F32, Shape.of(2), 1, 2));
    String bind = "--bind=data=" + data;
    assertThat(Call.withInput(shader, "run", bind, "--show=first", "--show=@data").out())
        .startsWith("1.000000e+00 : f32\n#spirv.composite<[[-1.000000e+00 : f32, 2.000000e+00");
    assertThat(Call.withInput(shader, "run", bind, "--show=data", "--output", data))
        .isEqualTo(new Call(0, "", ""));
    assertThat(Npy.read(data)).isEqualTo(Tensor.ofFloats(FloatType.F32, Shape.of(2), -1, 2));
    assertThat(Call.withInput(shader, "run", bind, "--show=unused").err())
        .contains("'unused' is not bound, and the run did not use it");
    assertThat(Call.withInput(shader, "run", bind, "--show=date").err())
        .contains("nothing named 'date' can be shown");
  }
}
