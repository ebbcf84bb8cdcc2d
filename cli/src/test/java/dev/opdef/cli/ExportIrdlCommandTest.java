package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportIrdlCommandTest {
  private static final String LAMP = "--dialect-path=src/test/resources/dialects/Lamp.java";

  @TempDir Path folder;

  @Test
  void saysWhatIrdlCannotExpress() {
    String irdl = Call.of("export-irdl", "lamp", LAMP).out();
    assertThat(irdl).contains("irdl.base @lamp::@row");
    assertThat(irdl).contains("// Not checked: the optional attribute 'label'");
    assertThat(irdl).contains("// Not checked: the trait HasParent");
    assertThat(irdl).doesNotContain("AllTypesMatch");
  }

  @Test
  void refusesAnUnknownDialect() {
    Call call = Call.of("export-irdl", "fnuc");
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("did you mean 'func'?");
  }

  @Test
  @Tag("native")
  void nativeMlirChecksTheDialect() throws Exception {
    Files.writeString(folder.resolve("dialect.irdl"), Call.of("export-irdl", "lamp", LAMP).out());
    String program =
        """
        func.func @f(%a: !lamp.row<4 of i8>, %level: f32) {
          lamp.scene {
            %b = lamp.dim <SLOW> %a, %level {label = "!lamp.row<"} : <4 of i8>, f32
            lamp.end
          }
          return
        }""";
    String valid = Call.withInput(program, "export-irdl", "lamp", LAMP, "--ir=-").out();

    assertThat(nativeErrors(valid)).isEmpty();
    assertThat(valid).contains("label = \"!lamp.row<\"");
    assertThat(nativeErrors(valid.replace("f32", "f64"))).contains("'f64' does not satisfy");
    assertThat(nativeErrors(valid.replace("-> !lamp.row<4, i8>", "-> !lamp.row<5, i8>")))
        .contains("expected '!lamp.row<4 : i64, i8>' but got '!lamp.row<5 : i64, i8>'");
    assertThat(nativeErrors(valid.replace("pace =", "speed ="))).contains("\"pace\" is expected");
  }

  @Test
  @Tag("native")
  void nativeMlirChecksTheExampleProject() throws Exception {
    String audio = "--dialect-path=../examples/custom-dialect/src/main/java/com/example/audio";
    Files.writeString(folder.resolve("dialect.irdl"), Call.of("export-irdl", "audio", audio).out());
    String program =
        """
        func.func @f(%a: !audio.clip<8000>) {
          %b = audio.fade %a over 250 curve<exponential> : !audio.clip<8000>
          %c = audio.mix %a, %b : (!audio.clip<8000>, !audio.clip<8000>) -> !audio.clip<8000>
          %d = audio.map %c : !audio.clip<8000> {
          ^bb0(%sample: f32):
            audio.yield %sample
          }
          return
        }""";
    String valid = Call.withInput(program, "export-irdl", "audio", audio, "--ir=-").out();

    assertThat(nativeErrors(valid)).isEmpty();
    assertThat(nativeErrors(valid.replace("f32", "f16"))).contains("expected 'f32' but got 'f16'");
    assertThat(nativeErrors(valid.replace("250 : i32", "2.5 : f32"))).contains("builtin.integer");
  }

  private String nativeErrors(String text) throws Exception {
    Files.writeString(folder.resolve("input.mlir"), text);
    Process opt =
        new ProcessBuilder(
                "mlir-opt", "--irdl-file=dialect.irdl", "input.mlir", "-o", "output.mlir")
            .directory(folder.toFile())
            .start();
    String errors = new String(opt.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(opt.waitFor()).isEqualTo(errors.isEmpty() ? 0 : 1);
    return errors;
  }
}
