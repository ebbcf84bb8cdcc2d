package dev.opdef.standard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Writes a function on two {@code i8}, from so few values that the patterns of rules often fit. */
@SuppressWarnings("AnnotateFormatMethod") // Its annotation is no dependency of ours.
final class RandomFunction {
  private static final List<String> BINARY =
      List.of("addi subi muli andi ori xori maxsi minsi maxui minui addi subi".split(" "));
  private static final List<String> PARTIAL =
      List.of("divsi divui remsi remui ceildivsi ceildivui floordivsi shli shrsi shrui".split(" "));
  private static final List<String> PREDICATES =
      List.of("eq ne slt sle sgt sge ult ule ugt uge".split(" "));
  private static final List<Integer> EDGES = List.of(0, 0, 1, 1, -1, 2, 3, 127, -128);
  private static final int MAX_DEPTH = 2;

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private int names;

  RandomFunction(Random random) {
    this.random = random;
  }

  static int number(Random random) {
    return random.nextInt(4) == 0
        ? (byte) random.nextInt()
        : EDGES.get(random.nextInt(EDGES.size()));
  }

  String text() {
    List<String> values = new ArrayList<>(List.of("%a", "%b"));
    line("func.func @f(%%a: i8, %%b: i8) -> (i8, i8) {");
    for (int i = 0; i < 3; i++) {
      grow(values, 0);
      String target = "^b" + names++;
      String argument = "%v" + names++;
      line("cf.cond_br %s, %s(%s : i8), %sx", condition(values), target, pick(values), target);
      line("%sx:", target);
      line("cf.br %s(%s : i8)", target, pick(values));
      line("%s(%s: i8):", target, argument);
      values.add(argument);
    }
    line("return %s, %s : i8, i8\n}", values.get(values.size() - 1), pick(values));
    return text.toString();
  }

  private void grow(List<String> values, int depth) {
    for (int count = random.nextInt(4); count > 0; count--) {
      values.add(next(values, depth));
    }
  }

  private String next(List<String> values, int depth) {
    return switch (random.nextInt(depth < MAX_DEPTH ? 12 : 10)) {
      case 0 -> define("arith.%s %s, %s : i8", any(PARTIAL), pick(values), pick(values));
      case 1 ->
          define("arith.select %s, %s, %s : i8", condition(values), pick(values), pick(values));
      case 2 -> define("arith.trunci %s : i16 to i8", widened(pick(values)));
      case 3 -> define("arith.ext%s %s : i1 to i8", sign(), condition(values));
      case 10 -> choice(values, depth);
      case 11 -> loop(values, depth);
      default -> {
        String op = any(BINARY);
        String first = define("arith.%s %s, %s : i8", op, pick(values), pick(values));
        yield define(
            "arith.%s %s, %s : i8", random.nextBoolean() ? op : any(BINARY), first, pick(values));
      }
    };
  }

  private String condition(List<String> values) {
    String left = pick(values);
    String right = pick(values);
    return switch (random.nextInt(4)) {
      case 0 -> define("arith.xori %s, %s : i1", condition(values), define("arith.constant true"));
      case 1 ->
          define("arith.cmpi %s, %s, %s : i16", any(PREDICATES), widened(left), widened(right));
      default -> define("arith.cmpi %s, %s, %s : i8", any(PREDICATES), left, right);
    };
  }

  private String choice(List<String> values, int depth) {
    String name = "%v" + names++;
    line("%s:2 = scf.if %s -> (i8, i8) {", name, condition(values));
    body(new ArrayList<>(values), depth);
    line("else {");
    body(new ArrayList<>(values), depth);
    return name + "#" + random.nextInt(2);
  }

  private String loop(List<String> values, int depth) {
    String name = "%v" + names++;
    String step = define("arith.constant %s : i8", any(List.of("50", "127")));
    line(
        "%1$s:2 = scf.for %2$s %1$si = %3$s to %4$s step %5$s iter_args(%1$sx = %6$s, %1$sy = %7$s) -> (i8, i8) : i8 {",
        name,
        random.nextBoolean() ? "unsigned" : "",
        pick(values),
        pick(values),
        step,
        pick(values),
        pick(values));
    List<String> inside = new ArrayList<>(values);
    Collections.addAll(inside, name + "i", name + "x", name + "y");
    body(inside, depth);
    return name + "#" + random.nextInt(2);
  }

  private void body(List<String> values, int depth) {
    grow(values, depth + 1);
    line("scf.yield %s, %s : i8, i8\n}", pick(values), pick(values));
  }

  private String widened(String value) {
    return define("arith.ext%s %s : i8 to i16", sign(), value);
  }

  private String sign() {
    return random.nextBoolean() ? "si" : "ui";
  }

  private String pick(List<String> values) {
    return random.nextInt(3) == 0
        ? define("arith.constant %s : i8", number(random))
        : any(values.subList(Math.max(0, values.size() - 3), values.size()));
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String define(String format, Object... arguments) {
    String name = "%v" + names++;
    line("%s = %s", name, format.formatted(arguments));
    return name;
  }

  private void line(String format, Object... arguments) {
    text.append(format.formatted(arguments)).append('\n');
  }
}
