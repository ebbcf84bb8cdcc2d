package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The deepest input of each sort that is accepted still obeys the laws: its output can be read. */
class DeepInputTest {
  private static final int STATED_LIMIT = 256;

  private static String nest(String open, String core, String close, int depth) {
    return open.repeat(depth) + core + close.repeat(depth);
  }

  private static String array(int depth) {
    return nest("[", "1", "]", depth);
  }

  private static String tuple(int depth) {
    return nest("tuple<", "vector<2xi1>", ">", depth);
  }

  private static String regions(String core, int depth) {
    return nest("\"x.a\"() ({", core, "}) : () -> ()", depth);
  }

  private static String holding(String attribute) {
    return "\"x.a\"() {a = " + attribute + "} : () -> ()";
  }

  private static String formula(String result) {
    return holding("affine_map<(i, j) -> (" + result + ")>");
  }

  private static Named<IntFunction<String>> sort(String name, IntFunction<String> text) {
    return Named.of(name, text);
  }

  static Stream<Named<IntFunction<String>>> sorts() {
    return Stream.of(
        sort("regions", depth -> regions("", depth)),
        sort("regions around an array", depth -> regions(holding(array(depth)), depth)),
        sort(
            "an argument's attribute",
            depth -> "func.func private @f(i1 {x.a = " + array(depth) + "})"),
        sort("an argument's type", depth -> "func.func @f(%a: " + tuple(depth) + ") { return }"),
        sort(
            "a result's type",
            depth ->
                "%0 = builtin.unrealized_conversion_cast to " + nest("() -> (", "i1", ")", depth)),
        sort(
            "a location",
            depth -> "\"x.a\"() : () -> () loc(" + nest("\"n\"(", "\"f\":1:1", ")", depth) + ")"),
        sort("structs", depth -> holding(nest("!spirv.struct<(", "f32", ")>", depth))),
        sort(
            "dense data",
            depth ->
                holding(
                    "dense<"
                        + nest("[", "1, 2", "]", depth)
                        + "> : tensor<"
                        + "1x".repeat(depth - 1)
                        + "2xi8>")),
        sort("a chain of divisions", depth -> formula("i" + " floordiv 3".repeat(depth))),
        sort(
            "a long difference",
            depth -> formula("i" + " - j floordiv 2 - i mod 3".repeat(depth / 2))));
  }

  @ParameterizedTest
  @MethodSource("sorts")
  void whatIsAcceptedCanBePrintedAndRead(IntFunction<String> text) {
    int accepted = 1;
    int refused = 8 * STATED_LIMIT;
    assertThat(isAccepted(text.apply(refused))).isFalse();
    while (refused - accepted > 1) {
      int depth = (accepted + refused) / 2;
      if (isAccepted(text.apply(depth))) {
        accepted = depth;
      } else {
        refused = depth;
      }
    }
    assertWithMessage("the deepest accepted").that(accepted).isAtLeast(STATED_LIMIT - 1);
  }

  @Test
  void dataOfAHigherRankThanBracketsReachIsPrintedInHexadecimal() {
    String type = "tensor<" + "1x".repeat(STATED_LIMIT) + "2xi8>";
    assertThat(isAccepted(holding("dense<\"0x0102\"> : " + type))).isTrue();
  }

  private static boolean isAccepted(String text) {
    return Laws.checkText(text.getBytes(StandardCharsets.UTF_8));
  }
}
