package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeCommandTest {
  private static final String OLD =
      """
      func.func @f(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
        %p = "tosa.const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
        %y = "tosa.transpose"(%x, %p) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
        "other.use"(%y) {kind = #other.kind<a>} : (tensor<3x2xf32>) -> ()
        return %y : tensor<3x2xf32>
      }
      """;

  private static final String TODAYS =
      """
      module {
        func.func @f(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
          %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
          "other.use"(%0) {kind = #other.kind<a>} : (tensor<3x2xf32>) -> ()
          return %0 : tensor<3x2xf32>
        }
      }

      """;

  @TempDir Path folder;

  @Test
  void oldTextBecomesTodaysWhichStays() {
    assertThat(Call.withInput(OLD, "upgrade").out()).isEqualTo(TODAYS);
    assertThat(Call.withInput(TODAYS, "upgrade").out()).isEqualTo(TODAYS);
  }

  @Test
  void eachDialectThatIsPassedOverIsNamedOnce() {
    Call call = Call.withInput(OLD + OLD.replace("@f", "@g"), "upgrade");
    assertThat(call.status()).isEqualTo(0);
    assertThat(call.headlines()).hasSize(1);
    assertThat(call.err()).contains("remark: the unregistered ops of 'other', such as 'other.use'");
  }

  @Test
  void optNamesTheCommand() {
    assertThat(Call.withInput(OLD, "opt").err()).contains("use 'values'; or run 'opdef upgrade'");
  }

  @Test
  void locationsArePrintedIfTheTextStatesAny() {
    String located =
        OLD.replace(
            "tensor<2xi32>) -> tensor<3x2xf32>",
            "tensor<2xi32>) -> tensor<3x2xf32> loc(\"layer\")");
    String once = Call.withInput(located, "upgrade").out();
    assertThat(once).contains("loc(\"layer\")");
    assertThat(Call.withInput(once, "upgrade").out()).isEqualTo(once);
  }

  @Test
  void aBadFileIsReportedWholeAndTheOthersAreWritten() throws IOException {
    Path good = Files.writeString(folder.resolve("good.mlir"), OLD);
    String elided = OLD.replace("dense<[1, 0]>", "dense_resource<__elided__>");
    Path bad = Files.writeString(folder.resolve("bad.mlir"), elided + elided.replace("@f", "@g"));
    Path out = folder.resolve("out");
    Call call = Call.of("upgrade", "--output-dir", out, bad, good);
    String error =
        ":8: error: 'tosa.transpose' op cannot be upgraded: needs 'perms' to be a constant whose integers are at hand";
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.headlines().stream().filter(line -> line.contains("error")))
        .containsExactly(bad + ":3" + error, bad + ":9" + error)
        .inOrder();
    assertThat(Files.readString(out.resolve("good.mlir"))).isEqualTo(TODAYS);
    assertThat(Files.exists(out.resolve("bad.mlir"))).isFalse();
  }

  @Test
  void standardOpsOfAnotherVersionPassThroughUnregistered() {
    String old =
        """
        %0 = "tosa.const"() {value = dense<1> : tensor<i8>} : () -> tensor<i8>
        %1 = "arith.maxf"(%0, %0) : (tensor<i8>, tensor<i8>) -> tensor<i8>""";
    Call call = Call.withInput(old, "upgrade");
    assertThat(call.status()).isEqualTo(0);
    assertThat(call.out()).contains("values = dense<1>");
    assertThat(call.out()).contains("\"arith.maxf\"(%0, %0)");
  }

  @Test
  void theManualsFormUpgradesAndIsExplained() throws IOException {
    String page = Files.readString(Path.of("../docs/upgrade.md"));
    String op =
        Pattern.compile("(?s)```java\n(/\\*\\*.*?)```")
            .matcher(page)
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    String head =
        """
        package toy;
        import dev.opdef.dsl.*;
        import dev.opdef.dsl.constraint.*;
        import dev.opdef.ir.*;
        import dev.opdef.ir.upgrade.*;
        """;
    Path source =
        Files.writeString(
            folder.resolve("ClipOp.java"),
            head + op.replace("@Op(", "@Dialect(name = \"toy\") @Op("));
    String old =
        "func.func @f(%x: i32) { %y = \"toy.clip\"(%x) {bound = 6} : (i32) -> i32 return }";
    assertThat(Call.withInput(old, "upgrade", "--dialect-path", source).out())
        .contains("<{high = 6 : i64, low = -6 : i64}>");
    assertThat(Call.of("explain", "toy.clip", "--dialect-path", source).out())
        .contains("ClipOp.OneBound: Both bounds were one number.");
    assertThat(Call.of("explain", "ClipOp.OneBound", "--dialect-path", source).out())
        .contains("Use 'low' and 'high'.");
  }
}
