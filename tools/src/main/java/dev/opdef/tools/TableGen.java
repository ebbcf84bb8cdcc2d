package dev.opdef.tools;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs LLVM's {@code llvm-tblgen}, which turns a {@code .td} file into records. */
public final class TableGen {
  private static final Pattern NAME = Pattern.compile("llvm-tblgen(-\\d+)?(\\.exe)?");
  private static final Pattern VERSION = Pattern.compile("version (\\d{1,4})");

  private final Path program;

  private TableGen(Path program) {
    this.program = program;
  }

  /** Uses one program. */
  public static TableGen at(Path program) {
    return new TableGen(program);
  }

  /**
   * Uses the newest {@code llvm-tblgen} on the {@code PATH}, also under a name such as {@code
   * llvm-tblgen-22}. An older one, which the plain name often is, cannot read a newer MLIR's files.
   *
   * @throws OdsException if there is none; the message says how to get it
   */
  public static TableGen onPath() {
    Path newest = null;
    int newestVersion = -1;
    for (Path program : candidates()) {
      int version = versionOf(program);
      if (version > newestVersion) {
        newest = program;
        newestVersion = version;
      }
    }
    if (newest == null) {
      throw new OdsException(
          "llvm-tblgen is not on the PATH; install it (Debian and Ubuntu: apt install llvm-22; Homebrew: brew install llvm),"
              + " or import what 'llvm-tblgen --dump-json' wrote on another machine");
    }
    return new TableGen(newest);
  }

  private static List<Path> candidates() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(Objects.requireNonNullElse(System.getenv("PATH"), ""))
        .map(folder -> new File(folder).listFiles((parent, name) -> NAME.matcher(name).matches()))
        .flatMap(files -> files == null ? Stream.empty() : Stream.of(files).sorted())
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .toList();
  }

  /** Returns the major version, 0 if the program does not say, and -1 if it does not run. */
  private static int versionOf(Path program) {
    try {
      Matcher version =
          VERSION.matcher(
              outputOf(
                  new ProcessBuilder(program.toString(), "--version")
                      .redirectErrorStream(true)
                      .start()));
      return version.find() ? Integer.parseInt(version.group(1)) : 0;
    } catch (IOException broken) {
      return -1;
    }
  }

  private static String outputOf(Process process) throws IOException {
    process.getOutputStream().close();
    try (InputStream output = process.getInputStream()) {
      return new String(output.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /**
   * Returns the records of a file and of all that it includes, as JSON.
   *
   * @param includeFolders where included files are looked for, before the file's own folder
   * @throws OdsException if the program refuses the file; the message has what it said
   * @throws IOException if the program cannot be run
   */
  public String records(Path file, List<Path> includeFolders) throws IOException {
    Path absolute = file.toAbsolutePath();
    List<String> command = new ArrayList<>(List.of(program.toString(), "--dump-json"));
    for (Path folder : includeFolders) {
      command.addAll(List.of("-I", folder.toAbsolutePath().toString()));
    }
    command.addAll(List.of("-I", absolute.resolveSibling("").toString(), absolute.toString()));
    Path errors = Files.createTempFile("opdef", ".txt");
    try {
      Process process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
      String json = outputOf(process);
      if (process.onExit().join().exitValue() != 0) {
        String said = new String(Files.readAllBytes(errors), StandardCharsets.UTF_8).strip();
        throw new OdsException(file + ": " + program.getFileName() + " failed:\n" + said);
      }
      return json;
    } finally {
      Files.delete(errors);
    }
  }
}
