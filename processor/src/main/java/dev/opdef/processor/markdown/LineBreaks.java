package dev.opdef.processor.markdown;

import java.util.StringJoiner;

/** Breaks a syntax into lines, outside brackets and between clauses where it can. */
final class LineBreaks {
  private static final int WIDTH = 88;
  private static final int SHORTEST_LINE = 24;
  private static final int COST_WITHIN_CLAUSE = 3;
  private static final String NEW_LINE = "\n    ";

  private LineBreaks() {}

  static String of(String syntax) {
    StringJoiner lines = new StringJoiner(NEW_LINE);
    syntax.lines().forEach(line -> add(line.strip().replaceAll(" +", " "), lines));
    return lines.toString();
  }

  private static void add(String text, StringJoiner lines) {
    int[] costs = costs(text);
    int start = 0;
    while (text.length() - start > WIDTH) {
      int best = start + SHORTEST_LINE;
      for (int at = best; at <= start + WIDTH; at++) {
        best = costs[at] <= costs[best] ? at : best;
      }
      best = text.indexOf(' ', best);
      if (best < 0) {
        break;
      }
      lines.add(text.substring(start, best));
      start = best + 1;
    }
    lines.add(text.substring(start));
  }

  /** Returns how bad a break would be at each character. */
  private static int[] costs(String text) {
    int[] costs = new int[text.length()];
    int depth = 0;
    for (int at = 0; at < text.length(); at++) {
      char each = text.charAt(at);
      if ("([{<".indexOf(each) >= 0) {
        depth++;
      } else if (")]}>".indexOf(each) >= 0 && !text.startsWith("->", at - 1)) {
        depth--;
      }
      costs[at] = each == ' ' ? 2 * depth + costBetweenWords(text, at, depth) : Integer.MAX_VALUE;
    }
    return costs;
  }

  private static int costBetweenWords(String text, int space, int depth) {
    char before = text.charAt(space - 1);
    char after = text.charAt(space + 1);
    if (before == '=' || before == ':' || after == '.' || after == '=') {
      return 2 * COST_WITHIN_CLAUSE;
    } else if ("[{|".indexOf(after) >= 0 || (after == ':' && depth == 0)) {
      return 0;
    }
    return before == ',' || after == '-' ? 1 : COST_WITHIN_CLAUSE + 1;
  }
}
