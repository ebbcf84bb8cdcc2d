package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.type.Type;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code : type} after a dialect's attribute. The attribute's parser may need it before the
 * body ends, and only a typed attribute has one, so it is read when it is first asked for.
 */
final class TypeAfterBody {
  private final TextParser parser;
  private final Lexer lexer;
  private final int outerLimit;
  private @Nullable Type type;
  private boolean known;
  private int end;

  /**
   * Takes where the attribute ends, the limit of the text around it, and any type that need not be
   * written.
   */
  TypeAfterBody(TextParser parser, int end, int outerLimit, @Nullable Type implied) {
    this.parser = parser;
    this.lexer = parser.lexer();
    this.end = end;
    this.outerLimit = outerLimit;
    this.type = implied;
    this.known = implied != null;
  }

  /** Returns the type, and leaves the lexer where it is. */
  Optional<Type> get() {
    if (!known) {
      known = true;
      int resume = lexer.previousEnd();
      int limit = lexer.limitTo(outerLimit);
      lexer.advanceTo(end);
      if (lexer.accept(':')) {
        type = parser.type();
        end = lexer.previousEnd();
      }
      lexer.limitTo(limit);
      lexer.advanceTo(resume);
    }
    return Optional.ofNullable(type);
  }

  /** Returns where the attribute ends, with its type if that has been read. */
  int end() {
    return end;
  }
}
