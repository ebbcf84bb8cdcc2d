package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The meanings beside what MLIR compiles, on extremes and on seeded random values. */
@Tag("native")
class MlirRunnerTest {
  private static final List<String> INTEGERS = List.of("i1", "i8", "i19", "i32", "i64");
  private static final List<String> FLOATS = List.of("f32", "f64");
  private static final int RANDOM_ROWS = 60;

  /** How far the C library may be from the true value of a function, and we from it. */
  private static final int LIBRARY_ULPS = 4;

  private final Comparison comparison = new Comparison();
  private final Random random = new Random(1);
  private int functions;

  @Test
  void integers() throws Exception {
    for (String type : INTEGERS) {
      for (String op :
          words(
              "addi subi muli andi ori xori maxsi maxui minsi minui shli shrsi shrui divsi divui ceildivsi ceildivui floordivsi remui")) {
        exact("%r = arith." + op + " %a, %b : T", type, type);
      }
      for (String op : words("absi ctlz cttz ctpop")) {
        exact("%r = math." + op + " %a : T", type, type);
      }
      for (String op : words("mulsi_extended mului_extended")) {
        exact("%low, %r = arith." + op + " %a, %b : T", type, type);
      }
      for (String predicate : words("eq ne slt sle sgt sge ult ule ugt uge")) {
        exact("%r = arith.cmpi " + predicate + ", %a, %b : T", type, "i1");
      }
      exact("%sum, %r = arith.addui_extended %a, %b : T, i1", type, "i1");
      // The processor traps on the remainder of the lowest value by -1, which the quotient rules
      // out.
      exact("%q = arith.divsi %a, %b : T\n%r = arith.remsi %a, %b : T", type, type);
      exact("%p = arith.cmpi slt, %a, %b : T\n%r = arith.select %p, %b, %c : T", type, type);
    }
    exact("%r = math.ipowi %a, %b : T", "i8", "i8");
    exact("%r = math.ipowi %a, %b : T", "i64", "i64");
    assertThat(comparison.differences()).isEmpty();
  }

  @Test
  void floats() throws Exception {
    for (String type : FLOATS) {
      for (String op :
          words(
              "arith.addf arith.subf arith.mulf arith.divf arith.remf arith.maximumf arith.minimumf math.copysign")) {
        exact("%r = " + op + " %a, %b : T", type, type);
      }
      for (String op :
          words(
              "arith.negf math.absf math.ceil math.floor math.trunc math.round math.roundeven math.sqrt")) {
        exact("%r = " + op + " %a : T", type, type);
      }
      // MLIR has no lowering of isinf and isnormal.
      for (String op : words("isfinite isnan")) {
        exact("%r = math." + op + " %a : T", type, "i1");
      }
      for (String predicate :
          words("false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true")) {
        exact("%r = arith.cmpf " + predicate + ", %a, %b : T", type, "i1");
      }
      // Either zero may be picked, and adding one hides which.
      for (String op : words("maxnumf minnumf")) {
        exact(
            "%z = arith.constant 0.0 : T\n%m = arith."
                + op
                + " %a, %b : T\n%r = arith.addf %m, %z : T",
            type,
            type);
      }
      exact("%r = math.fma %a, %b, %c : T", type, type);
      add("%r = math.rsqrt %a : T", type, type, LIBRARY_ULPS);
      add("%r = math.powf %a, %b : T", type, type, LIBRARY_ULPS);
      add("%r = math.atan2 %a, %b : T", type, type, LIBRARY_ULPS);
      add("%s, %r = math.sincos %a : T", type, type, LIBRARY_ULPS);
      add("%n = arith.constant 5 : i32\n%r = math.fpowi %a, %n : T, i32", type, type, LIBRARY_ULPS);
    }
    // --arith-expand would mix up the two zeros in maximumf and minimumf.
    assertThat(comparison.differences("--convert-math-to-llvm")).isEmpty();
  }

  @Test
  void functionsOfTheCLibrary() throws Exception {
    for (String type : FLOATS) {
      for (String op :
          words(
              "acos acosh asin asinh atan atanh cbrt cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 sin sinh tan tanh")) {
        add("%r = math." + op + " %a : T", type, type, LIBRARY_ULPS);
      }
    }
    assertThat(comparison.differences("--convert-math-to-libm")).isEmpty();
  }

