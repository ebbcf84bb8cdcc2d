package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.Symbols;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --tosa-infer-shapes=convert-function-boundaries}. */
class SignatureInferenceTest {
  private static final String OPTION = "convert-function-boundaries";
  private static final String LAYER =
      """
      func.func @layer(%x: T<3x5xf32>) -> T<?x?xf32> {
        %y = tosa.exp %x : (T<3x5xf32>) -> T<?x?xf32>
        return %y : T<?x?xf32>
      }
      """;

  private static Operation parse(String text) {
    return Models.CONTEXT.parse(
        text.replace("T<", "tensor<"), ParseOptions.DEFAULT.withUnregistered(true));
  }

  private static Operation refined(Operation root) {
    assertThat(Models.run(root, "tosa-infer-shapes", OPTION)).isEmpty();
    return root;
  }

  private static List<String> results(Operation root) {
    List<String> results = new ArrayList<>();
    root.walk(FuncOp.class, function -> results.add(function.functionType().results().toString()));
    return results;
  }

  @Test
  void onlyTheOptionChangesASignatureAndItRemovesTheCast() {
    Operation model = parse(LAYER);
    assertThat(Models.run(model, "tosa-infer-shapes", "")).isEmpty();
    assertThat(results(model)).containsExactly("[tensor<?x?xf32>]");

    assertThat(results(refined(model))).containsExactly("[tensor<3x5xf32>]");
    assertThat(model.toString()).doesNotContain("tensor.cast");
  }

  @Test
  void callersThatComeFirstAreRefinedToo() {
    String main =
        """
        func.func @main(%x: T<3x5xf32>, %n: i32) -> (T<*xf32>, i32) {
          %y = call @layer(%x) : (T<3x5xf32>) -> T<?x?xf32>
          "log.print"(%y) : (T<?x?xf32>) -> ()
          %z = tosa.reduce_sum %y axis(0) : (T<?x?xf32>) -> T<*xf32>
          return %z, %n : T<*xf32>, i32
        }
        """;
    Operation model = refined(parse(main + LAYER));
    assertThat(results(model))
        .containsExactly("[tensor<1x5xf32>, i32]", "[tensor<3x5xf32>]")
        .inOrder();
    assertThat(model.toString()).contains("\"log.print\"(%cast) : (tensor<?x?xf32>)");
  }

  @Test
  void severalReturnsGiveWhatTheyShare() {
    String choice =
        """
        func.func @choice(%a: T<3x5xf32>, %b: T<4x5xf32>) -> T<*xf32> {
          "cf.choose"()[^first, ^second] : () -> ()
        ^first:
          %x = tosa.exp %a : (T<3x5xf32>) -> T<*xf32>
          return %x : T<*xf32>
        ^second:
          %y = tosa.exp %b : (T<4x5xf32>) -> T<*xf32>
          return %y : T<*xf32>
        }""";
    assertThat(results(refined(parse(choice)))).containsExactly("[tensor<?x5xf32>]");
  }

  @Test
  void aRecursiveCallGetsTheNewType() {
    String recursive =
        """
        func.func @again(%x: T<2xf32>) -> T<?xf32> {
          %earlier = call @again(%x) : (T<2xf32>) -> T<?xf32>
          %y = tosa.exp %x : (T<2xf32>) -> T<?xf32>
          return %y : T<?xf32>
        }""";
    assertThat(refined(parse(recursive)).toString())
        .contains("call @again(%arg0) : (tensor<2xf32>) -> tensor<2xf32>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%f = func.constant @layer : (T<3x5xf32>) -> T<?x?xf32>",
        "\"npu.launch\"() {stages = [{kernel = @layer}]} : () -> ()"
      })
  void aFunctionThatIsNamedOtherwiseKeepsItsType(String use) {
    assertThat(results(refined(parse(LAYER + use)))).containsExactly("[tensor<?x?xf32>]");
  }

  @Test
  void aCallerOutsideTheRootKeepsTheType() {
    String caller =
        """
        func.func @main(%x: T<3x5xf32>) {
          %y = call @layer(%x) : (T<3x5xf32>) -> T<?x?xf32>
          return
        }""";
    Operation model = parse(LAYER + caller);
    Operation layer = refined(new Symbols().lookup(model, "layer").orElseThrow());
    assertThat(results(layer)).containsExactly("[tensor<?x?xf32>]");
    assertThat(model.verify()).isEmpty();
  }

  @Test
  void aNamesakeInAnotherModuleIsNoUse() {
    String other =
        "module @inner { func.func private @layer() }\n\"npu.launch\"() {kernel = @inner::@layer} : () -> ()";
    assertThat(results(refined(parse(LAYER + other)))).containsExactly("[tensor<3x5xf32>]", "[]");
  }
}
