package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.io.Folders;
import dev.opdef.ir.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferenceTest {
  private static final Path SHIPPED = Path.of("../generated-docs");
  private static final Path LAMP = Path.of("src/test/resources/dialects/Lamp.java");
  private static final String ADDITION =
      """
      package more;

      import dev.opdef.dsl.*;
      import dev.opdef.ir.*;

      /** Lights lamps. */
      @Dialect(name = "%s")
      @Op(name = "light")
      @Group("%s")
      public interface LightOp extends Operation {
        @Operand Value<lamp.Lamp.RowType> lamps();
        @Operand @lamp.Lamp.Level Value<?> level();
      }
      """;

  @TempDir Path folder;

  @Test
  void everyLinkAndAnchorOfTheShippedReferenceHolds() throws IOException {
    Links links = new Links(SHIPPED);
    assertThat(links.broken()).isEmpty();
    assertThat(links.followed()).isGreaterThan(Context.withInstalledDialects().opNames().size());
  }

  @Test
  void usersDialectGetsTheSamePages() throws IOException {
    Path docs = folder.resolve("docs");
    assertThat(Call.of("gen", copyOfLamp(), "--docs-out", docs).err()).isEmpty();
    assertThat(Files.readString(docs.resolve("lamp/light.md")))
        .isEqualTo(Files.readString(LAMP.resolveSibling("light.md")));
    assertThat(new Links(docs).broken()).isEmpty();
  }

  @Test
  void modulesShareAFolderAndLeaveNoStalePage() throws IOException {
    Path docs = folder.resolve("docs");
    Path lamp = copyOfLamp();
    Call.of("gen", lamp, "--docs-out", docs);
    Files.writeString(docs.resolve("lamp/notes.md"), "Mine.");

    genAddition("old", "First", lamp, docs);
    genAddition("more", "First", lamp, docs);
    genAddition("more", "Second", lamp, docs);

    assertThat(
            Folders.files(docs).stream()
                .map(docs::relativize)
                .filter(page -> !page.startsWith("lamp")))
        .containsExactly(
            Path.of("README.md"),
            Path.of("more/README.md"),
            Path.of("more/constraints.md"),
            Path.of("more/second.md"));
    assertThat(Files.readString(docs.resolve("more/second.md")))
        .contains("(../lamp/types.md#lamprow)");
    String index = Files.readString(docs.resolve("README.md"));
    assertThat(index).containsMatch("lamp/README.md.* Controls lamps. \\|\n.*more/README.md");

    Call.of("gen", lamp, "--docs-out", docs);
    assertThat(Files.readString(docs.resolve("README.md"))).isEqualTo(index);
    assertThat(Files.readString(docs.resolve("lamp/notes.md"))).isEqualTo("Mine.");
    assertThat(new Links(docs).broken()).isEmpty();
  }

  @Test
  void dialectsThatShareAConstraintKeepTheirPages() throws IOException {
    Path docs = folder.resolve("docs");
    Path lamp = copyOfLamp();
    Call.of("gen", lamp, "--docs-out", docs);
    genAddition("more", "First", lamp, docs);
    for (String dialect : List.of("lamp", "more")) {
      assertThat(Files.readString(docs.resolve(dialect + "/constraints.md")))
          .contains("## `brightness`");
    }
  }

  @Test
  void additionToAnotherJarsDialectGetsAFolderOfItsOwn() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("PingOp.java"),
            """
            package more;

            /** Does nothing. */
            @dev.opdef.dsl.Op(name = "Ping")
            public interface PingOp extends dev.opdef.spirv.SpirvOp {}
            """);
    Path docs = folder.resolve("docs");
    assertThat(Call.of("gen", source, "--docs-out", docs).err()).isEmpty();
    assertThat(Files.readString(docs.resolve("spirv-more/ops.md"))).contains("## `spirv.Ping`");
    assertThat(Files.readString(docs.resolve("README.md"))).contains("What the package more adds.");
  }

  @Test
  void usersOwnIndexIsNotOverwritten() throws IOException {
    Path index = Files.writeString(folder.resolve("README.md"), "Mine.");
    Call call = Call.of("gen", LAMP, "--docs-out", folder);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("README.md was not written by opdef");
    assertThat(Folders.files(folder)).containsExactly(index);
    assertThat(Files.readString(index)).isEqualTo("Mine.");
  }

  private Path copyOfLamp() throws IOException {
    return Files.copy(
        LAMP, Files.createDirectories(folder.resolve("src/lamp")).resolve("Lamp.java"));
  }

  private void genAddition(String dialect, String group, Path lamp, Path docs) throws IOException {
    Path source = Files.createDirectories(folder.resolve("src/more")).resolve("LightOp.java");
    Files.writeString(source, ADDITION.formatted(dialect, group));
    assertThat(Call.of("gen", source, "--dialect-path", lamp, "--docs-out", docs).err()).isEmpty();
  }
}
