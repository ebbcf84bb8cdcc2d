package dev.opdef.tools.internal.ods.source;

import java.util.ArrayList;
import java.util.List;

/** Breaks text into lines. */
final class Lines {
  static final int WIDTH = 100;

  private Lines() {}

  /** Fills lines with words, a blank between two. A word that is too long has its own line. */
  static List<String> fill(List<String> words, int width) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    for (String word : words) {
      if (!line.isEmpty() && line.length() + 1 + word.length() > width) {
        lines.add(line.toString());
        line.setLength(0);
      }
      line.append(line.isEmpty() ? "" : " ").append(word);
    }
    if (!line.isEmpty()) {
      lines.add(line.toString());
    }
    return lines;
  }
}
