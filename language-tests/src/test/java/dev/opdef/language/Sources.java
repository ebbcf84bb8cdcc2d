package dev.opdef.language;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.opdef.processor.OpdefProcessor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Compiles declarations that a test gives as text, and loads what comes of them. */
final class Sources {
  /** All on the first line, so that a declaration's line in the file is its line in the test. */
  private static final String IMPORTS =
      Stream.of(
                  "dsl",
                  "dsl.constraint",
                  "dsl.meaning",
                  "dsl.rewrite",
                  "dsl.trait",
                  "ir",
                  "ir.attribute",
                  "ir.definition",
                  "ir.diagnostic",
                  "ir.eval",
                  "ir.kind",
                  "ir.pass",
                  "ir.rewrite",
                  "ir.rule",
                  "ir.text",
                  "ir.type",
                  "ir.upgrade")
              .map(name -> "import dev.opdef." + name + ".*; ")
              .collect(Collectors.joining())
          + "import java.util.*; import java.util.function.*; ";

  private Sources() {}

  /**
   * Returns the file of the dialect {@code demo}, with some declarations nested in it. It folds to
   * its {@code ConstOp}.
   */
  static JavaFileObject dialect(String declarations) {
    return file(
        "demo.Demo",
        "/** A dialect. */ @Dialect(name = \"demo\""
            + (declarations.contains("interface ConstOp ")
                ? ", constants = Demo.ConstOp.class"
                : "")
            + ") public interface Demo { "
            + declarations
            + "}");
  }

  static JavaFileObject file(String className, String text) {
    String packageName = className.substring(0, className.lastIndexOf('.'));
    return JavaFileObjects.forSourceString(
        className, "package " + packageName + "; " + IMPORTS + text);
  }

  static Compiler compiler() {
    return Compiler.javac().withProcessors(new OpdefProcessor());
  }

  /** Returns the source of a class that a compilation has generated. */
  static String generated(Compilation compilation, String className) throws IOException {
    return compilation.generatedSourceFile(className).orElseThrow().getCharContent(true).toString();
  }

  /** Writes the classes and resources of a compilation into a folder, and returns that. */
  static Path save(Compilation compilation, Path folder) throws IOException {
    String root = "/" + StandardLocation.CLASS_OUTPUT.name() + "/";
    for (JavaFileObject file : compilation.generatedFiles()) {
      String path = file.toUri().getPath();
      if (path.startsWith(root)) {
        Path target = folder.resolve(path.substring(root.length()));
        Files.createDirectories(target.getParent());
        try (InputStream in = file.openInputStream()) {
          Files.copy(in, target);
        }
      }
    }
    return folder;
  }

  static URLClassLoader loader(Path classes) throws IOException {
    return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Sources.class.getClassLoader());
  }

  static String resource(String name) {
    try (InputStream in = Sources.class.getResourceAsStream("/" + name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
