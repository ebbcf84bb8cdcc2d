package dev.opdef.fuzz;

import dev.opdef.cli.robustness.Seeds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the first inputs of each target in a folder of its own, below the one given. */
public final class Corpus {
  private Corpus() {}

  public static void main(String[] arguments) throws IOException {
    Path root = Path.of(arguments[0]);
    write(root.resolve("text"), encoded(Seeds.all().texts()));
    write(root.resolve("binary"), Seeds.all().binaries());
    write(root.resolve("bytecode"), Seeds.all().bytecodes());
    write(root.resolve("format"), encoded(FormatTarget.SEEDS));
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
