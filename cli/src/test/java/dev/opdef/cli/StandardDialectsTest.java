package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the standard dialects get along with a user's own, with older files and with tosa. */
class StandardDialectsTest {
  private static final String UNREGISTERED = "--allow-unregistered-dialect";
  private static final String OWN =
      """
      package own;

      import dev.opdef.dsl.*;
      import dev.opdef.ir.*;

      /** A dialect of the user's. */
      @Dialect(%s)
      public interface Own {
        /** Differs from the standard op. */
        @Op(name = "%s")
        @Format("`mine` attr-dict")
        interface MineOp extends Operation {}

        %s
      }
      """;
  private static final String FAST_MATH =
      """
      /** Has the name of the standard enum. */
      @EnumDef(name = "fastmath", bits = true)
      enum Flags { @Case(value = 0) none, @Case(value = 1) nnan }
      """;
  private static final String FLOAT = "%f = ub.poison : f32\n";

  @TempDir Path folder;

  private Call opt(String text, Object... flags) throws IOException {
    Path input = Files.writeString(folder.resolve("in.mlir"), text);
    return Call.of(Stream.concat(Stream.of("opt", input), Stream.of(flags)).toArray());
  }

  private String own(String dialect, String op, String more) throws IOException {
    return "--dialect-path="
        + Files.writeString(folder.resolve("Own.java"), OWN.formatted(dialect, op, more));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", FAST_MATH})
  void wholeDialectReplacesTheStandardOneAndMathGoesOn(String more) throws IOException {
    String generic = "%g = \"math.exp\"(%f) <{fastmath = #arith.fastmath<nnan>}> : (f32) -> f32";
    String text = FLOAT + "arith.addi mine\n" + generic + "\n// -----\n%c = arith.constant 1";

    Call call = opt(text, "--split-input-file", own("name = \"arith\"", "addi", more));

    assertThat(call.out()).contains("arith.addi mine\n  %1 = math.exp %0 fastmath<nnan> : f32");
    assertThat(call.err()).contains("custom op 'arith.constant' is unknown");
  }

  @Test
  void noRuleBuildsAnOpThatIsSuperseded() throws IOException {
    String text =
        """
        func.func @f(%c: i1, %a: f32, %b: f32) -> f32 {
          %r = scf.if %c -> (f32) {
            scf.yield %a : f32
          } else {
            scf.yield %b : f32
          }
          return %r : f32
        }""";

    assertThat(opt(text, "--canonicalize").out()).contains("arith.select");
    assertThat(opt(text, "--canonicalize", own("name = \"arith\"", "addi", "")).out())
        .contains("scf.if");
  }

  @Tag("slow")
  @Test
  void whatIsSupersededIsNeitherExplainedNorMissed() throws IOException {
    String dialect = own("name = \"arith\"", "addi", "");

    assertThat(Call.of("explain", "arith", dialect).out())
        .matches(
            "(?s)arith\n\nA dialect of the user's.\n.*\n\n  arith.addi  Differs from the standard op.\n");
    assertThat(Call.of("explain", "arith", dialect).out()).doesNotContain("arith.muli");
    assertThat(Call.of("check-examples", dialect).err()).isEmpty();
  }

  @Test
  void partialDialectReplacesOnlyWhatItDeclares() throws IOException {
    String dialect = own("name = \"arith\", partial = true", "addi", "");

    Call call = opt("arith.addi mine\n%c = arith.constant 1", dialect);

    assertThat(call.out()).contains("arith.addi mine\n  %c1_i64 = arith.constant 1 : i64");
  }

  @ParameterizedTest
  @ValueSource(strings = {"CL", "Own"})
  void anOwnInstructionSetReplacesTheStandardOpsThatItDeclares(String prefix) throws IOException {
    String set =
        """
        package own;

        import dev.opdef.dsl.*;
        import dev.opdef.ir.*;

        /** The user's cosine. */
        @InstructionSet(name = "OpenCL.std", prefix = "%s")
        @Op(name = "cos", opcode = 14)
        public interface CosOp extends dev.opdef.spirv.SpirvOp {
          @Operand Value<?> angle();
          @Result Value<?> cosine();
        }
        """;
    String kernel =
        """
        spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Kernel, Addresses, Linkage], []> {
          spirv.func @f(%x: f32) "None" {
            %y = spirv.ExtInst "OpenCL.std" 14(%x) : (f32) -> f32
            %z = spirv.CL.sin %y : f32
            spirv.Return
          }
        }""";

    Call call =
        Call.of(
            "translate",
            "--test-spirv-roundtrip",
            "--dialect-path="
                + Files.writeString(folder.resolve("CosOp.java"), set.formatted(prefix)),
            Files.writeString(folder.resolve("in.mlir"), kernel));

    assertThat(call.err()).isEmpty();
    assertThat(call.out()).contains("%0 = \"spirv." + prefix + ".cos\"(%arg0)");
    assertThat(call.out()).contains("spirv.CL.sin %0");
  }

  @Test
  void wholeDialectWinsOverAPartialOne() throws IOException {
    Call call = opt("tensor.cast mine", own("name = \"tensor\"", "cast", ""));

    assertThat(call.out()).contains("tensor.cast mine");
  }

  @Test
  void heirOfAFamilyJoinsTheStandardDialect() throws IOException {
    Path heir =
        Files.writeString(
            folder.resolve("HalveOp.java"),
            """
            package own;

            /** Halves a float. */
            @dev.opdef.dsl.Op(name = "halve")
            public interface HalveOp extends dev.opdef.standard.arith.FloatUnaryOp {}
            """);

    Call call = opt("%f = arith.constant 1.0\n%g = arith.halve %f : f64", "--dialect-path", heir);

    assertThat(call.out()).contains("%0 = arith.halve %cst : f64");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"arith.maxf\"(%0, %0) : (f32, f32) -> f32",
        "\"arith.negf\"(%0) <{later = true}> : (f32) -> f32",
        "\"arith.negf\"(%0) {fastmath = #arith.fastmath<later>} : (f32) -> f32",
        "\"arith.cmpf\"(%0, %0) {predicate = \"oeq\"} : (f32, f32) -> i1",
        "\"other.op\"() {mode = #arith.later<1>} : () -> !scf.token"
      })
  void textOfAnotherVersionOpensAsUnregistered(String op) throws IOException {
    String text = "%0 = \"ub.poison\"() : () -> f32\n  %1 = " + op;

    Call call = opt(text, UNREGISTERED);

    assertThat(call.status()).isEqualTo(0);
    assertThat(call.out()).contains(text);
    assertThat(call.err()).containsMatch("in.mlir:2:\\d+: warning: .*kept unregistered");
    assertThat(opt(text).status()).isEqualTo(1);
  }

