package dev.opdef.processor.format;

import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;

/**
 * The text of a format, and the annotation that holds it.
 *
 * @param ambiguous whether its author accepts that some of its text would be misread
 * @param typesAsDefined whether an operand's type may be left to the definition of its value
 */
public record FormatSource(String text, Place place, boolean ambiguous, boolean typesAsDefined) {
  /** Reports a mistake with the format's line and a caret, since javac marks only the string. */
  public void report(Reporter reporter, Mistake mistake, int offset, String message) {
    reporter.error(mistake, place, withCaret(offset, message));
  }

  /** As {@link #report}, for a flaw that still yields code. */
  public void warn(Reporter reporter, Mistake mistake, int offset, String message) {
    reporter.warning(mistake, place, withCaret(offset, message));
  }

  private String withCaret(int offset, String message) {
    int start = text.lastIndexOf('\n', offset - 1) + 1;
    int end = text.indexOf('\n', offset);
    String line = text.substring(start, end < 0 ? text.length() : end);
    return message + "\n  " + line + "\n  " + " ".repeat(offset - start) + "^";
  }

  /** Returns the offset just after the last element. */
  public int end() {
    return text.stripTrailing().length();
  }
}
