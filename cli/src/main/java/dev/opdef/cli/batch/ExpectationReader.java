package dev.opdef.cli.batch;

import dev.opdef.cli.io.Source;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.ir.location.Location;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the {@code expected-...} comments of an input. */
final class ExpectationReader {
  private static final byte[] KEYWORD = "expected-".getBytes(StandardCharsets.UTF_8);
  private static final Pattern COMMENT =
      Pattern.compile(
          "expected-(?<severity>error|warning|remark|note)(?<regex>-re)? *"
              + "(?:@(?<place>[+-][0-9]{1,18}|above|below|unknown))? *\\{\\{(?<text>.*)}}\\s*$",
          Pattern.UNIX_LINES);

  private final Source source;
  private final Consumer<Diagnostic> faults;
  private final List<Expectation> found = new ArrayList<>();
  private final List<Expectation> aboutNextLine = new ArrayList<>();

  /** The last line that was no such comment, which is what {@code @above} means. */
  private int lastPlainLine = -1;

  private ExpectationReader(Source source, Consumer<Diagnostic> faults) {
    this.source = source;
    this.faults = faults;
  }

  /** Returns the expectations in the order written, and reports those that are malformed. */
  static List<Expectation> read(Source source, Consumer<Diagnostic> faults) {
    return new ExpectationReader(source, faults).readLines();
  }

  private List<Expectation> readLines() {
    byte[] bytes = source.bytes();
    int keyword = source.indexOf(KEYWORD, 0);
    int line = 1;
    for (int start = 0; start <= bytes.length; line++) {
      int end = start;
      while (end < bytes.length && bytes[end] != '\n') {
        end++;
      }
      if (keyword >= 0 && keyword < end) {
        // As a string of MLIR, which keeps the bytes that are not UTF-8.
        readComment(line, StringAttribute.of(Arrays.copyOfRange(bytes, start, end)).value());
        keyword = source.indexOf(KEYWORD, end);
      } else {
        readPlain(line);
      }
      start = end + 1;
    }
    readPlain(line);
    return found;
  }

  private void readPlain(int line) {
    aboutNextLine.forEach(expectation -> found.add(expectation.about(line)));
    aboutNextLine.clear();
    lastPlainLine = line;
  }

  private void readComment(int line, String text) {
    Matcher comment = COMMENT.matcher(text);
    if (!comment.find()) {
      readPlain(line);
      return;
    }
    int column = StringAttribute.of(text.substring(0, comment.start())).bytes().length + 1;
    Expectation expectation;
    try {
      expectation = unplaced(comment, Location.file(source.name(), line, column));
    } catch (DiagnosticException e) {
      e.diagnostics().forEach(faults);
      return;
    }
    String place = Objects.requireNonNullElse(comment.group("place"), "+0");
    switch (place) {
      case "unknown" -> found.add(expectation);
      case "above" -> found.add(expectation.about(lastPlainLine));
      case "below" -> aboutNextLine.add(expectation);
      default -> found.add(expectation.about(line + Long.parseLong(place)));
    }
  }

  private static Expectation unplaced(Matcher comment, Location location) {
    Severity severity = Severity.valueOf(comment.group("severity").toUpperCase(Locale.ROOT));
    String text = comment.group("text");
    Pattern pattern =
        comment.group("regex") == null
            ? Pattern.compile(text, Pattern.LITERAL)
            : Expectation.regularExpression(text, location);
    return new Expectation(location, severity, OptionalLong.empty(), text, pattern);
  }
}
