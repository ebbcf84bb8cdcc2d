package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.compile.Compilation;
import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code gen} and {@code --dialect-path}, on a dialect of one file. */
class DialectPathTest {
  private static final String DIALECT =
      """
      package toy;

      import dev.opdef.dsl.*;
      import dev.opdef.ir.Operation;

      /** Playthings. */
      @Dialect(name = "toy")
      public interface Toy {
        /** Rings a bell. */
        @Op(name = "ring")
        @Format("attr-dict")
        @Example("toy.ring")
        interface RingOp extends Operation {}
      }
      """;

  private static final String PASS =
      """
      package toy;

      import dev.opdef.ir.diagnostic.Diagnostic;
      import dev.opdef.ir.pass.*;
      import java.util.List;

      public class Say implements Pass {
        public String name() { return "say"; }

        public String summary() { return "Says 100% of a word."; }

        public Configured configure(PassOptions options) {
          String word = options.string("word").orElse("nothing");
          return root -> List.of(word.equals("no")
              ? Diagnostic.error(root.location(), word)
              : Diagnostic.warning(root.location(), word));
        }
      }
      """;

  private static final Call RUNG = new Call(0, "module {\n  toy.ring\n}\n\n", "");

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void loadsASourceFile() throws IOException {
    Path source = write("Toy.java", DIALECT);
    assertThat(Call.withInput("toy.ring", "opt", "-dialect-path", source)).isEqualTo(RUNG);
  }

  @Test
  void loadsAClassFolderAndAJar() throws IOException {
    try (Compilation compilation =
        new Compilation(List.of(write("Toy.java", DIALECT)), List.of())) {
      assertThat(compilation.run(System.err)).isTrue();
      Path classes = compilation.classes();
      assertThat(Call.withInput("toy.ring", "opt", "--dialect-path=" + classes)).isEqualTo(RUNG);

      Path jar = folder.resolve("toy.jar");
      try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
        for (Path file : Folders.files(classes)) {
          out.putNextEntry(new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
          Files.copy(file, out);
        }
      }
      assertThat(Call.withInput("toy.ring", "opt", "--dialect-path", jar)).isEqualTo(RUNG);
    }
  }

  @Test
  void aStaleJarIsNamedAndIsNoBug() throws IOException {
    String family = "package toy; public interface Loud extends dev.opdef.ir.Operation { %s }";
    Path heirSource = write("Toy.java", DIALECT.replace("extends Operation", "extends Loud"));
    Path later = write("later/Loud.java", family.formatted("@dev.opdef.dsl.Attr int volume();"));
    try (Compilation first =
            new Compilation(List.of(write("Loud.java", family.formatted(""))), List.of());
        Compilation heir = new Compilation(List.of(heirSource), List.of(first.classes()))) {
      assertThat(first.run(System.err) && heir.run(System.err)).isTrue();
      Call refused =
          new Call(
              1,
              "",
              "opdef: error: since 'toy.ring' was compiled, toy.Loud has gained volume(); rebuild "
                  + heir.classes()
                  + "/\n");
      assertThat(
              Call.withInput(
                  "toy.ring", "opt", "--dialect-path", heir.classes(), "--dialect-path", later))
          .isEqualTo(refused);
      assertThat(
              Call.of(
                  "check-examples",
                  "--dialect-path",
                  heir.classes(),
                  "--dialect-path",
                  later,
                  "toy"))
          .isEqualTo(refused);
    }
  }

  @Test
  void whatIsNoJarIsNotPassedOver() throws IOException {
    Call call = Call.of("opt", "--dialect-path", write("toy.jar", "text"));
    assertThat(call.err()).contains("toy.jar' as a jar");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void passesBecomeOptionsAndRunInOrderUntilOneFails() throws IOException {
    write("src/toy/Say.java", PASS);
    write("src/META-INF/services/dev.opdef.ir.pass.Pass", "toy.Say\n");
    String path = "--dialect-path=" + folder.resolve("src");

    Call call =
        Call.withInput(
            "module {}", "opt", "--say=word=one", "-say", "-", "--say=word=no", "--say", path);
    assertThat(call.headlines())
        .containsExactly(
            "<stdin>:1:1: warning: one", "<stdin>:1:1: warning: nothing", "<stdin>:1:1: error: no")
        .inOrder();
    assertThat(call.out()).isEmpty();
    assertThat(call.status()).isEqualTo(1);

    Call badOption = Call.of("opt", path, "--say=ward=one");
    assertThat(badOption.err()).startsWith("opdef: error: --say: no such option 'ward'");
    assertThat(badOption.status()).isEqualTo(2);
    assertThat(Call.of("opt", path, "--help").out()).contains("Says 100% of a word.");
  }

  @Test
  void genWritesCodeServicesAndPages() throws IOException {
    write("src/toy/Toy.java", DIALECT);
    Path java = folder.resolve("java");
    Path docs = folder.resolve("docs");
    assertThat(Call.of("gen", folder.resolve("src"), "--java-out", java, "--docs-out", docs))
        .isEqualTo(new Call(0, "", ""));

    assertThat(Folders.files(java))
        .containsAtLeast(
            java.resolve("toy/ToyOps.java"),
            java.resolve("META-INF/services/dev.opdef.ir.spi.DialectProvider"));
    StringBuilder pages = new StringBuilder();
    for (Path page : Folders.files(docs)) {
      pages.append(Files.readString(page));
    }
    assertThat(pages.toString()).contains("Rings a bell.");
    assertThat(pages.toString()).contains("../src/toy/Toy.java");
  }

  @Test
  void genPointsAtAMistakeAndWritesNothing() throws IOException {
    Path source = write("Toy.java", DIALECT.replace("attr-dict", "$bell attr-dict"));
    Call call = Call.of("gen", source, "--java-out", folder, "--docs-out", folder);
    assertThat(call.err()).startsWith(source + ":11:11: error: ");
    assertThat(call.err()).contains("  @Format(\"$bell attr-dict\")\n          ^\n");
    assertThat(call.status()).isEqualTo(1);
    assertThat(Folders.files(folder)).containsExactly(source);
  }
}
