package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.cli.io.Folders;
import dev.opdef.ir.Context;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteCommandTest {
  static final Path HOSTILE = Path.of("src/test/resources/dialects/Hostile.java");

  private static final Pattern LINK = Pattern.compile(" (?:href|src)=\"([^\"]*)\"");
  private static final Pattern ID = Pattern.compile(" id=\"([^\"]*)\"");
  private static final Pattern TAG = Pattern.compile("<(\\w+)");
  private static final Pattern ATTRIBUTE = Pattern.compile("([\\w-]+)=\"[^\"]*\"");

  @TempDir static Path whole;
  @TempDir Path folder;

  @BeforeAll
  static void writeAll() {
    assertThat(Call.of("site", "-o", whole, "--dialect-path", HOSTILE, "--title", "<A>").status())
        .isEqualTo(0);
  }

  @Test
  void everyLinkAndAnchorHolds() throws IOException {
    Set<String> places = new HashSet<>();
    Set<String> wanted = new HashSet<>();
    for (Path file : Folders.files(whole)) {
      String path = file.toUri().getPath();
      places.add(path);
      String text = path.endsWith(".html") ? Files.readString(file) : "";
      for (String id : all(ID, text)) {
        assertWithMessage("a single %s in %s", id, file).that(places.add(path + "#" + id)).isTrue();
      }
      for (String link : all(LINK, text)) {
        if (!link.contains(":") && !link.startsWith("javascript&amp;")) {
          URI target = file.toUri().resolve(link);
          String fragment = target.getFragment();
          wanted.add(target.getPath() + (fragment == null ? "" : "#" + fragment));
        }
      }
    }
    assertThat(wanted.size()).isGreaterThan(Context.withInstalledDialects().opNames().size());
    assertThat(wanted.stream().filter(link -> !places.contains(link))).isEmpty();
  }

  @Test
  void usersTextStaysText() throws IOException {
    String page = Files.readString(whole.resolve("hostile/title-script-alert-13-script.html"));
    String main = page.substring(page.indexOf("<main>"));
    assertThat(all(TAG, main)).containsNoneOf("script", "img");
    assertThat(all(ATTRIBUTE, main)).doesNotContain("onclick");
    assertThat(all(LINK, main).stream().filter(link -> link.contains("alert(")).toList()).isEmpty();
    assertThat(all(LINK, main).stream().filter(link -> link.contains(":")))
        .containsExactly("https://example.org/?a&amp;amp;b=%22onclick=%22alert%288%29");
    assertThat(page).contains("<title>hostile: &lt;/title&gt;&lt;script&gt;");
    assertThat(page).contains("&lt;A&gt;</title>");
    assertThat(main).contains("Says &lt;script&gt;alert(2)&lt;/script&gt; and");
    assertThat(main).contains("[six](javascript:x)");
    assertThat(main).contains("<pre><code>```\n&lt;/code&gt;&lt;/pre&gt;");
    assertThat(Files.readString(whole.resolve("index.html")))
        .contains("&lt;img src=x onerror=alert(1)&gt; and %1$s");
  }

  @Test
  void eachKindOfTextSurvivesTheJar() throws IOException {
    String page = Files.readString(whole.resolve("hostile/title-script-alert-13-script.html"));
    assertThat(page).contains("<b>eight</b> e<sup>x</sup> $<code>a_i * b_i</code>$");
    assertThat(page).contains("<ol>\n<li>First <i>item</i></li>");
    assertThat(page).contains(">a | b</td>");
  }

  @Test
  void entriesAndExamplesLinkAcrossDialects() throws IOException {
    assertThat(Files.readString(whole.resolve("hostile/index_.html")))
        .contains("href=\"../quant/types.html#quantuniform\"");
    assertThat(Files.readString(whole.resolve("scf/loops.html")))
        .contains("#arithcmpi\"><span class=\"name\">arith.cmpi</span></a>");
  }

  @Test
  void chaptersIndexEndsWithWhatItsOpsSupport() throws IOException {
    assertThat(Files.readString(whole.resolve("tosa/index.html")))
        .containsMatch("(?s)What the ops support</a></h2>.*<code>tosa.add</code>");
  }

  @Test
  void onlyItsOwnFilesAreReplacedOrRemoved() throws IOException {
    Call.of("site", "-o", folder, "func", "ub", "cf");
    Files.copy(folder.resolve("ub/ops.html"), folder.resolve("ub/copy.html"));
    assertThat(Call.of("site", "-o", folder, "func").err()).isEmpty();
    assertThat(Folders.files(folder.resolve("ub"))).containsExactly(folder.resolve("ub/copy.html"));
    assertThat(Files.exists(folder.resolve("cf"))).isFalse();

    Path mine = Files.writeString(folder.resolve("site.css"), "Mine.");
    List<Path> before = Folders.files(folder);
    Call call = Call.of("site", "-o", folder, "cf");
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("site.css was not written by opdef");
    assertThat(Files.readString(mine)).isEqualTo("Mine.");
    assertThat(Folders.files(folder)).isEqualTo(before);
  }

  @Test
  void entriesLinkToTheJavadocThatIsThere() throws IOException {
    Path javadoc = folder.resolve("the api");
    Path classes = Files.createDirectories(javadoc.resolve("dev.opdef.core/dev/opdef/core/func"));
    Files.createFile(classes.resolve("CallOp.html"));
    Path site = folder.resolve("site");
    assertThat(Call.of("site", "-o", site, "--javadoc", javadoc, "func").err())
        .contains("is no folder of Javadoc");

    Files.createFile(javadoc.resolve("index.html"));
    assertThat(Call.of("site", "-o", site, "--javadoc", javadoc, "func").err()).isEmpty();
    assertThat(
            all(LINK, Files.readString(site.resolve("func/ops.html"))).stream()
                .filter(link -> link.contains("api"))
                .distinct())
        .containsExactly("../../the%20api/dev.opdef.core/dev/opdef/core/func/CallOp.html");
  }

  @Test
  void wrongCallsAreRefused() {
    assertThat(Call.of("site").err()).contains("-o DIR");
    Call call = Call.of("site", "-o", folder, "tossa");
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("no dialect is named 'tossa'; did you mean 'tosa'?");
  }

  private static List<String> all(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(found -> found.group(1)).toList();
  }
}