  @Test
  void validGenericTextIsRegisteredWithoutAWord() throws IOException {
    Call call = opt("%c = \"arith.constant\"() {value = 1 : i8} : () -> i8", UNREGISTERED);

    assertThat(call.out()).contains("%c1_i8 = arith.constant 1 : i8");
    assertThat(call.err()).isEmpty();
  }

  @Test
  void textThatIsInvalidEitherWayKeepsItsError() throws IOException {
    Call call = opt(FLOAT + "%g = \"arith.addi\"(%f, %f) : (f32, f32) -> f32", UNREGISTERED);

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err())
        .contains("error: 'arith.addi' op operand #0 must be signless-integer-like");
  }

  @Test
  void unknownDialectPointsToTheImporterAndTheGenericForm() throws IOException {
    assertThat(opt("linalg.yield").err()).containsMatch("opdef import.*--mlir-print-op-generic");
  }

  @Test
  void tosaReadsArithConstants() throws IOException {
    String model =
        """
        func.func @main(%x: tensor<4xT>) -> tensor<4xT> {
          %zp = arith.constant dense<3> : tensor<1xT>
          %y = tosa.negate %x, %zp, %zp : (tensor<4xT>, tensor<1xT>, tensor<1xT>) -> tensor<4xT>
          return %y : tensor<4xT>
        }
        """;

    assertThat(opt(model.replace("T", "i8"), "--tosa-attach-least-target").out())
        .contains("profiles = [pro_int], extensions = []");
    assertThat(opt(model.replace("T", "i32")).err()).contains("needs input1_zp to be 0");
  }
}
