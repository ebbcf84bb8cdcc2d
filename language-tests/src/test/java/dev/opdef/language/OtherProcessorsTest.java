package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.language.Project.Compiler;
import dev.opdef.language.Project.Outcome;
import dev.opdef.processor.OpdefProcessor;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The processor shares a compilation's rounds and annotations with others. */
public class OtherProcessorsTest {
  private static final String DIALECT =
      """
      /** Kitchen. */ @Dialect(name = "cook") public interface Cook extends Operation {
        /** Heat. */ @EnumDef enum Heat { LOW, HIGH }
        /** Boils. */ @Op(name = "boil") interface Boil extends Cook { @Attr Heat heat(); }
      }""";
  private static final String[] STRICT = {"-Xlint:all", "-Werror"};

  /** Writes each class in the first round in which another one exists. */
  abstract static class Author extends AbstractProcessor {
    private final List<String> done = new ArrayList<>();

    /** Returns, for the name of each op to write, the class that it waits for. */
    abstract Map<String, String> plan();

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      plan()
          .forEach(
              (name, awaited) -> {
                if (!done.contains(name) && isThere(awaited, round)) {
                  done.add(name);
                  write(name);
                }
              });
      return false;
    }

    boolean isThere(String awaited, RoundEnvironment round) {
      return processingEnv.getElementUtils().getTypeElement(awaited) != null;
    }

