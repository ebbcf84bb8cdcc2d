package dev.opdef.processor.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Breaks the statements of generated code into lines in the manner of google-java-format, which
 * itself needs javac's internals. JavaPoet breaks wherever a line is full; here the outermost
 * construct breaks first, and each level of nesting is indented. Only white space changes.
 */
final class Layout {
  private static final int WIDTH = 100;
  private static final int STEP = 4;

  /** What a line breaks before, the loosest first. */
  private static final List<List<String>> OPERATORS =
      List.of(
          List.of(" extends ", " implements "),
          List.of(" ? ", " : "),
          List.of(" || "),
          List.of(" && "),
          List.of(" + "));

  private static final Pattern NAME_OR_NUMBER = Pattern.compile("[-\\w.$]+,?");

  private static final Pattern NAMED_VALUE = Pattern.compile(Code.BLOT + "+ [^ (]+");

  private final StringBuilder out = new StringBuilder();
  private int lineStart;

  private Layout() {}

  /** Returns the text of a whole file, laid out. */
  static String of(Code file) {
    Layout layout = new Layout();
    List<Code> statement = new ArrayList<>();
    int depth = 0;
    for (Code line : file.lines()) {
      statement.add(line);
      depth += count(line, '(') - count(line, ')');
      if (depth == 0 && isWhole(statement)) {
        layout.statement(statement);
        statement.clear();
      }
    }
    statement.forEach(layout::copy);
    return layout.out.toString();
  }

  private static int count(Code line, char wanted) {
    int count = 0;
    for (int i = 0; i < line.length(); i++) {
      count += line.bare().charAt(i) == wanted ? 1 : 0;
    }
    return count;
  }

  private static boolean isWhole(List<Code> lines) {
    Code first = lines.get(0).strip();
    String last = lines.get(lines.size() - 1).bare();
    return isBlankOrComment(first)
        || mustEnd(first)
        || first.bare().startsWith("@")
        || last.endsWith(";")
        || last.endsWith("{")
        || last.endsWith("}");
  }

  private static boolean isBlankOrComment(Code line) {
    return count(line, Code.BLOT) == line.strip().length();
  }

  private void statement(List<Code> lines) {
    Code first = lines.get(0);
    if ((lines.size() == 1 && first.length() <= WIDTH)
        || isBlankOrComment(first)
        || lines.stream().anyMatch(Layout::mustEnd)) {
      lines.forEach(this::copy);
      return;
    }
    int indent = first.length() - first.bare().stripLeading().length();
    out.append(" ".repeat(indent));
    add(joined(lines), indent, 0);
    newLine(0);
  }

  /** Returns whether the line has a comment that would swallow what was joined to it. */
  private static boolean mustEnd(Code line) {
    return line.bare().contains("//");
  }

  private static Code joined(List<Code> lines) {
    StringBuilder text = new StringBuilder();
    for (Code line : lines) {
      String next = line.strip().text();
      boolean tight =
          text.isEmpty()
              || text.charAt(text.length() - 1) == '('
              || next.startsWith(".")
              || next.startsWith(")");
      text.append(tight ? "" : " ").append(next);
    }
    return Code.of(text.toString());
  }

  private void copy(Code line) {
    out.append(line.text());
    newLine(0);
  }

  private void newLine(int indent) {
    lineStart = out.append('\n').length();
    out.append(" ".repeat(indent));
  }

  private boolean fits(int length) {
    return out.length() - lineStart + length <= WIDTH;
  }

  /** Adds code to a line that is indented by {@code indent}; {@code after} more will follow it. */
  private void add(Code code, int indent, int after) {
    if (fits(code.length() + after)) {
      out.append(code.text());
      return;
    }
    List<Code> pieces = pieces(code);
    if (pieces.size() == 1) {
      addBracketed(code, indent, after);
      return;
    }
    add(pieces.get(0), indent + STEP, 0);
    addLines(pieces.subList(1, pieces.size()), indent + STEP, after);
  }

  /** Cuts after an assignment, or else before the loosest operators, or else between calls. */
  private static List<Code> pieces(Code code) {
    if (NAMED_VALUE.matcher(code.bare()).matches()) {
      return code.cut(List.of(" "), 0);
    }
    List<Code> pieces = code.cut(List.of(" = ", " -> "), " ->".length());
    if (pieces.size() > 1 && pieces.get(1).bare().startsWith("{")) {
      return List.of(code);
    }
    for (List<String> operators : OPERATORS) {
      pieces = pieces.size() > 1 ? pieces : code.cut(operators, 0);
    }
    return pieces.size() > 1 ? pieces : code.cut(List.of(")."), 1);
  }

  private void addLines(List<Code> pieces, int indent, int after) {
    for (int i = 0; i < pieces.size(); i++) {
      newLine(indent);
      add(pieces.get(i), indent, i == pieces.size() - 1 ? after : 0);
    }
  }

  /** Breaks within the last pair of brackets, if that holds anything. */
  private void addBracketed(Code code, int indent, int after) {
    int close = last(code.find(List.of(")", "}")));
    int open = last(code.part(0, close + 1).find(List.of("(", "{")));
    if (open < 0 || close == open + 1) {
      out.append(code.text());
      return;
    }
    Code inner = code.part(open + 1, close);
    String tail = code.text().substring(close);
    out.append(code.text(), 0, open + 1);
    if (code.bare().charAt(open) == '{') {
      addList(inner, indent + STEP / 2, 0);
      newLine(indent);
    } else if (open > 0 && " !(".indexOf(code.bare().charAt(open - 1)) < 0) {
      addList(inner, indent + STEP, tail.length() + after);
    } else {
      add(inner, indent, tail.length() + after);
    }
    out.append(tail);
  }

  private static int last(List<Integer> places) {
    return places.isEmpty() ? -1 : places.get(places.size() - 1);
  }

  /** Puts the items on one new line, or each on its own; mere names fill their lines. */
  private void addList(Code list, int indent, int after) {
    List<Code> items = list.cut(List.of(","), 1);
    if (indent + list.length() + after <= WIDTH) {
      addLines(List.of(list), indent, after);
    } else if (items.stream().allMatch(item -> NAME_OR_NUMBER.matcher(item.bare()).matches())) {
      fill(items, indent, after);
    } else {
      addLines(items, indent, after);
    }
  }

  private void fill(List<Code> items, int indent, int after) {
    for (int i = 0; i < items.size(); i++) {
      if (i > 0 && fits(1 + items.get(i).length() + (i == items.size() - 1 ? after : 0))) {
        out.append(' ');
      } else {
        newLine(indent);
      }
      out.append(items.get(i).text());
    }
  }
}
