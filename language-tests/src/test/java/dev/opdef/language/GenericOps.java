package dev.opdef.language;

import dev.opdef.language.RandomFormat.Member;
import dev.opdef.language.Sort.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes ops of a {@link RandomFormat} in the generic form, before all that can follow an op. */
final class GenericOps {
  private static final String AMONG_OPS =
      """
      "demo.scope"() ({
      OP%r = "other.result"() : () -> i1
      OP"other.op"() : () -> ()
      OP"demo.to"() : () -> ()
      OPOP}) : () -> ()
      """;

  private static final String AMONG_BLOCKS =
      """
      "demo.scope"() ({
      OP^second:
      OP^third:
      OP}) : () -> ()
      """;

  private static final Pattern GROUP = Pattern.compile("\\((.*?)\\)");
  private static final Pattern OPERAND = Pattern.compile("%\\w+");

  private GenericOps() {}

  /** Returns a module with up to {@code limit} combinations of the members' values. */
  static String module(String name, RandomFormat format, int limit) {
    StringBuilder text =
        new StringBuilder(
            String.format(
                "%s = \"other.values\"() : () -> (%s)\n",
                String.join(", ", Sort.VALUE_TYPES.keySet()),
                String.join(", ", Sort.VALUE_TYPES.values())));
    int count = 0;
    for (Map<Member, String> values : format.combinations(limit)) {
      String op = op(name, values, count++ % 2 == 0 ? "" : "{extra}");
      text.append((format.branches() ? AMONG_BLOCKS : AMONG_OPS).replace("OP", op));
    }
    return text.toString();
  }

  private static String op(String name, Map<Member, String> values, String extra) {
    List<String> operands = elements(values, Role.OPERAND);
    List<String> properties = new ArrayList<>();
    List<String> regions = new ArrayList<>();
    values.forEach(
        (member, value) -> {
          Sort sort = member.sort();
          if (sort.role() == Role.REGION && !(value.isEmpty() && sort.isLastOfItsRole())) {
            regions.add(value.isEmpty() ? "{}" : value);
          } else if (sort.role() == Role.ATTRIBUTE && !value.isEmpty()) {
            properties.add(member.name() + " = " + value);
          } else if (sort.isGrouped()) {
            properties.add(member.name() + "_segments = " + groupSizes(value));
          }
        });
    sizes(values, Role.OPERAND)
        .ifPresent(sizes -> properties.add("operandSegmentSizes = " + sizes));
    sizes(values, Role.RESULT).ifPresent(sizes -> properties.add("resultSegmentSizes = " + sizes));
    return String.format(
        "\"%s\"(%s)%s <{%s}> %s %s : (%s) -> (%s)\n",
        name,
        String.join(", ", operands),
        unlessEmpty("[", elements(values, Role.SUCCESSOR), "]"),
        String.join(", ", properties),
        unlessEmpty("(", regions, ")"),
        extra,
        operands.stream().map(Sort.VALUE_TYPES::get).collect(Collectors.joining(", ")),
        String.join(", ", elements(values, Role.RESULT)));
  }

  private static Optional<String> sizes(Map<Member, String> values, Role role) {
    List<Member> members = members(values, role);
    if (members.stream().filter(member -> member.sort().mayBeAbsent()).count() < 2) {
      return Optional.empty();
    }
    return Optional.of(
        members.stream()
            .map(member -> String.valueOf(split(values.get(member)).size()))
            .collect(Collectors.joining(", ", "array<i32: ", ">")));
  }

  private static List<String> elements(Map<Member, String> values, Role role) {
    return members(values, role).stream()
        .flatMap(member -> split(values.get(member)).stream())
        .toList();
  }

  private static List<Member> members(Map<Member, String> values, Role role) {
    return values.keySet().stream().filter(member -> member.sort().role() == role).toList();
  }

  private static List<String> split(String value) {
    if (value.startsWith("(%") || value.matches("\\(\\)(, .*)?")) {
      return OPERAND.matcher(value).results().map(MatchResult::group).toList();
    }
    return value.isEmpty() ? List.of() : List.of(value.split(", "));
  }

  private static String groupSizes(String groups) {
    List<String> sizes =
        GROUP
            .matcher(groups)
            .results()
            .map(group -> String.valueOf(split(group.group(1)).size()))
            .toList();
    return "array<i32" + unlessEmpty(": ", sizes, "") + ">";
  }

  private static String unlessEmpty(String open, List<String> elements, String close) {
    return elements.isEmpty() ? "" : open + String.join(", ", elements) + close;
  }
}
