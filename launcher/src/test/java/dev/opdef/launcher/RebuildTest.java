package dev.opdef.launcher;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edit gives the classes and the errors that a full build would. */
class RebuildTest {
  @TempDir Path folder;
  private Checkout checkout;

  @BeforeEach
  void makeCheckout() {
    checkout = new Checkout(folder);
  }

  @Test
  void aNewBodyIsCompiledAlone() throws IOException {
    checkout.write("tools", "a.Base", "public class Base { public int size() { return 1; } }");
    checkout.write("cli", "b.User", "class User { int size = new a.Base().size(); }");
    checkout.buildAll();

    checkout.write("tools", "a.Base", "public class Base { public int size() { return 2; } }");
    assertThat(checkout.rebuild()).containsExactly("a/Base.class");
    checkout.assertLikeAFullBuild();
  }

  @Test
  void aSecondTopLevelClassComesAndGoesWithItsFile() throws IOException {
    checkout.write("tools", "a.Base", "public class Base {}");
    checkout.buildAll();

    for (String helper : List.of("class Helper {}", "class Helper { int size; }", "")) {
      checkout.write("tools", "a.Base", "public class Base {} " + helper);
      checkout.rebuild();
      checkout.assertLikeAFullBuild();
    }
  }

  @Test
  void theReferenceOfAnEditThatFailedIsTakenBack() throws IOException {
    String dialect =
        "/** %s. */ @Dialect(name = \"toy\") public interface Toy extends Operation { %s }";
    String op = "/** Goes. */ @Op(name = \"go\") interface GoOp extends Toy {}";
    checkout.write("ops-toy", "toy.Toy", dialect.formatted("Sound", op));
    checkout.buildAll();

    checkout.write("ops-toy", "toy.Toy", dialect.formatted("Broken", op + "int FAR = nowhere();"));
    assertThat(checkout.failure()).contains("nowhere");
    checkout.write("ops-toy", "toy.Toy", dialect.formatted("Sound", op));
    checkout.rebuild();

    assertThat(checkout.reference("toy/README.md")).contains("Sound");
  }

  @Test
  void whatUsesAChangedMemberIsCompiledEvenIfItNeverNamesTheClass() throws IOException {
    checkout.write(
        "tools", "a.Base", "public class Base { public void put(long x) {} public void go() {} }");
    checkout.write("tools", "a.Heir", "public class Heir extends Base {}");
    checkout.write("tools", "a.Task", "public interface Task { void run(int x); }");
    checkout.write(
        "tools", "a.Tasks", "public class Tasks { public static void add(Task task) {} }");
    checkout.write("tools", "a.Sizes", "public class Sizes { public static final int MOST = 1; }");
    checkout.write("tools", "a.Limit", "public @interface Limit { int value(); }");
    checkout.write("cli", "b.Overload", "class Overload { { new a.Heir().put(1); } }");
    checkout.write("cli", "b.Bystander", "class Bystander { { new a.Heir().go(); } }");
    checkout.write("cli", "b.Lambda", "class Lambda { { a.Tasks.add(x -> {}); } }");
    checkout.write("cli", "b.Annotated", "@a.Limit(a.Sizes.MOST) class Annotated {}");
    checkout.buildAll();

    checkout.write(
        "tools",
        "a.Base",
        "public class Base { public void put(long x) {} public void put(int x) {} public void go() {} }");
    checkout.write("tools", "a.Task", "public interface Task { void run(String x); }");
    checkout.write("tools", "a.Sizes", "public class Sizes { public static final int MOST = 2; }");
    assertThat(checkout.rebuild()).doesNotContain("b/Bystander.class");
    checkout.assertLikeAFullBuild();
  }

  @Test
  void aNewClassTakesItsNameFromAnotherOne() throws IOException {
    String math = "class Math { public static int abs(int x) { return 42; } }";
    checkout.write("tools", "a.Base", "public class Base {}");
    checkout.write("tools", "a.Neighbour", "class Neighbour { int one = Math.abs(-1); }");
    checkout.write("cli", "b.Heir", "class Heir extends a.Base { int one = Math.abs(-1); }");
    checkout.write("cli", "b.Stranger", "class Stranger { int one = Math.abs(-1); }");
    checkout.buildAll();

    checkout.write("tools", "a.Math", math);
    checkout.write("tools", "a.Base", "public class Base { public static " + math + " }");
    assertThat(checkout.rebuild()).doesNotContain("b/Stranger.class");
    checkout.assertLikeAFullBuild();
  }

  @Test
  void theServiceFileOfTheLastPassGoesWithIt() throws IOException {
    checkout.write(
        "ops-toy", "toy.Toy", "@Dialect(name = \"toy\") public interface Toy extends Operation {}");
    checkout.buildAll();

    checkout.write(
        "ops-toy",
        "toy.Idle",
        """
        /** Idles. */
        @PassDef(name = "idle")
        public record Idle() implements dev.opdef.ir.pass.Transform {
          @Override
          public void run(Operation op, java.util.function.Consumer<dev.opdef.ir.diagnostic.Diagnostic> report) {}
        }
        """);
    assertThat(checkout.rebuild()).contains("META-INF/services/dev.opdef.ir.pass.DeclaredPass");
    checkout.delete("ops-toy", "toy.Idle");
    checkout.rebuild();
    checkout.assertLikeAFullBuild();
  }

  @Test
  void aDeletedClassIsMissedUntilItsUserGoesToo() throws IOException {
    checkout.write("tools", "a.Base", "public class Base { public static class Inner {} }");
    checkout.write("cli", "b.User", "class User { a.Base.Inner inner; }");
    checkout.buildAll();

    checkout.delete("tools", "a.Base");
    assertThat(checkout.failure()).contains("User.java:1: error");
    checkout.delete("cli", "b.User");
    checkout.rebuild();
    checkout.assertLikeAFullBuild();
  }

  @Test
  void anEditedOpIsGeneratedAnewAndAnotherIsLeft() throws IOException {
    checkout.write(
        "ops-toy", "toy.Toy", "@Dialect(name = \"toy\") public interface Toy extends Operation {}");
    checkout.write(
        "ops-toy",
        "toy.StayOp",
        "/** Stays. */ @Op(name = \"stay\") public interface StayOp extends Toy {}");
    String op = "/** Goes. */ @Op(name = \"go\") %s public interface GoOp extends Toy { %s }";
    checkout.write("ops-toy", "toy.GoOp", op.formatted("", ""));
    checkout.buildAll();

    checkout.write("ops-toy", "toy.GoOp", op.formatted("@Format(\"$far attr-dict\")", ""));
    assertThat(checkout.failure()).containsMatch("GoOp.java:1: error: .*far");
    checkout.write("ops-toy", "toy.GoOp", op.formatted("", "@Attr int far("));
    assertThat(checkout.failure()).contains("GoOp.java:1: error");

    checkout.write(
        "ops-toy",
        "toy.GoOp",
        op.formatted("@Format(\"$far attr-dict\")", "/** How far. */ @Attr int far();"));
    assertThat(checkout.rebuild()).doesNotContain("toy/generated/StayOpImpl.class");
    checkout.assertLikeAFullBuild();
  }
}