    private void write(String name) {
      try (Writer out = processingEnv.getFiler().createSourceFile("k." + name).openWriter()) {
        out.write(
            String.format(
                "package k; /** Made. */ @dev.opdef.dsl.Op(name = \"%1$s\") public interface %1$s"
                    + " extends Cook { @dev.opdef.dsl.Attr Heat heat(); }",
                name));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Takes three rounds. */
  @SupportedAnnotationTypes("*")
  public static final class Chain extends Author {
    @Override
    Map<String, String> plan() {
      return Map.of("Fry", "k.Cook", "Grill", "k.Fry", "Roast", "k.Grill");
    }
  }

  /** Writes only once the builder exists. */
  @SupportedAnnotationTypes("*")
  public static final class Latecomer extends Author {
    @Override
    Map<String, String> plan() {
      return Map.of("Steam", "k.CookOps");
    }
  }

  /** Writes only if it is shown the user's source. */
  @SupportedAnnotationTypes("*")
  public static final class Watcher extends Author {
    @Override
    Map<String, String> plan() {
      return Map.of("Taste", "Cook");
    }

    @Override
    boolean isThere(String awaited, RoundEnvironment round) {
      return round.getRootElements().stream()
          .anyMatch(root -> root.getSimpleName().contentEquals(awaited));
    }
  }

  @TempDir Path root;

  private Project kitchen(Compiler compiler) throws IOException {
    return new Project(root, compiler).with("k.Cook", DIALECT);
  }

  @ParameterizedTest
  @CsvSource({"JAVAC,true,roast", "JAVAC,false,roast", "ECJ,true,boil", "ECJ,false,boil"})
  void opsOfLaterRoundsJoinTheDialect(Compiler compiler, boolean first, String method)
      throws IOException {
    Class<?> opdef = OpdefProcessor.class;
    Path classes =
        kitchen(compiler)
            .withFile(
                "u/User.java",
                """
                package u;
                import k.CookOps;
                class User { Object use(CookOps ops) { return ops.METHOD(k.Cook.Heat.LOW); } }"""
                    .replace("METHOD", method))
            .processors(first ? opdef : Chain.class, first ? Chain.class : opdef)
            .build();
    assertThat(Project.ops("cook.", classes))
        .containsExactly("cook.boil", "cook.Fry", "cook.Grill", "cook.Roast");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void anOpThatFollowsTheBuilderGetsOneOfItsOwn(Compiler compiler) throws IOException {
    Project project = kitchen(compiler).processors(OpdefProcessor.class, Latecomer.class);
    Path classes = project.build();
    assertThat(Project.ops("cook.", classes)).containsExactly("cook.boil", "cook.Steam");
    assertThat(project.generated("k.CookExtraOps")).contains(" steam(");
    String reference = Files.readString(classes.resolve("META-INF/opdef/reference.json"));
    assertThat(Pattern.compile("\"name\":\"cook").matcher(reference).results().count())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aDeclarationMayNameWhatALaterRoundBrings(Compiler compiler) throws IOException {
    Path classes =
        kitchen(compiler)
            .with(
                "k.Baste",
                """
                /** Bastes. */ @Op(name = "baste") @HasParent(Fry.class)
                @SuppressWarnings("OpdefBadTrait") // Fry has no region.
                public interface Baste extends Cook {}""")
            .processors(OpdefProcessor.class, Chain.class)
            .build();
    assertThat(Project.ops("cook.", classes)).containsAtLeast("cook.baste", "cook.Roast");
  }

  @Test
  void aNameIsTakenAcrossRounds() throws IOException {
    Outcome outcome =
        kitchen(Compiler.JAVAC)
            .with("k.Own", "/** Own. */ @Op(name = \"Steam\") public interface Own extends Cook {}")
            .processors(OpdefProcessor.class, Latecomer.class)
            .compile();
    assertThat(outcome.log()).contains("the op name cook.Steam is already taken by k.Own");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aClassThatNeverComesIsAnErrorAndNoMore(Compiler compiler) throws IOException {
    Outcome outcome =
        kitchen(compiler)
            .with(
                "k.Bad",
                "/** Bad. */ @Op(name = \"b\") public interface Bad extends Cook { @Attr Gone g(); }")
            .compile();
    assertThat(outcome.succeeded()).isFalse();
    assertThat(outcome.log()).contains("[OpdefMissingType]");
    assertThat(outcome.log()).doesNotContain("last round");
  }

  @Test
  void noAnnotationOfTheLanguageIsLeftUnclaimed() throws IOException {
    Path classes =
        kitchen(Compiler.JAVAC)
            .with(
                "k.Mine",
                """
                @org.jspecify.annotations.NullMarked public interface Mine {
                  /** A trait. */ @Trait("is hot") @java.lang.annotation.Repeatable(Hots.class) @interface Hot {}
                  /** Several. */ @interface Hots { Hot[] value(); }
                  /** A constraint. */ @Constraint("small") @AnyOf({I8.class, I16.class}) @interface Small {}
                  /** Salts. */ @Op(name = "salt") @Hot @Hot interface Salt extends Cook { @Operand @Small Value<?> x(); }
                }""")
            .options(STRICT)
            .processors(OpdefProcessor.class, Chain.class)
            .build();
    assertThat(Project.ops("cook.", classes)).containsAtLeast("cook.salt", "cook.Roast");
  }

  @Test
  void anAnnotationOfOthersIsNotClaimed() throws IOException {
    Outcome outcome =
        kitchen(Compiler.JAVAC)
            .with("k.Other", "@Other.Mark class Other { @interface Mark {} }")
            .options(STRICT)
            .compile();
    assertThat(outcome.log()).containsMatch("No processor claimed .*k.Other.Mark");
  }

  @Test
  void aLaterProcessorOnThePathSeesTheFirstRound() throws IOException, InterruptedException {
    Path services = Files.createDirectories(root.resolve("watcher/META-INF/services"));
    Files.writeString(services.resolve(Processor.class.getName()), Watcher.class.getName());
    Project project = kitchen(Compiler.JAVAC);
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.add("-processorpath");
    command.add(
        System.getProperty("java.class.path") + File.pathSeparator + root.resolve("watcher"));
    command.addAll(project.arguments());
    Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
    String log = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(new Outcome(javac.waitFor() == 0, log)).isEqualTo(new Outcome(true, ""));
    assertThat(Project.ops("cook.", project.classes())).contains("cook.Taste");
  }

  @Test
  void aloneItWaitsForNobody() throws IOException {
    Project project = kitchen(Compiler.JAVAC).options(STRICT).options("-Aopdef.alone");
    assertThat(Project.ops("cook.", project.build())).containsExactly("cook.boil");
    assertThat(root.resolve("generated/k/generated").toFile().list())
        .asList()
        .doesNotContain("OpdefWait1.java");
  }
}
