package dev.opdef.ir;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.text.op.FilePrinter;
import dev.opdef.ir.internal.text.op.Style;
import dev.opdef.ir.internal.text.print.DataLimits;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes ops as MLIR text. Options are immutable.
 *
 * <p>An op that is in no block is written as a file, with its aliases, its resources and a last
 * line break. Any other op is written alone, with the names that its values have when the nearest
 * isolated op, such as its function, is written alone.
 */
public final class PrintOptions {
  /** The custom syntax without locations, or the generic form if the op does not verify. */
  public static final PrintOptions DEFAULT = new PrintOptions(Style.DEFAULT, false);

  private final Style style;
  private final boolean verified;

  private PrintOptions(Style style, boolean verified) {
    this.style = style;
    this.verified = verified;
  }

  /** Returns these options, with the generic form or the custom syntax. */
  public PrintOptions withGeneric(boolean wanted) {
    return new PrintOptions(style.withGeneric(wanted), verified);
  }

  /** Returns these options, with or without locations. */
  public PrintOptions withDebugInfo(boolean wanted) {
    return new PrintOptions(style.withDebugInfo(wanted), verified);
  }

  /**
   * Returns these options, with or without writing even an op that is in no block alone: with each
   * alias spelled out, and with no resources and no last line break.
   */
  public PrintOptions withLocalScope(boolean wanted) {
    return new PrintOptions(style.withLocalScope(wanted), verified);
  }

  /**
   * Returns these options, writing {@code dense_resource<__elided__>} for dense data of more than
   * {@code count} elements, unless it is a splat, and for sparse data whose indices or values are
   * such. The text then lacks that data.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public PrintOptions withElementsElidedAbove(long count) {
    DataLimits old = style.limits();
    return with(new DataLimits(requireSize(count), old.mostListed(), old.longestResource()));
  }

  /**
   * Returns these options, leaving out each resource whose text, with its quotes, has more than
   * {@code length} characters. The text then lacks that data.
   *
   * @throws IllegalArgumentException if the length is negative
   */
  public PrintOptions withResourcesElidedAbove(long length) {
    DataLimits old = style.limits();
    return with(new DataLimits(old.mostShown(), old.mostListed(), requireSize(length)));
  }

  /**
   * Returns these options, writing dense numbers as hexadecimal bytes if there are more than {@code
   * count} and they are no splat. The default is 100, and -1 lists them however many there are.
   */
  public PrintOptions withHexAbove(long count) {
    DataLimits old = style.limits();
    long mostListed = count == -1 ? Long.MAX_VALUE : count;
    return with(new DataLimits(old.mostShown(), mostListed, old.longestResource()));
  }

  private PrintOptions with(DataLimits limits) {
    return new PrintOptions(style.withLimits(limits), verified);
  }

  private static long requireSize(long limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("the limit must not be negative, but is " + limit);
    }
    return limit;
  }

  /** Returns these options for IR that the caller has verified, which saves doing so again. */
  public PrintOptions assumingVerified() {
    return new PrintOptions(style, true);
  }

  /** Returns whether all ops are written in the generic form. */
  public boolean generic() {
    return style.generic();
  }

  /** Returns whether locations are written. */
  public boolean debugInfo() {
    return style.debugInfo();
  }

  /** Returns the text of an op. */
  public String text(Operation op) {
    return FilePrinter.text(op, style, verified);
  }

  /** Writes the text of an op in UTF-8. The stream needs no buffer, and is left open. */
  public void print(Operation op, OutputStream out) throws IOException {
    FilePrinter.print(op, style, verified, out);
  }

  /** Writes the text of an attribute likewise, with each alias spelled out. */
  public void print(Attribute attribute, OutputStream out) throws IOException {
    FilePrinter.print(attribute, style, out);
  }
}
