package dev.opdef.cli.batch;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.ir.location.Location;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * One {@code expected-error} comment, or one of its kin.
 *
 * @param comment where it is written
 * @param line the line that it is about; empty for {@code @unknown}
 * @param text what stands between the outer braces
 */
record Expectation(
    Location comment, Severity severity, OptionalLong line, String text, Pattern pattern) {
  private static final Pattern POSIX_CLASS = Pattern.compile("\\[:(\\w)(\\w+):]");

  /**
   * The pattern for a text in which only what stands in {@code {{...}}} is a regular expression.
   */
  static Pattern regularExpression(String text, Location comment) {
    StringBuilder pattern = new StringBuilder();
    int done = 0;
    for (int open = text.indexOf("{{"); open >= 0; open = text.indexOf("{{", done)) {
      int close = text.indexOf("}}", open + 2);
      if (close < 0) {
        throw malformed(comment, "found start of regex with no end '}}'");
      }
      pattern.append(Pattern.quote(text.substring(done, open)));
      pattern.append('(').append(withJavaClasses(text.substring(open + 2, close))).append(')');
      done = close + 2;
    }
    try {
      return Pattern.compile(pattern + Pattern.quote(text.substring(done)), Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw malformed(comment, "invalid regex: " + e.getDescription());
    }
  }

  /** Turns {@code [:digit:]} into {@code \p{Digit}}. */
  private static String withJavaClasses(String posix) {
    return POSIX_CLASS
        .matcher(posix)
        .replaceAll(name -> "\\\\p{" + name.group(1).toUpperCase(Locale.ROOT) + "$2}")
        .replace("\\p{Xdigit}", "\\p{XDigit}");
  }

  private static DiagnosticException malformed(Location comment, String message) {
    return new DiagnosticException(Diagnostic.error(comment, message));
  }

  Expectation about(long otherLine) {
    return new Expectation(comment, severity, OptionalLong.of(otherLine), text, pattern);
  }

  boolean matches(String message) {
    return pattern.matcher(message).find();
  }
}
