package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.PrintOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The flags that shorten or reshape the text of {@code opt}. */
class PrintingFlagsTest {
  private static final String ELEMENTS = "--mlir-elide-elementsattrs-if-larger=";
  private static final String RESOURCES = "--mlir-elide-resource-strings-if-larger=";
  private static final String HEX = "--mlir-print-elementsattrs-with-hex-if-larger=";
  private static final String LOCAL = "--mlir-print-local-scope";
  private static final String MANY =
      "dense<" + IntStream.range(0, 101).boxed().toList() + "> : tensor<101xi8>";
  private static final String FILE =
      """
      #shift = affine_map<(d0) -> (d0 + 1)>
      "t.a"() {map = #shift, two = dense_resource<two> : tensor<2xi8>,
               three = dense_resource<three> : tensor<3xi8>} : () -> () loc("here")
      "t.b"() {a = dense<[true, false, true]> : tensor<3xi1>, b = dense<7> : tensor<9xi8>,
               c = dense<> : tensor<0xi8>, d = dense<["a", "b", "c"]> : tensor<3x!t.s>,
               e = sparse<[[0], [2]], [1, 2]> : tensor<4xi8>, f = array<i8: 1, 2, 3>,
               g = distinct[0]<dense<[1.0, 2.0]> : tensor<2xf32, #shift>>,
               h = dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>,
               i = [dense<[1, 2]> : vector<2xindex>], j = %s} : () -> ()
      {-#
        dialect_resources: { builtin: { three: "0x01000000010203", two: "0x010000000102" } },
        external_resources: { tool: { on: true, text: "a\\"b" } }
      #-}
      """
          .formatted(MANY);

  private static String print(String input, String flag) {
    Call call = Call.withInput(input, "opt", "--allow-unregistered-dialect", flag);
    assertThat(call.err()).isEmpty();
    return call.out();
  }

  private static void assertPrints(String flag, String attribute, String expected) {
    String op = "\"t.a\"() {a = %s} : () -> ()";
    assertThat(print(op.formatted(attribute), flag))
        .isEqualTo("module {\n  " + op.formatted(expected) + "\n}\n\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 | dense<[1, 2, 3]>       | tensor<3xi8>   | true
          3 | dense<[1, 2, 3]>       | tensor<3xi8>   | false
          0 | dense<7>               | tensor<3xi8>   | false
          0 | dense<>                | tensor<0xi8>   | false
          1 | dense<["a", "b"]>      | tensor<2x!t.s> | true
          1 | dense<"a">             | tensor<2x!t.s> | false
          1 | sparse<[[0], [2]], 1>  | tensor<4xi8>   | true
          2 | sparse<[[0], [2]], 1>  | tensor<4xi8>   | false
          0 | dense_resource<absent> | tensor<4xi8>   | false
          """)
  void elidesDataThatIsNoSplat(int limit, String data, String type, boolean elided) {
    String shown = elided ? "dense_resource<__elided__>" : data;
    assertPrints(ELEMENTS + limit, data + " : " + type, shown + " : " + type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1  | dense<[1, 2]>              | tensor<2xi8> | dense<"0x0102">
          2  | dense<"0x0102">            | tensor<2xi8> | dense<[1, 2]>
          0  | dense<7>                   | tensor<2xi8> | dense<7>
          0  | dense<[true, false, true]> | tensor<3xi1> | dense<"0x05">
          0  | sparse<[[0], [2]], [1, 2]> | tensor<4xi8> | sparse<[[0], [2]], "0x0102">
          -2 | dense<>                    | tensor<0xi8> | dense<"0x">
          0  | dense<"0x">                | tensor<0xi8> | dense<>
          """)
  void printsHexAboveALimit(int limit, String data, String type, String shown) {
    assertPrints(HEX + limit, data + " : " + type, shown + " : " + type);
  }

  @Test
  void minusOneListsAnyNumberOfElements() {
    assertPrints(HEX + -1, MANY, MANY);
  }

  @Test
  void elidesResourcesByTheLengthOfTheirText() {
    assertThat(print(FILE, RESOURCES + 16))
        .endsWith(
            """
            {-#
              dialect_resources: {
                builtin: {
                  two: "0x010000000102"
                }
              },
              external_resources: {
                tool: {
                  on: true,
                  text: "a\\22b"
                }
              }
            #-}

            """);
    assertThat(print(FILE, RESOURCES + 6))
        .endsWith("{-#\n  external_resources: {\n    tool: {\n      on: true\n    }\n  }\n#-}\n\n");
    assertThat(print(FILE, RESOURCES + 0)).endsWith("}\n\n{-#\n\n#-}\n\n");
  }

  @Test
  void aLocalScopeHasNoAliasesAndNoResources() {
    String text = print(FILE, LOCAL);
    assertThat(text).startsWith("module {\n  \"t.a\"() {map = affine_map<(d0) -> (d0 + 1)>, ");
    assertThat(text).endsWith("() -> ()\n}\n");
    assertThat(text).doesNotContain("#");
  }

  @ParameterizedTest
  @ValueSource(strings = {ELEMENTS + "-1", RESOURCES + "-1", HEX + "many", HEX})
  void aBadLimitIsABadCall(String flag) {
    Call call = Call.of("opt", flag);
    assertThat(call.err()).startsWith("opdef: error: invalid value for option '--mlir-");
    assertThat(call.status()).isEqualTo(2);
  }

  @Test
  void theOptionsRefuseANegativeSize() {
    PrintOptions options = PrintOptions.DEFAULT;
    assertThrows(IllegalArgumentException.class, () -> options.withElementsElidedAbove(-1));
    assertThrows(IllegalArgumentException.class, () -> options.withResourcesElidedAbove(-1));
  }

  @Tag("native")
  @ParameterizedTest
  @ValueSource(
      strings = {
        LOCAL,
        LOCAL + " --mlir-print-debuginfo --mlir-print-op-generic",
        ELEMENTS + "0",
        ELEMENTS + "0x3 " + HEX + "2 " + RESOURCES + "17",
        RESOURCES + "0",
        RESOURCES + "7",
        HEX + "0",
        HEX + "-1",
        HEX + "-2"
      })
  void printsWhatMlirPrints(String flags, @TempDir Path folder)
      throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of("opt", "--allow-unregistered-dialect"));
    words.addAll(List.of(flags.split(" ")));
    words.add(Files.writeString(folder.resolve("in.mlir"), FILE).toString());
    Call ours = Call.of(words.toArray());
    words.set(0, "mlir-opt");
    assertThat(ours).isEqualTo(Call.finish(new ProcessBuilder(words).start()));
  }
}
