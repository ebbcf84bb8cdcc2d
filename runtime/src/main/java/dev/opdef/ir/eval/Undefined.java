package dev.opdef.ir.eval;

import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.type.Shape;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Thrown by a meaning that has no result for its operands, as for a division by zero. A run reports
 * it at the op. For a method on scalars, it adds the element's index and the values.
 */
public final class Undefined extends RuntimeException {
  private static final long serialVersionUID = 1;

  private Undefined(String reason) {
    super(reason, null, false, false);
  }

  /** Returns the answer to throw. The reason is a {@link String#format} pattern. */
  public static Undefined because(String reason, @Nullable Object... arguments) {
    return new Undefined(String.format(Locale.ROOT, reason, arguments));
  }

  /** Throws unless a condition holds. The reason is plain text, so the test costs nothing more. */
  public static void unless(boolean holds, String reason) {
    if (!holds) {
      throw new Undefined(reason);
    }
  }

  /**
   * Returns this answer with the element that it is about, by its row-major position in a shape.
   */
  public Undefined at(Shape shape, long position) {
    return shape.rank() == 0
        ? this
        : new Undefined(getMessage() + ", at element " + Descriptions.index(shape, position));
  }
}
