package dev.opdef.fuzz;

import dev.opdef.cli.robustness.Seeds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the first inputs of each target in a folder of its own, below the one given. */
public final class Corpus {
  /** The reader of bytecode has no code for each op, so the example of each would only dilute. */
  private static final int BYTECODE_STRIDE = 32;

  /** Each starts with the digit by which the format target picks a declaration. */
  private static final List<String> FORMATS =
      List.of(
          "0$a `,` $n attr-dict `:` type($a) `->` type($r)",
          "0operands prop-dict attr-dict-with-keyword `:` functional-type(operands, results)",
          "0custom<Pair>($a, type($a), \"x\") custom<Rest>(ref($a), attr-dict) qualified(type($r))",
          "1(`of` $a^ `:` type($a))? (`flag` $u^):(`plain`)? `[` $v `]` type($v) attr-dict",
          "1oilist(`a` $a `:` type($a) | `u` $u | `s` $s) `` `(` $v `:` type($v) `)` `\\n` attr-dict",
          "2$to `,` $others $body (`else` $more^)? attr-dict (`->` type($r)^)?",
          "2successors regions ` ` attr-dict `:` type(results)",
          "3`<` $n `,` qualified($t) (`,` $s^)? `[` $l `]` `>`",
          "3`<` struct(params) `>`",
          "3`<` struct($n, $s) `,` $t `,` $l `>`",
          "3params");

  private Corpus() {}

  public static void main(String[] arguments) throws IOException {
    Path root = Path.of(arguments[0]);
    write(root.resolve("text"), encoded(Seeds.all().texts()));
    write(root.resolve("binary"), Seeds.all().binaries());
    write(root.resolve("bytecode"), Seeds.all().bytecodes(BYTECODE_STRIDE));
    write(root.resolve("format"), encoded(FORMATS));
  }

  private static List<byte[]> encoded(List<String> texts) {
    return texts.stream().map(text -> text.getBytes(StandardCharsets.UTF_8)).toList();
  }

  private static void write(Path folder, List<byte[]> inputs) throws IOException {
    Files.createDirectories(folder);
    for (int i = 0; i < inputs.size(); i++) {
      Files.write(folder.resolve("seed-" + i), inputs.get(i));
    }
  }
}
