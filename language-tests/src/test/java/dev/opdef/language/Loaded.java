package dev.opdef.language;

import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.testing.compile.Compilation;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Compiles a dialect from a resource before a class's tests, and reads and prints text with it. */
final class Loaded implements BeforeAllCallback, AfterAllCallback {
  private static final ParseOptions PARSE = ParseOptions.DEFAULT.withUnregistered(true);
  private static final PrintOptions GENERIC = PrintOptions.DEFAULT.withGeneric(true);

  private final String resource;
  private Path classes;
  private URLClassLoader loader;
  private Context context;

  Loaded(String resource) {
    this.resource = resource;
  }

  @Override
  public void beforeAll(ExtensionContext test) throws IOException {
    if (isNested(test)) {
      return;
    }
    Compilation compilation =
        Sources.compiler()
            .withOptions("-Xlint:unchecked,rawtypes,varargs")
            .compile(Sources.dialect(Sources.resource(resource)));
    assertThat(compilation).succeededWithoutWarnings();
    classes = Sources.save(compilation, Files.createTempDirectory("opdef"));
    loader = Sources.loader(classes);
    context = Context.withDialects(loader);
  }

  @Override
  public void afterAll(ExtensionContext test) throws IOException {
    if (!isNested(test)) {
      loader.close();
      MoreFiles.deleteRecursively(classes, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private static boolean isNested(ExtensionContext test) {
    return test.getRequiredTestClass().isMemberClass();
  }

  ClassLoader loader() {
    return loader;
  }

  Context context() {
    return context;
  }

  /**
   * Reads the body of a function of {@code %arg0: i32} and {@code %arg1: f32}, up to its return.
   */
  Operation parse(String ops) {
    return context.parse("func.func @f(%arg0: i32, %arg1: f32) {\n" + ops + "\nreturn\n}", PARSE);
  }

  /** Returns the first op of such a body. */
  Operation first(String ops) {
    return firstIn(firstIn(parse(ops)));
  }

  private static Operation firstIn(Operation op) {
    return op.regions().get(0).entry().iterator().next();
  }

  /** Returns the printed form of some ops, after checking that both forms read back. */
  String printed(String ops) {
    Operation original = parse(ops);
    String text = PrintOptions.DEFAULT.text(original);
    for (String form : List.of(text, GENERIC.text(original))) {
      assertWithMessage(form)
          .that(GENERIC.text(context.parse(form, PARSE)))
          .isEqualTo(GENERIC.text(original));
    }
    return text;
  }

  /** Asserts that a line is printed as it was written. */
  void assertKept(String line) {
    assertWithMessage("printed").that(printed(line)).contains(" " + line + "\n");
  }

  /** Returns the printed form of a whole file. */
  String file(String text) {
    return PrintOptions.DEFAULT.text(context.parse(text, PARSE));
  }

  String generic(String ops) {
    return GENERIC.text(parse(ops));
  }

  String refusal(String ops) {
    return assertThrows(DiagnosticException.class, () -> parse(ops)).diagnostics().get(0).message();
  }

  /** Calls a static method of the dialect's interface, which can use its generated classes. */
  Object call(String method, Operation op) throws ReflectiveOperationException {
    return loader.loadClass("demo.Demo").getMethod(method, Operation.class).invoke(null, op);
  }
}
