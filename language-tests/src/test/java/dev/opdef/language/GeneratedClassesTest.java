package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.opdef.ir.Context;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The classes that a unit's declarations have in common. */
class GeneratedClassesTest {
  @TempDir Path classes;

  private URLClassLoader load(String declarations) throws IOException {
    Compilation compilation = Sources.compiler().compile(Sources.dialect(declarations));
    assertThat(compilation).succeededWithoutWarnings();
    return Sources.loader(Sources.save(compilation, classes));
  }

  private static List<AttributeMember<?>> attributes(URLClassLoader loader, String op) {
    return Context.withDialects(loader).op(op).orElseThrow().attributes();
  }

  @Test
  void opsShareAConstraintOnlyIfItIsTheSame() throws IOException {
    try (URLClassLoader loader =
        load(
            """
            /** Doc. */ @Op(name = "a") interface A extends Operation { @Attr @Min(1) int x(); }
            /** Doc. */ @Op(name = "b") interface B extends Operation { @Attr @Min(1) int y(); @Attr @Min(2) int x(); }
            """)) {
      List<AttributeMember<?>> ofB = attributes(loader, "demo.b");
      assertThat(ofB.get(0).constraint())
          .isSameInstanceAs(attributes(loader, "demo.a").get(0).constraint());
      assertThat(ofB.get(1).constraint().description()).endsWith("2");
    }
  }

  @Test
  void ruleMayMakeTheDialectsTypesAsItIsLoaded() throws IOException {
    try (URLClassLoader loader =
        load(
            """
            /** Doc. */ @TypeDef(name = "box") interface Box extends Type { @Param @Min(1) int size(); }
            record UnitRule() implements Predicate<Type> {
              static final Type UNIT = DemoTypes.box(1);
              public boolean test(Type type) { return type.equals(UNIT); }
            }
            @Constraint("a unit box") @ImplementedBy(UnitRule.class) @interface AUnitBox {}
            /** Doc. */ @Op(name = "a") interface A extends Operation { @Result @AUnitBox Value<?> box(); }
            """)) {
      assertThat(Context.withDialects(loader).parse("\"demo.a\"() : () -> !demo.box<1>").verify())
          .isEmpty();
    }
  }

  @Test
  void floatingDefaultsAreExact() throws IOException {
    try (URLClassLoader loader =
        load(
            """
            /** Doc. */ @Op(name = "a") interface A extends Operation {
              @Attr @Default("0.30000000000000004") double a();
              @Attr @Default("4.9E-324") double b();
              @Attr @Default("-0.0") double c();
              @Attr @Default("3.4028235E38") float d();
              @Attr @Default("100") float e();
            }""")) {
      assertThat(
              attributes(loader, "demo.a").stream()
                  .map(each -> (Object) each.kind().unwrap(each.defaultValue().orElseThrow()))
                  .toList())
          .containsExactly(0.1 + 0.2, Double.MIN_VALUE, -0.0, Float.MAX_VALUE, 100f)
          .inOrder();
    }
  }

  /** javac's time grows with the square of the number of overloads. */
  @Test
  void settersAreOverloadsOnlyWhereNamesRunTogether() throws Exception {
    try (URLClassLoader loader =
        load(
            """
            /** Doc. */ @Op(name = "a") interface A extends Operation { @Attr int n(); @Attr int bN(); }
            /** Doc. */ @Op(name = "a_b") interface AB extends Operation { @Attr int n(); }
            /** Doc. */ @Op(name = "c.d") interface C extends Operation { @Attr int n(); }
            """)) {
      assertThat(
              Stream.of(loader.loadClass("demo.DemoSetters").getDeclaredMethods())
                  .map(Method::getName)
                  .toList())
          .containsExactly("setAN", "setABN", "setABN", "setCDN");
    }
  }

  @Test
  void eachHandleHasANameOfItsOwn() throws Exception {
    try (URLClassLoader loader =
        load(
            """
            /** Doc. */ @Op(name = "return") interface A extends Operation { @Attr int value(); }
            /** Doc. */ @Op(name = "to") interface B extends Operation { @Body Region string(); }
            """)) {
      Class<?> members = loader.loadClass("demo.DemoMembers");
      OpDefinition to = Context.withDialects(loader).op("demo.to").orElseThrow();
      assertThat(Stream.of(members.getDeclaredMethods()).map(Method::getName).toList())
          .containsExactly("returnDefinition", "returnValue", "toDefinition", "toString_2");
      assertThat(members.getMethod("toDefinition").invoke(null)).isSameInstanceAs(to);
      assertThat(members.getMethod("toString_2").invoke(null))
          .isSameInstanceAs(to.regions().get(0));
    }
  }

  @Test
  void usersOwnClassKeepsItsName() throws IOException {
    Compilation compilation =
        Sources.compiler()
            .compile(
                Sources.dialect(
                    "/** Doc. */ @Op(name = \"a\") interface A extends Operation { @Attr int n(); }"),
                Sources.file("demo.DemoSetters", "class DemoSetters {}"));
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(Sources.generated(compilation, "demo.DemoSetters_")).contains("void setAN(");
  }
}
