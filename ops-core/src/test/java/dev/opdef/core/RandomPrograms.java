package dev.opdef.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes random text with functions, regions, branches, locations and aliases. Some is invalid. */
final class RandomPrograms {
  private static final List<String> TYPES =
      List.of(
          "i1",
          "f32",
          "() -> ()",
          "memref<2xf32, affine_map<(d0) -> (d0 + 1)>>",
          "memref<2xf32, affine_map<(d0) -> (d0 * 2)>>");
  private static final List<String> ATTRIBUTES =
      List.of(
          "unit",
          "1",
          "affine_map<() -> (3)>",
          "[affine_map<() -> (4)>]",
          "affine_set<(d0) : (d0 >= 0)>",
          "loc(\"attribute\")");
  private static final List<String> LOCATIONS =
      List.of(
          "unknown",
          "\"a\"",
          "\"b\"(\"f\":1:2)",
          "fused[\"a\", \"c\"]",
          "callsite(\"a\" at \"f\":1:2)");

  private record Named(String name, String type) {}

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private final List<Named> values = new ArrayList<>();
  private int names;

  private RandomPrograms(long seed) {
    random = new Random(seed);
  }

  static String of(long seed) {
    RandomPrograms program = new RandomPrograms(seed);
    program.text.append("func.func private @callee()\n");
    program.topLevel(0);
    return program.text.toString();
  }

  private void topLevel(int depth) {
    for (int i = random.nextInt(4); i >= 0; i--) {
      int kind = random.nextInt(6);
      if (kind == 0 && depth < 2) {
        text.append("module {\nfunc.func private @callee()\n");
        isolated(() -> topLevel(depth + 1));
        text.append("}").append(location()).append('\n');
      } else if (kind == 1) {
        unregistered(depth);
      } else {
        isolated(this::function);
      }
    }
  }

  private void isolated(Runnable inside) {
    List<Named> outer = List.copyOf(values);
    if (!oneIn(20)) {
      values.clear();
    }
    inside.run();
    values.clear();
    values.addAll(outer);
  }

  private void function() {
    text.append("func.func @f").append(names++).append(arguments(true));
    text.append(oneIn(4) ? " attributes " + dictionary() : "");
    region(0, true);
    text.append(location()).append('\n');
  }

  private void region(int depth, boolean isFunction) {
    int outer = values.size();
    int blocks = oneIn(2) ? 1 : 1 + random.nextInt(5);
    text.append(" {\n");
    for (int block = 0; block < blocks; block++) {
      int before = values.size();
      if (block > 0 || (!isFunction && oneIn(2))) {
        text.append("^b").append(block).append(arguments(false)).append(":\n");
      }
      for (int i = random.nextInt(4); i > 0; i--) {
        operation(depth, isFunction);
      }
      terminator(blocks, isFunction);
      if (block > 0 && !oneIn(4)) {
        values.subList(before, values.size()).clear();
      }
    }
    text.append("}");
    values.subList(outer, values.size()).clear();
  }

  private void terminator(int blocks, boolean isFunction) {
    if (blocks > 1 && !oneIn(4)) {
      String targets = joined(1 + random.nextInt(3), () -> "^b" + (1 + random.nextInt(blocks - 1)));
      text.append("\"demo.branch\"()[").append(targets).append("] : () -> ()");
    } else {
      text.append(isFunction ? "return" : "\"demo.end\"() : () -> ()");
    }
    text.append(location()).append('\n');
  }

  private void operation(int depth, boolean inFunction) {
    if (inFunction && oneIn(3)) {
      Named function = new Named("%v" + names++, "() -> ()");
      text.append(function.name()).append(" = constant @callee : () -> ()\n");
      text.append("call_indirect ").append(function.name()).append("() : () -> ()\n");
      values.add(function);
    } else {
      unregistered(depth);
    }
  }

  private void unregistered(int depth) {
    List<Named> operands =
        Stream.generate(() -> pick(values))
            .limit(values.isEmpty() ? 0 : random.nextInt(3))
            .toList();
    List<String> types = Stream.generate(() -> pick(TYPES)).limit(random.nextInt(3)).toList();
    String name = oneIn(2) ? "%v" + names++ : "%" + names++;
    text.append(types.isEmpty() ? "" : name + ":" + types.size() + " = ");
    text.append("\"demo.op\"(").append(joined(operands, Named::name)).append(")");
    text.append(oneIn(6) ? " <" + dictionary() + ">" : "");
    int regions = depth < 2 && oneIn(4) ? 1 + random.nextInt(2) : 0;
    for (int i = 0; i < regions; i++) {
      text.append(i == 0 ? " (" : ",");
      region(depth + 1, false);
    }
    text.append(regions > 0 ? ") " : " ").append(oneIn(3) ? dictionary() : "");
    text.append(" : (").append(joined(operands, Named::type));
    text.append(") -> (").append(String.join(", ", types)).append(")");
    text.append(location()).append('\n');
    for (int i = 0; i < types.size(); i++) {
      values.add(new Named(name + "#" + i, types.get(i)));
    }
  }

  private String arguments(boolean withAttributes) {
    StringJoiner arguments = new StringJoiner(", ", "(", ")");
    for (int i = random.nextInt(3); i > 0; i--) {
      Named argument = new Named("%a" + names++, pick(TYPES));
      values.add(argument);
      String attributes = withAttributes && oneIn(4) ? " " + dictionary() : "";
      arguments.add(argument.name() + ": " + argument.type() + attributes + location());
    }
    return arguments.toString();
  }

  private String dictionary() {
    return "{demo.y = " + pick(ATTRIBUTES) + ", demo.x = " + pick(ATTRIBUTES) + "}";
  }

  private String location() {
    return oneIn(3) ? " loc(" + pick(LOCATIONS) + ")" : "";
  }

  private static String joined(int count, Supplier<String> element) {
    return Stream.generate(element).limit(count).collect(Collectors.joining(", "));
  }

  private static String joined(List<Named> values, Function<Named, String> part) {
    return values.stream().map(part).collect(Collectors.joining(", "));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private boolean oneIn(int count) {
    return random.nextInt(count) == 0;
  }
}
