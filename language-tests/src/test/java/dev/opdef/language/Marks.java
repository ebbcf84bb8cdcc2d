package dev.opdef.language;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Holds a dialect's diagnostics to the marks in its source. A line that starts with {@code //!}
 * gives the tag and some text of an error on the next line of code, and one with {@code //?} of a
 * warning.
 */
final class Marks {
  private static final Pattern MARK = Pattern.compile("//([!?]) (\\w+) (.*)");

  private record Expected(Diagnostic.Kind kind, long line, String tag, String text) {
    boolean matches(Diagnostic<?> found) {
      String message = found.getMessage(Locale.ROOT);
      return found.getKind() == kind
          && found.getLineNumber() == line
          && message.startsWith("[Opdef" + tag + "] ")
          && message.contains(text);
    }
  }

  private Marks() {}

  /** Compiles the body of a dialect, and asserts that just what is marked is reported. */
  static void assertMet(String source) {
    List<Diagnostic<? extends JavaFileObject>> found =
        new ArrayList<>(
            Sources.compiler()
                .withOptions("-Xmaxerrs", "1000", "-Xmaxwarns", "1000")
                .compile(Sources.dialect(source))
                .diagnostics());
    List<Object> wrong = new ArrayList<>();
    for (Expected expected : marksIn(source)) {
      found.stream()
          .filter(expected::matches)
          .findFirst()
          .ifPresentOrElse(found::remove, () -> wrong.add(expected));
    }
    wrong.addAll(found);
    assertWithMessage("missing or unexpected").that(wrong).isEmpty();
  }

  private static List<Expected> marksIn(String source) {
    List<String> lines = source.lines().map(String::strip).toList();
    List<Expected> expected = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      if (mark.matches()) {
        long marks = lines.stream().skip(i).takeWhile(MARK.asMatchPredicate()).count();
        Diagnostic.Kind kind =
            mark.group(1).equals("!") ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
        expected.add(new Expected(kind, i + marks + 1, mark.group(2), mark.group(3)));
      }
    }
    return expected;
  }
}
