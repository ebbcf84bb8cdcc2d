package dev.opdef.ir.internal.data;

import dev.opdef.ir.internal.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Data written with no type: {@code -3}, {@code nan}, {@code [[1, 2], [3, undefined]]}. */
sealed interface Literal permits Word, Literal.Row {
  /** Literals in brackets. */
  record Row(List<Literal> items) implements Literal {
    @Override
    public String toString() {
      return items.toString();
    }
  }

  /** Returns the literal that is the whole of a text, if it is one. */
  static Optional<Literal> parse(String text) {
    Deque<String> tokens = new ArrayDeque<>();
    Pattern.compile("[\\[\\],]|[^\\[\\],\\s]+")
        .matcher(text)
        .results()
        .forEach(token -> tokens.add(token.group()));
    return Optional.ofNullable(take(tokens, 0)).filter(whole -> tokens.isEmpty());
  }

  private static @Nullable Literal take(Deque<String> tokens, int depth) {
    String token = tokens.poll();
    if (!"[".equals(token) || depth == Limits.MAX_NESTING) {
      return token != null && Word.isOne(token) ? new Word(token) : null;
    }
    List<Literal> items = new ArrayList<>();
    while (!"]".equals(tokens.peek())) {
      Literal item = items.isEmpty() || ",".equals(tokens.poll()) ? take(tokens, depth + 1) : null;
      if (item == null) {
        return null;
      }
      items.add(item);
    }
    tokens.remove();
    return new Row(items);
  }
}
