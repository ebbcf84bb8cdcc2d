package dev.opdef.processor.read;

import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.PatternModel.OperandPath;
import dev.opdef.processor.model.PatternModel.Pick;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.read.OpShapes.OpShape;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows the paths of one pattern through the ops that it has bound so far. */
final class PathReader {
  private static final Pattern LAST_STEP =
      Pattern.compile("(?:(.+)\\.)?(\\w+)(?:\\[(\\*|-?\\d{1,9})])?");

  /** A path, with the member that it ends in. */
  record Followed(OperandPath path, ValueModel member) {}

  private final Map<String, OpShape> bound = new HashMap<>();

  PathReader(OpShape root) {
    bound.put("", root);
  }

  static int depthOf(String path) {
    return (int) path.chars().filter(each -> each == '.').count();
  }

  /** Lets later paths go through the op at the end of one, and returns whether none did before. */
  boolean bind(OperandPath path, OpShape op) {
    return bound.putIfAbsent(path.text(), op) == null;
  }

  Followed follow(String text, Place place) throws BadRewrite {
    Matcher step = LAST_STEP.matcher(text);
    if (!step.matches()) {
      throw new BadRewrite(
          place,
          "'"
              + text
              + "' is no path; write \"lhs\", \"lhs.input\", \"inputs[0]\" or \"inputs[*]\"");
    }
    String ownerPath = Objects.requireNonNullElse(step.group(1), "");
    OpShape owner = bound.get(ownerPath);
    if (owner == null) {
      throw new BadRewrite(
          place,
          String.format(
              "'%s' goes through an op that no parameter binds; add one with @From(\"%s\")",
              text, ownerPath));
    }
    ValueModel member = named(step.group(2), owner.operands(), "operand", owner, place);
    String index = step.group(3);
    if (member.isGrouped()) {
      throw new BadRewrite(
          place, "'" + member.name() + "' is in groups; read it in the rule's body");
    }
    if (index != null && member.arity() != Arity.VARIADIC) {
      throw new BadRewrite(place, "'" + member.name() + "' is no list, so it takes no index");
    }
    Pick pick = pick(member, index);
    OperandPath path =
        new OperandPath(
            text,
            ownerPath,
            member.accessor().method(),
            pick,
            pick == Pick.INDEXED ? Integer.parseInt(index) : 0,
            owner.mayCommute() && member.index() < 2 && pick != Pick.ALL && pick != Pick.ANY);
    return new Followed(path, member);
  }

  private static Pick pick(ValueModel member, @Nullable String index) {
    if (index != null) {
      return index.equals("*") ? Pick.ANY : Pick.INDEXED;
    }
    return switch (member.arity()) {
      case SINGLE -> Pick.SINGLE;
      case OPTIONAL -> Pick.OPTIONAL;
      case VARIADIC -> Pick.ALL;
    };
  }

  static ValueModel named(
      String name, List<ValueModel> members, String sort, OpShape owner, Place place)
      throws BadRewrite {
    List<String> names = members.stream().map(ValueModel::name).toList();
    if (!names.contains(name)) {
      throw new BadRewrite(
          place,
          owner.name() + " has no " + sort + " '" + name + "'" + Reporter.advice(name, names));
    }
    return members.get(names.indexOf(name));
  }
}