  @Test
  void casts() throws Exception {
    for (String integer : INTEGERS) {
      for (String real : FLOATS) {
        cast("sitofp", integer, real);
        cast("uitofp", integer, real);
        cast("fptosi", real, integer);
        cast("fptoui", real, integer);
      }
      for (String wider : INTEGERS.subList(INTEGERS.indexOf(integer) + 1, INTEGERS.size())) {
        cast("extsi", integer, wider);
        cast("extui", integer, wider);
        cast("trunci", wider, integer);
      }
      for (String op : words("index_cast index_castui")) {
        exact(
            "%i = arith." + op + " %a : T to index\n%r = arith." + op + " %i : index to i32",
            integer,
            "i32");
      }
    }
    cast("extf", "f32", "f64");
    cast("extf", "bf16", "f32");
    cast("truncf", "f64", "f32");
    cast("truncf", "f32", "bf16");
    assertThat(comparison.differences()).isEmpty();
  }

  @Test
  void controlFlowTensorsAndBuffers() throws Exception {
    List<List<Long>> rows =
        Stream.generate(() -> random.longs(3, -1, 7).boxed().toList()).limit(200).toList();
    Samples.chunks("programs.mlir")
        .forEach(text -> comparison.add(text, rows, (ours, theirs) -> ours == theirs));
    assertThat(comparison.differences()).isEmpty();
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  private void cast(String op, String from, String to) {
    exact("%r = arith." + op + " %a : T to " + to, from, to);
  }

  private void exact(String body, String from, String to) {
    add(body, from, to, 0);
  }

  /** Adds ops that make {@code %r} of {@code %a}, {@code %b} and {@code %c}, whose type is T. */
  private void add(String body, String from, String to, int ulps) {
    Type operand = typeOf(from);
    Type result = typeOf(to);
    StringBuilder text =
        new StringBuilder(
            "func.func @f" + functions++ + "(%a.in: i64, %b.in: i64, %c.in: i64) -> i64 {\n");
    String bits = "i" + Scalars.width(operand);
    for (String name : List.of("%a", "%b", "%c")) {
      text.append(conversion(name + ".bits", "trunci", name + ".in", "i64", bits));
      text.append(conversion(name, "bitcast", name + ".bits", bits, from));
    }
    String resultBits = "i" + Scalars.width(result);
    text.append(body.replace("T", from)).append('\n');
    text.append(conversion("%r.bits", "bitcast", "%r", to, resultBits));
    text.append(conversion("%r.out", "extui", "%r.bits", resultBits, "i64"));
    comparison.add(
        text + "return %r.out : i64\n}",
        rowsOf(operand),
        (ours, theirs) -> agree(ours, theirs, result, ulps));
  }

  private static String conversion(String result, String op, String value, String from, String to) {
    return "%s = arith.%s %s : %s to %s\n"
        .formatted(result, from.equals(to) ? "bitcast" : op, value, from, to);
  }

  private static Type typeOf(String name) {
    return name.startsWith("i")
        ? IntegerType.signless(Integer.parseInt(name.substring(1)))
        : FloatType.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static boolean agree(long ours, long theirs, Type type, int ulps) {
    if (type instanceof FloatType real && Double.isNaN(Scalars.fromBits(ours, real))) {
      return Double.isNaN(Scalars.fromBits(theirs, real));
    }
    return (ours < 0) == (theirs < 0) && Math.abs(ours - theirs) <= ulps;
  }

  private List<List<Long>> rowsOf(Type type) {
    long[] extremes = extremesOf(type);
    List<List<Long>> rows = new ArrayList<>();
    for (long a : extremes) {
      for (long b : extremes) {
        rows.add(List.of(a, b, extremes[random.nextInt(extremes.length)]));
      }
    }
    for (int i = 0; i < RANDOM_ROWS; i++) {
      rows.add(List.of(draw(type), draw(type), draw(type)));
    }
    return rows;
  }

  private static long[] extremesOf(Type type) {
    int width = Scalars.width(type);
    if (!(type instanceof FloatType real)) {
      return new long[] {
        0, 1, -1, 2, -7, width - 1, width, Scalars.minSigned(width), Scalars.maxSigned(width)
      };
    }
    long greatest = Scalars.toBits(Double.POSITIVE_INFINITY, real) - 1;
    DoubleStream special =
        DoubleStream.of(
            0,
            -0.0,
            1,
            -1,
            0.5,
            -2.5,
            0x1p31,
            0x1p63,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            Double.NaN);
    return LongStream.concat(
            LongStream.of(1, greatest), special.mapToLong(value -> Scalars.toBits(value, real)))
        .toArray();
  }

  private long draw(Type type) {
    return type instanceof FloatType real
        ? Scalars.toBits(Math.scalb(random.nextGaussian(), random.nextInt(-6, 8)), real)
        : random.nextLong() >> random.nextInt(Long.SIZE);
  }
}
