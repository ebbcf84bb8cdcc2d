package dev.opdef.language;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes up the members and the format of one declaration, and the values that it can hold. */
final class RandomFormat {
  record Member(String name, Sort sort) {}

  /** Where an op's parser gets the types from. */
  private enum Typing {
    SPELLED,
    /** One result's type stands for all, which need only be compatible with it. */
    SHARED,
    /** The result's is inferred by a rule that it need not meet exactly. */
    INFERRED
  }

  private static final List<String> LITERALS =
      List.of(
          "to",
          "of",
          "with",
          "index",
          "x",
          "attributes",
          ",",
          ",",
          ":",
          ":",
          "=",
          "->",
          "-",
          "*",
          "?",
          "|",
          "",
          " ",
          "\\\\n");
  private static final List<String> BRACKETS = List.of("()", "[]", "<>", "{}");

  final List<Member> members = new ArrayList<>();
  final String format;
  private final Random random;
  private final boolean ofOp;
  private final Typing typing;
  private final List<String> types = new ArrayList<>();

  RandomFormat(Random random, boolean ofOp) {
    this.random = random;
    this.ofOp = ofOp;
    typing =
        ofOp && random.nextInt(4) == 0
            ? pick(List.of(Typing.SHARED, Typing.INFERRED))
            : Typing.SPELLED;
    List<String> parts = new ArrayList<>();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      parts.add(part());
    }
    if (typing == Typing.SHARED) {
      members.add(new Member("first", Sort.COMPATIBLE_OPERANDS.get(0)));
      parts.add(0, "$first");
      types.add(pick(List.of("type($first)", "type($last)")));
    }
    if (typing != Typing.SPELLED) {
      members.add(new Member("last", Sort.TENSOR_RESULT));
    }
    if (ofOp) {
      int at = random.nextInt(3) == 0 ? random.nextInt(parts.size() + 1) : parts.size();
      parts.add(
          at,
          pick(List.of("attr-dict", "attr-dict", "attr-dict-with-keyword", "prop-dict attr-dict")));
      types.forEach(type -> parts.add(literals() + type));
    }
    String text = String.join(" ", parts);
    format = ofOp || random.nextInt(4) == 0 ? text : "`<` " + text + " `>`";
  }

  String traits() {
    return "@GraphRegions @NoTerminator"
        + (typing == Typing.SHARED ? " @SameOperandsAndResultType" : "")
        + (branches() ? " @Terminator" : "");
  }

  boolean branches() {
    return members.stream().anyMatch(member -> member.sort().role() == Sort.Role.SUCCESSOR);
  }

  String declarations() {
    String inference =
        "@Infer(shapesOnly = true) default Type infer() { return TensorType.of(FloatType.F32, 4); }";
    return members.stream()
            .map(member -> member.sort().declaration() + " " + member.name() + "(); ")
            .collect(Collectors.joining())
        + (typing == Typing.INFERRED ? inference : "");
  }

  /** Returns every way to give each member one of its values, or some of them if they are many. */
  List<Map<Member, String>> combinations(int limit) {
    List<Map<Member, String>> all = new ArrayList<>(List.of(Map.of()));
    for (Member member : members) {
      List<Map<Member, String>> longer = new ArrayList<>();
      for (Map<Member, String> start : all) {
        for (String value : member.sort().values()) {
          longer.add(new LinkedHashMap<>(start));
          longer.get(longer.size() - 1).put(member, value);
        }
      }
      Collections.shuffle(longer, random);
      all = longer.subList(0, Math.min(limit, longer.size()));
    }
    return all;
  }

  private String part() {
    return switch (random.nextInt(8)) {
      case 0, 1 -> literals() + bracketed(variable(false, ""));
      case 2 -> variable(false, "") + " " + literals();
      case 3, 4 -> "(" + literals() + bracketed(variable(true, "^")) + ")?";
      case 5 ->
          "("
              + literals()
              + variable(true, "^")
              + " "
              + literals()
              + (random.nextBoolean()
                  ? variable(true, "")
                  : "(" + literals() + variable(true, "^") + ")?")
              + ")?";
      case 6 ->
          random.nextBoolean()
              ? "(" + literals() + variable(true, "^") + "):(`" + pick(LITERALS) + "`)?"
              : "(`" + pick(LITERALS) + "`):(" + literals() + variable(true, "^") + ")?";
      default ->
          ofOp ? oilist() : "struct(" + variable(false, "") + ", " + variable(false, "") + ")";
    };
  }

  private String oilist() {
    List<String> keywords = LITERALS.subList(0, 7);
    return String.format(
        "oilist(`%s` %s | `%s` %s)",
        pick(keywords),
        bracketed(variable(true, "")),
        pick(keywords),
        bracketed(variable(true, "")));
  }

  private String variable(boolean optional, String anchor) {
    Sort sort = pick(sorts().filter(each -> !optional || each.mayBeAbsent()).toList());
    String name = "m" + members.size();
    members.add(new Member(name, sort));
    if (sort.role() == Sort.Role.RESULT) {
      return "type($" + name + ")" + anchor;
    }
    if (sort.role() == Sort.Role.OPERAND
        && typing != Typing.SHARED
        && !sort.declaration().contains("@I32")) {
      if (random.nextBoolean()) {
        return "$" + name + anchor + " " + literals() + "type($" + name + ")";
      }
      types.add("type($" + name + ")");
    }
    boolean qualified =
        sort.role() == Sort.Role.ATTRIBUTE
            && random.nextInt(8) == 0
            && !sort.declaration().contains("@Property");
    return (qualified ? "qualified($" + name + ")" : "$" + name) + anchor;
  }

  /** Returns the sorts that the next member may have. */
  private Stream<Sort> sorts() {
    if (!ofOp) {
      return Sort.PARAMETERS.stream();
    }
    Set<Sort.Role> closed = EnumSet.noneOf(Sort.Role.class);
    members.stream()
        .map(Member::sort)
        .filter(Sort::isLastOfItsRole)
        .forEach(sort -> closed.add(sort.role()));
    if (typing != Typing.SPELLED) {
      closed.add(Sort.Role.RESULT);
    }
    if (typing == Typing.SHARED) {
      closed.add(Sort.Role.OPERAND);
    }
    return Stream.concat(
        Sort.OF_OPS.stream().filter(sort -> !closed.contains(sort.role())),
        typing == Typing.SHARED ? Sort.COMPATIBLE_OPERANDS.stream() : Stream.empty());
  }

  private String bracketed(String inner) {
    String pair = pick(BRACKETS);
    return random.nextInt(3) == 0
        ? "`" + pair.charAt(0) + "` " + inner + " `" + pair.charAt(1) + "`"
        : inner;
  }

  private String literals() {
    StringBuilder text = new StringBuilder();
    for (int left = pick(List.of(0, 1, 1, 1, 2)); left > 0; left--) {
      text.append('`').append(pick(LITERALS)).append("` ");
    }
    return text.toString();
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
