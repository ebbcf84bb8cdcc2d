package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Context;
import dev.opdef.ir.definition.Member;
import dev.opdef.language.Project.Compiler;
import dev.opdef.language.Project.Outcome;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A compilation builds on others: their families, their packages and their modules. */
class OtherCompilationsTest {
  private static final String MAIN =
      """
      /** Shop. */ @Dialect(name = "shop") public interface Shop extends Operation {
        /** Sells. */ @Op(name = "sell") interface Sell extends Shop { @Operand @I32 Value<?> price(); }
        /** Coin. */ @TypeDef(name = "coin") interface Coin extends Type {}
      }""";
  private static final String NESTED =
      """
      /** Outer. */ @Dialect(name = "outer") public interface Outer {
        interface Family extends Operation {}
        /** A set. */ @InstructionSet(name = "Outer.1", prefix = "S") @Specification("https://example.org/{name}")
        interface Set1 { interface Member1 extends Operation {} }
      }""";

  @TempDir Path root;

  private Project project(String name, Compiler compiler) {
    return new Project(root.resolve(name), compiler);
  }

  private static String op(String name, String family) {
    return String.format(
        "/** Doc. */ @Op(name = \"%1$s\") public interface %1$s extends %2$s {}", name, family);
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aNestedFamilyPassesOnWhatIsAroundIt(Compiler compiler) throws IOException {
    Path base = project("base", compiler).with("a.Outer", NESTED).jar("base.jar");
    Path heirs =
        project("heirs", compiler)
            .with("b.Plain", op("Plain", "a.Outer.Family"))
            .with("b.InSet", op("InSet", "a.Outer.Set1.Member1"))
            .withFile(
                "c/package-info.java", "@dev.opdef.dsl.Dialect(name = \"outermost\") package c;")
            .with("c.Own", op("Own", "a.Outer.Set1.Member1"))
            .against(base)
            .build();
    assertThat(Project.ops("outer", base, heirs))
        .containsExactly("outer.Plain", "outer.S.InSet", "outermost.Own");
    assertThat(Files.readString(heirs.resolve("META-INF/opdef/reference.json")))
        .contains("https://example.org/InSet");
  }

  private Project tests(String folder, Compiler compiler, String name) throws IOException {
    String members =
        "{ @Operand @F32 Value<?> x(); /** Doc. */ @TypeDef(name = \""
            + name
            + "\") interface T extends Type {} }";
    return project(folder, compiler).with("s." + name, op(name, "Shop").replace("{}", members));
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void testsAddToTheDialectInItsOwnPackage(Compiler compiler) throws IOException {
    Path main = project("main", compiler).with("s.Shop", MAIN).jar("main.jar");
    Path test =
        tests("test", compiler, "Probe")
            .with(
                "s.User",
                """
                class User {
                  Object use(ShopOps main, ShopExtraOps test, Value<?> x) {
                    return List.of(main.sell(x), test.probe(x), ShopTypes.coin(), ShopExtraTypes.probe());
                  }
                }""")
            .against(main)
            .build();
    Project third = tests("third", compiler, "Third").against(test, main);
    Path more = third.build();
    assertThat(third.generated("s.ShopExtra2Ops")).contains(" third(");
    assertThat(Project.ops("shop.", main, test, more))
        .containsExactly("shop.sell", "shop.Probe", "shop.Third");
    assertThat(Project.ops("shop.", more, test, main))
        .containsExactly("shop.sell", "shop.Probe", "shop.Third");
  }

  /** Under ecj, no processor may write a class that is on the path. */
  @Test
  void anEarlierBuildOnThePathChangesNoName() throws IOException {
    Compiler compiler = Compiler.JAVAC;
    Project main = project("main", compiler).with("s.Shop", MAIN);
    Project test = tests("test", compiler, "Probe").against(main.build());
    test.build();
    Path sameFolder =
        tests("test", compiler, "Renamed").against(test.classes(), main.classes()).build();
    assertThat(providers(sameFolder)).isEqualTo("s.generated.ShopExtraDialectProvider\n");
    Path otherFolder =
        tests("other", compiler, "Renamed").against(main.classes(), sameFolder).build();
    assertThat(providers(otherFolder)).isEqualTo("s.generated.ShopExtraDialectProvider\n");
    Path mainAgain =
        project("again", compiler).with("s.Shop", MAIN).against(sameFolder, main.classes()).build();
    assertThat(providers(mainAgain)).isEqualTo("s.generated.ShopDialectProvider\n");
  }

  @Test
  void aPackageOfFamiliesAloneLeavesTheNamesFree() throws IOException {
    String families =
        "/** Shop. */ @Dialect(name = \"shop\") public interface Shop extends Operation {}";
    Path main = project("main", Compiler.JAVAC).with("s.Shop", families).build();
    assertThat(providers(tests("test", Compiler.JAVAC, "Probe").against(main).build()))
        .isEqualTo("s.generated.ShopDialectProvider\n");
  }

  private static String providers(Path classes) throws IOException {
    return Files.readString(classes.resolve("META-INF/services/dev.opdef.ir.spi.DialectProvider"));
  }

  @Test
  void whatWasCompiledWithoutTheProcessorHasOneOrder() throws IOException {
    Path bare =
        project("bare", Compiler.JAVAC)
            .with(
                "p.Bare",
                """
                @Dialect(name = "bare") public interface Bare extends Operation {
                  long WIDE = 1L << 40;
                  @EnumDef enum Side { RIGHT, LEFT, CENTRE }
                  @Operand Value<?> z(); @Attr Side side(); @Operand Value<?> a();
                  @Verify default void second(Diagnostics out) {}
                  @Verify default void first(Diagnostics out) {}
                }""")
            .processors()
            .jar("bare.jar");
    Project javac =
        project("javac", Compiler.JAVAC).with("h.Heir", op("Heir", "p.Bare")).against(bare);
    Project ecj = project("ecj", Compiler.ECJ).with("h.Heir", op("Heir", "p.Bare")).against(bare);
    javac.build();
    try (URLClassLoader loader = Project.loader(bare, ecj.build())) {
      assertThat(
              Context.withDialects(loader).op("bare.Heir").orElseThrow().members().stream()
                  .map(Member::name)
                  .toList())
          .containsExactly("z", "side", "a")
          .inOrder();
    }
    for (String name : new String[] {"h.generated.HeirImpl", "h.generated.BareSideCases"}) {
      assertThat(ecj.generated(name)).isEqualTo(javac.generated(name));
    }
  }

  private Outcome module(String name, String provides) throws IOException {
    String modulePath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> entry.matches(".*(runtime|dsl-annotations|jspecify).*"))
            .collect(Collectors.joining(File.pathSeparator));
    return project(name, Compiler.JAVAC)
        .with("s.Shop", MAIN)
        .withFile("module-info.java", "module shop { requires dev.opdef.ir; " + provides + " }")
        .options("--module-path", modulePath)
        .compile();
  }

  @Test
  void aModuleIsToldToProvideItsDialect() throws IOException {
    String line = "provides dev.opdef.ir.spi.DialectProvider with s.generated.ShopDialectProvider;";
    Outcome without = module("without", "");
    assertThat(without.succeeded()).isTrue();
    assertThat(without.log()).contains("module-info.java:1: warning: [OpdefMissingProvides]");
    assertThat(without.log()).contains(line);
    assertThat(module("with", line)).isEqualTo(new Outcome(true, ""));
  }
}
