package dev.opdef.processor.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A piece of generated Java.
 *
 * @param bare the text with each literal and comment blotted out, so that a search finds only code
 */
record Code(String text, String bare) {
  static final char BLOT = '~';

  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'|/\\*.*?\\*/|(?<=//)[^\\n]+",
          Pattern.DOTALL);

  static Code of(String text) {
    char[] bare = text.toCharArray();
    Matcher found = LITERAL_OR_COMMENT.matcher(text);
    while (found.find()) {
      for (int i = found.start(); i < found.end(); i++) {
        bare[i] = bare[i] == '\n' ? '\n' : BLOT;
      }
    }
    return new Code(text, new String(bare));
  }

  int length() {
    return text.length();
  }

  Code part(int from, int to) {
    return new Code(text.substring(from, to), bare.substring(from, to));
  }

  List<Code> lines() {
    List<Code> lines = new ArrayList<>();
    for (int from = 0, to; (to = text.indexOf('\n', from)) >= 0; from = to + 1) {
      lines.add(part(from, to));
    }
    return lines;
  }

  /** Returns where any of {@code marks} starts outside all brackets, in order. */
  List<Integer> find(List<String> marks) {
    if (marks.stream().noneMatch(bare::contains)) {
      return List.of();
    }
    List<Integer> found = new ArrayList<>();
    int depth = 0;
    for (int i = 0; i < bare.length(); i++) {
      depth -= depth > 0 && closes(i) ? 1 : 0;
      if (depth == 0 && startsAny(marks, i)) {
        found.add(i);
      }
      depth += opens(i) ? 1 : 0;
    }
    return found;
  }

  /** Returns the pieces between the places that {@link #find} gives, each without outer spaces. */
  List<Code> cut(List<String> marks, int offset) {
    List<Code> pieces = new ArrayList<>();
    int from = 0;
    for (int place : find(marks)) {
      pieces.add(part(from, place + offset).strip());
      from = place + offset;
    }
    pieces.add(part(from, length()).strip());
    return pieces;
  }

  Code strip() {
    int from = length() - bare.stripLeading().length();
    return part(from, Math.max(from, bare.stripTrailing().length()));
  }

  private boolean startsAny(List<String> marks, int position) {
    for (String mark : marks) {
      if (bare.startsWith(mark, position)) {
        return true;
      }
    }
    return false;
  }

  // An operator has a space on each side, and the brackets of type arguments have none within.
  private boolean opens(int position) {
    return switch (bare.charAt(position)) {
      case '(', '{' -> true;
      case '<' -> !startsAny(List.of("< ", "<= ", "<< "), position);
      default -> false;
    };
  }

  private boolean closes(int position) {
    return switch (bare.charAt(position)) {
      case ')', '}' -> true;
      case '>' -> !startsAny(List.of(" >", "->"), position - 1);
      default -> false;
    };
  }
}
