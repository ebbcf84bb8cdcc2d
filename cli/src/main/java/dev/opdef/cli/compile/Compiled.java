package dev.opdef.cli.compile;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.io.Folders;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What compiling the sources in {@code --dialect-path} has given: a jar, and javac's warnings. */
final class Compiled {
  private final String paths;
  private final String warnings;
  private final byte[] jar;

  private Compiled(String paths, String warnings, byte[] jar) {
    this.paths = paths;
    this.warnings = warnings;
    this.jar = jar;
  }

  /** Compiles. If that fails, it reports to {@code err} and throws. */
  static Compiled from(List<Path> sources, List<Path> libraries, PrintStream err) {
    ByteArrayOutputStream report = new ByteArrayOutputStream();
    try (Compilation compilation = new Compilation(sources, libraries)) {
      boolean compiles = compilation.run(new PrintStream(report, true, StandardCharsets.UTF_8));
      String messages = report.toString(StandardCharsets.UTF_8);
      if (!compiles) {
        err.print(messages);
        throw CommandException.failure("the sources in --dialect-path do not compile");
      }
      return new Compiled(spelled(sources, libraries), messages, jarOf(compilation.classes()));
    } catch (IOException e) {
      throw CommandException.cannot("read the compiled classes", e);
    }
  }

  private static String spelled(List<Path> sources, List<Path> libraries) {
    return List.of(sources, libraries).toString();
  }

  private static byte[] jarOf(Path classes) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (Path file : Folders.files(classes)) {
        String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(file, zip);
      }
    }
    return bytes.toByteArray();
  }

  /** Returns whether it holds for the same content at these paths, which warnings would name. */
  boolean holdsAt(List<Path> sources, List<Path> libraries) {
    return warnings.isEmpty() || paths.equals(spelled(sources, libraries));
  }

  String warnings() {
    return warnings;
  }

  void writeJar(Path file) {
    try {
      Files.write(file, jar);
    } catch (IOException e) {
      throw CommandException.cannot("write '" + file + "'", e);
    }
  }

  byte[] encode() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    writeText(out, paths);
    writeText(out, warnings);
    out.write(jar);
    return bytes.toByteArray();
  }

  static Compiled decode(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    return new Compiled(readText(in), readText(in), in.readAllBytes());
  }

  private static void writeText(DataOutputStream out, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static String readText(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }
}
