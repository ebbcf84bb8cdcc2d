package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.call.Command;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @Test
  void helpListsEveryCommandAndEachHasItsOwn() {
    Call help = Call.of("--help");
    assertThat(help.status()).isEqualTo(0);
    for (Command command : Main.commands()) {
      assertThat(help.out()).contains(command.summary());
      Call own = Call.of(command.name(), "--help");
      assertThat(own.status()).isEqualTo(0);
      assertThat(own.out()).startsWith("Usage: opdef " + command.name());
      assertThat(Call.of("help", command.name())).isEqualTo(own);
    }
  }

  @Test
  void printsTheVersion() {
    assertThat(Call.of("--version").out()).startsWith("opdef ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          otp                                 | unknown command 'otp'; did you mean 'opt'?
          opt --split-input-fil               | did you mean '--split-input-file'?
          opt -o                              | missing required parameter for option '-o'
          opt a.mlir b.mlir                   | more than one input needs --output-dir
          opt --output-dir d                  | --output-dir needs input files
          opt a.mlir -o b --output-dir d      | give -o or --output-dir, not both
          opt x/a.mlir y/a.txt --output-dir d | 'x/a.mlir' and 'y/a.txt' would both be written
          opt --verify-diagnostics=some       | takes 'all' or 'only-expected', not 'some'
          opt --no-implicit-module=perhaps    | 'perhaps' is not a boolean
          gen                                 | missing required parameter: 'FILE.java'
          """)
  void aBadCallIsOneLineAndStatusTwo(String arguments, String message) {
    Call call = Call.of((Object[]) arguments.split(" "));
    assertThat(call.err()).contains(message);
    assertThat(call.err().lines().toList()).hasSize(1);
    assertThat(call.out()).isEmpty();
    assertThat(call.status()).isEqualTo(2);
  }

  @Test
  void noCommandIsABadCall() {
    assertThat(Call.of().status()).isEqualTo(2);
  }

  @Test
  void completionKnowsCommandsAndOptions() {
    String script = Call.of("completion").out();
    assertThat(script).contains("function _picocli_opdef_opt()");
    assertThat(script).contains("--split-input-file");
  }

  @Test
  void aFailedWriteIsAnError() {
    Call call =
        Call.writingTo(
            failing(
                () -> {
                  throw new IOException("Broken pipe");
                }),
            "",
            "opt");
    assertThat(call.err())
        .isEqualTo("opdef: error: cannot write to standard output: Broken pipe\n");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void runningOutOfMemoryIsOneLineThatSaysWhatToDo() {
    Call call =
        Call.writingTo(
            failing(
                () -> {
                  throw new OutOfMemoryError();
                }),
            "",
            "opt");
    assertThat(call.err()).matches("opdef: error: out of memory .* OPDEF_JAVA_OPTS=-Xmx\\d+g\n");
    assertThat(call.status()).isEqualTo(1);
  }

  private interface Fault {
    void raise() throws IOException;
  }

  private static OutputStream failing(Fault fault) {
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        fault.raise();
      }
    };
  }
}
