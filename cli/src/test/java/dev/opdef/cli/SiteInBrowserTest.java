package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("native")
class SiteInBrowserTest {
  private static final int PHONE = 390;
  private static final int DESKTOP = 1400;
  private static final String FIRST_RESULT = "document.querySelector('#Results b').textContent";
  private static final String MARKED = "document.querySelector('[aria-current=location]').text";

  @TempDir static Path site;
  private static Browser browser;

  @BeforeAll
  static void start() throws Exception {
    Call call =
        Call.of("site", "-o", site, "tosa", "hostile", "--dialect-path", SiteCommandTest.HOSTILE);
    assertThat(call.status()).isEqualTo(0);
    browser = new Browser();
  }

  @AfterAll
  static void quit() throws Exception {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void keyboardFindsAnOpByItsJavaName() throws Exception {
    browser.open(site.resolve("hostile/index.html"), DESKTOP);
    browser.type("/Conv2DOp");
    assertThat(browser.evaluate(FIRST_RESULT)).isEqualTo("tosa.conv2d");
    browser.type(Browser.ENTER);
    assertThat(browser.evaluate("document.querySelector(':target h2').textContent"))
        .isEqualTo("tosa.conv2d");
    assertThat(browser.evaluate(MARKED)).isEqualTo("conv2d");
  }

  @Test
  void arrowsChooseAmongPasses() throws Exception {
    browser.open(site.resolve("index.html"), DESKTOP);
    browser.type("/tosa-narrow" + Browser.DOWN + Browser.ENTER);
    assertThat(browser.evaluate("location.href"))
        .endsWith("tosa/passes.html#--tosa-narrow-i64-to-i32");
  }

  @Test
  void resultsAreTextAndEscapeClosesThem() throws Exception {
    browser.open(site.resolve("hostile/enums.html"), DESKTOP);
    browser.type("/hostile");
    assertThat(browser.evaluate("Results.textContent")).contains("<img src=x onerror=alert(1)>");
    browser.type(Browser.ESCAPE);
    assertThat(browser.evaluate("Results.checkVisibility()")).isEqualTo("false");
  }

  @Test
  void sideBarOpensOnAPhoneAndThePageFits() throws Exception {
    browser.open(site.resolve("tosa/index.html"), PHONE);
    assertThat(browser.evaluate("Sidebar.checkVisibility()")).isEqualTo("false");
    browser.click("#Menu");
    browser.click("#Sidebar [href$='tensor-operators.html']");
    browser.click("#Menu");
    browser.click("#Sidebar [href='#tosamatmul']");
    assertThat(browser.evaluate("Sidebar.checkVisibility()")).isEqualTo("false");
    assertThat(browser.evaluate(MARKED)).isEqualTo("matmul");
    assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo("true");
  }
}
