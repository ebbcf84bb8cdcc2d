package dev.opdef.cli.batch;

import dev.opdef.cli.io.Source;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.location.FileLocation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Holds the diagnostics of one input against its comments, for {@code --verify-diagnostics}. */
final class Expectations {
  private final String fileName;
  private final boolean allowsOthers;
  private final Consumer<Diagnostic> faults;
  private final Map<OptionalLong, List<Expectation>> byLine;
  private final Set<Expectation> unmet;
  private boolean hold = true;

  /**
   * Reads the comments.
   *
   * @param allowsOthers whether diagnostics that no comment announces are passed over
   * @param faults where mismatches are reported
   */
  Expectations(Source source, boolean allowsOthers, Consumer<Diagnostic> faults) {
    this.fileName = source.name();
    this.allowsOthers = allowsOthers;
    this.faults = faults;
    this.unmet = new LinkedHashSet<>(ExpectationReader.read(source, this::fail));
    this.byLine = unmet.stream().collect(Collectors.groupingBy(Expectation::line));
  }

  /** Takes a diagnostic and its notes. One comment may stand for several that are alike. */
  void check(Diagnostic diagnostic) {
    List<Expectation> matching =
        onLineOf(diagnostic).stream().filter(each -> each.matches(diagnostic.message())).toList();
    List<Expectation> met =
        matching.stream().filter(each -> each.severity() == diagnostic.severity()).toList();
    if (!met.isEmpty()) {
      met.stream().filter(unmet::contains).findFirst().ifPresent(unmet::remove);
    } else if (!allowsOthers) {
      fail(
          matching.isEmpty() ? unexpected(diagnostic) : wrongSeverity(diagnostic, matching.get(0)));
    }
    diagnostic.notes().forEach(this::check);
  }

  /** Reports what has not come, and returns whether all was as announced. */
  boolean finish() {
    for (Expectation missed : unmet) {
      String what = missed.severity() + " \"" + missed.text() + "\"";
      fail(Diagnostic.error(missed.comment(), "expected " + what + " was not produced"));
    }
    return hold;
  }

  private List<Expectation> onLineOf(Diagnostic diagnostic) {
    FileLocation place = diagnostic.fileLocation().orElse(null);
    if (place != null && !place.file().equals(fileName)) {
      return List.of();
    }
    OptionalLong line = place == null ? OptionalLong.empty() : OptionalLong.of(place.line());
    return byLine.getOrDefault(line, List.of());
  }

  private static Diagnostic unexpected(Diagnostic diagnostic) {
    return Diagnostic.error(
        diagnostic.location(), "unexpected " + diagnostic.severity() + ": " + diagnostic.message());
  }

  private static Diagnostic wrongSeverity(Diagnostic diagnostic, Expectation expectation) {
    return Diagnostic.error(
        expectation.comment(),
        "'"
            + diagnostic.severity()
            + "' diagnostic emitted when expecting a '"
            + expectation.severity()
            + "'");
  }

  private void fail(Diagnostic fault) {
    hold = false;
    faults.accept(fault);
  }
}
