package dev.opdef.tools.internal.irdl;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of one op, type or attribute in IRDL, after comments on what it leaves unchecked. */
final class Definition {
  private static final Pattern NAME = Pattern.compile("[a-z](_?[a-z0-9])*_?");

  private final String head;
  private final Set<String> notes = new LinkedHashSet<>();
  private final List<String> values = new ArrayList<>();
  private final List<String> lists = new ArrayList<>();

  Definition(String kind, String name) {
    head = "irdl." + kind + " @" + name;
  }

  /** Returns whether IRDL takes a name: in lower case, with single underscores. */
  static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  /** Returns a member's name if IRDL takes it, and else one made of its position. */
  static String label(String name, String sort, int index) {
    return isName(name) ? name : sort + index;
  }

  /** Defines a new variable. All uses of one variable must match the same type. */
  String variable(Term term) {
    String operands =
        term.operands().stream().map(this::variable).collect(Collectors.joining(", ", "(", ")"));
    return value(term.text() + (term.operands().isEmpty() ? "" : operands));
  }

  String value(String op) {
    String name = "%" + values.size();
    values.add(name + " = " + op);
    return name;
  }

  void list(String op, String open, List<String> entries, String close) {
    if (!entries.isEmpty()) {
      lists.add("irdl." + op + open + String.join(", ", entries) + close);
    }
  }

  void unchecked(String rule) {
    notes.add("Not checked: " + rule);
  }

  void stricter(String rule) {
    notes.add("Stricter than declared: " + rule);
  }

  String text() {
    StringBuilder text = new StringBuilder();
    notes.forEach(note -> text.append("  // ").append(note.replaceAll("\\s+", " ")).append('\n'));
    text.append("  ").append(head).append(" {\n");
    Stream.concat(values.stream(), lists.stream())
        .forEach(line -> text.append("    ").append(line).append('\n'));
    return text.append("  }\n").toString();
  }
}
