package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.ExampleChecker;
import dev.opdef.core.Functions;
import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.ChangeListener;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.Watch;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.location.CallSiteLocation;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.Passes;
import dev.opdef.ir.pass.Pipeline;
import dev.opdef.ir.type.IndexType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each pass turns its sample into the text that MLIR makes of it. */
class PassesTest {
  private static final Context CONTEXT = Context.withInstalledDialects();

  static Stream<Arguments> samples() {
    return Stream.of(
        Arguments.of("cse", ""),
        Arguments.of("symbol-dce", ""),
        Arguments.of("reconcile-unrealized-casts", ""),
        Arguments.of("inline", "default-pipeline="),
        Arguments.of("convert-scf-to-cf", ""));
  }

  private static Operation parse(String text) {
    return CONTEXT.parse(text, ParseOptions.DEFAULT.withUnregistered(true));
  }

  private static List<Diagnostic> run(String pass, String options, Operation module) {
    Pipeline pipeline = Pipeline.EMPTY.then(Passes.installed().named(pass), options);
    return PassManager.DEFAULT.run(pipeline, module);
  }

  private static Operation after(String pass, String options, String text) {
    Operation module = parse(text);
    assertThat(run(pass, options, module)).isEmpty();
    return module;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void givesWhatIsOnFile(String pass, String options) {
    assertThat(after(pass, options, Samples.text("passes/" + pass + ".mlir")).toString().strip())
        .isEqualTo(Samples.text("passes/" + pass + ".after.mlir"));
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("samples")
  void mlirGivesTheSame(String pass, String options) throws IOException, InterruptedException {
    String input = Samples.text("passes/" + pass + ".mlir");
    String flag = options.isEmpty() ? "--" + pass : "--" + pass + "=" + options;
    assertThat(Mlir.opt(input, "--allow-unregistered-dialect", flag).text())
        .isEqualTo(Samples.text("passes/" + pass + ".after.mlir"));
  }

  private static String result(Operation module, String function, long argument) {
    Datum given = Datum.parse(Long.toString(argument), IndexType.INDEX, CONTEXT);
    return Evaluator.create().call(Functions.named(module, function), List.of(given)).toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"loops", "whiles", "region", "grid"})
  void branchesComputeWhatLoopsDid(String function) {
    String text = Samples.text("passes/convert-scf-to-cf.mlir");
    Operation before = parse(text);
    Operation after = after("convert-scf-to-cf", "", text);
    for (long n = 0; n < 8; n++) {
      assertThat(result(after, function, n)).isEqualTo(result(before, function, n));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', i8, 127, 100",
    "'', i8, 127, 2",
    "'', i8, 100, 28",
    "unsigned, i8, 255, 200",
    "unsigned, i8, 250, 7",
    "'', index, 9223372036854775807, 4611686018427387904"
  })
  void aCounterStopsBeforeItWraps(String sign, String type, String bound, String step) {
    String text =
        """
        func.func @f(%n: index) -> index {
          %to = arith.constant BOUND : TYPE
          %by = arith.constant STEP : TYPE
          %zero = arith.constant 0 : TYPE
          %r = scf.for SIGN %i = %zero to %to step %by iter_args(%sum = %n) -> index : TYPE {
            %next = arith.addi %sum, %n : index
            scf.yield %next : index
          }
          return %r : index
        }"""
            .replace("SIGN", sign)
            .replace("TYPE", type)
            .replace("BOUND", bound)
            .replace("STEP", step);
    assertThat(result(after("convert-scf-to-cf", "", text), "f", 1))
        .isEqualTo(result(parse(text), "f", 1));
  }

  @Test
  void aNarrowCounterStopsAtAnUnknownBound() {
    String text =
        """
        func.func @f(%n: index) -> i8 {
          %to = arith.index_cast %n : index to i8
          %from = arith.constant -128 : i8
          %by = arith.constant 100 : i8
          %r = scf.for %i = %from to %to step %by iter_args(%last = %from) -> i8 : i8 {
            scf.yield %i : i8
          }
          return %r : i8
        }""";
    Operation before = parse(text);
    Operation after = after("convert-scf-to-cf", "", text);
    for (long n = -128; n < 128; n++) {
      assertThat(result(after, "f", n)).isEqualTo(result(before, "f", n));
    }
  }

  @Test
  void eachStandardPassDoesWhatItsExampleSays() {
    ExampleChecker.requireValid(
        "canonicalize",
        "cse",
        "inline",
        "symbol-dce",
        "strip-debuginfo",
        "reconcile-unrealized-casts",
        "convert-scf-to-cf");
  }

  @Test
  void canonicalizeTakesTheOptionsOfMlir() {
    String text = Samples.text("passes/convert-scf-to-cf.mlir");
    String options = "top-down=false max-iterations=10 max-num-rewrites=-1 test-convergence";
    assertThat(after("canonicalize", options, text).toString())
        .isEqualTo(after("canonicalize", "", text).toString());
  }

  @ParameterizedTest
  @CsvSource({
    "builtin.module, func.func(cse)",
    "func.func, func.func(cse)",
    "func.func, cse",
    "scf.if, cse",
    "scf.if, canonicalize"
  })
  void aListenerHearsFromOneThread(String watched, String passes) {
    // This is enough for a pass to share out its own work.
    String dead = "arith.constant true\n";
    String body = dead.repeat(7000) + "scf.if %c {\n" + dead + "cf.assert %c, \"holds\"\n}";
    Operation module = parse(chain(8, 0).replace("cf.assert %c, \"holds\"", body));
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    ChangeListener listener =
        new ChangeListener() {
          @Override
          public void erasing(Operation op) {
            threads.add(Thread.currentThread());
          }
        };
    List<Watch> watches = new ArrayList<>();
    module.walk(
        op -> {
          if (op.operationName().equals(watched)) {
            watches.add(Watch.on(op, listener));
          }
        });
    Pipeline pipeline = Passes.installed().parse("builtin.module(" + passes + ")", CONTEXT);
    assertThat(PassManager.DEFAULT.withThreads(4).run(pipeline, module)).isEmpty();
    watches.forEach(Watch::close);
    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void oneThreadHoldsForAManagerInsideAPass() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Pipeline inner =
        Pipeline.EMPTY.thenOnEach(
            FuncOp.class, Pipeline.of((root, report) -> threads.add(Thread.currentThread())));
    Pipeline outer =
        Pipeline.of(
            (root, report) -> PassManager.DEFAULT.withThreads(4).run(inner, root).forEach(report));
    assertThat(PassManager.DEFAULT.withThreads(1).run(outer, parse(chain(8, 0)))).isEmpty();
    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void aSwitchChoosesByTheWholeIndex() {
    String text =
        """
        func.func @f(%n: index) -> index {
          scf.index_switch %n default {
          }
          %r = scf.index_switch %n -> index
          case 2 {
            %twice = arith.addi %n, %n : index
            scf.yield %twice : index
          }
          default {
            scf.yield %n : index
          }
          return %r : index
        }""";
    for (long n : new long[] {2, 3, (1L << 32) + 2}) {
      assertThat(result(after("convert-scf-to-cf", "", text), "f", n))
          .isEqualTo(result(parse(text), "f", n));
    }
  }

  @Test
  void whatCannotBecomeBranchesSaysWhy() {
    String text =
        """
        func.func @f(%t: tensor<4xf32>, %c: i1) {
          %r = scf.forall (%i) in (4) shared_outs(%s = %t) -> (tensor<4xf32>) {
            scf.if %c {
            }
            scf.forall.in_parallel {
            }
          }
          return
        }""";
    assertThat(run("convert-scf-to-cf", "", parse(text)).stream().map(Diagnostic::message).toList())
        .containsExactly(
            "failed to legalize operation 'scf.forall': it shares tensors, which must be bufferized first",
            "failed to legalize operation 'scf.if': it stands in a region of 'scf.forall', which cannot hold several blocks");
  }

  @Test
  void aSymbolStaysIfUnknownTextMayNameIt() {
    String text =
        """
        func.func private @in_region()
        func.func private @in_attribute()
        func.func private @"in type"()
        func.func private @unused()
        "demo.scope"() ({
          "demo.use"() {ref = @in_region, other = #demo.ref<@in_attribute>} : () -> !demo.of<@"in type">
        }) : () -> ()""";
    assertThat(after("symbol-dce", "", text).toString())
        .isEqualTo(parse(text.replace("func.func private @unused()", "")).toString());
  }

  /** Returns private functions, each of which calls the one before it some times. */
  private static String chain(int length, int callsOfEach) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i <= length; i++) {
      text.append("func.func %s @f%s(%%c: i1) {%n".formatted(i < length ? "private" : "", i))
          .append("cf.assert %c, \"holds\"\n")
          .append("call @f%s(%%c) : (i1) -> ()%n".formatted(i - 1).repeat(i == 0 ? 0 : callsOfEach))
          .append("return\n}\n");
    }
    return text.toString();
  }

  @Test
  void aLongChainIsCopiedOnceAndItsLocationsReadBack() {
    Operation module = after("inline", "max-growth=1", chain(2000, 1));
    assertThat(Functions.entry(module).body().entry().size()).isEqualTo(2002);
    assertThat(module.regions().get(0).entry().size()).isEqualTo(1);
    assertThat(parse(PrintOptions.DEFAULT.withDebugInfo(true).text(module)).toString())
        .isEqualTo(module.toString());
  }

  @Test
  void inliningStopsAtItsLimit() {
    assertThat(run("inline", "max-growth=100", parse(chain(60, 2))).get(0).message())
        .contains("without adding more than 100 ops");
  }

  @Test
  void aCopiedOpTellsWhereItWasCalled() {
    Operation module = after("inline", "", chain(1, 1));
    CallSiteLocation site =
        (CallSiteLocation) Functions.entry(module).body().entry().operations().get(1).location();
    assertThat(site.callee().toString()).contains(":2:1");
    assertThat(site.caller().toString()).contains(":7:1");
  }

  @Test
  void aCallOfItsOwnResultStays() {
    String text =
        """
        func.func @same(%x: i32) -> i32 {
          return %x : i32
        }
        func.func @f(%x: i32) -> i32 {
          return %x : i32
        ^dead:
          %y = call @same(%y) : (i32) -> i32
          return %y : i32
        }""";
    assertThat(after("inline", "default-pipeline=", text).toString())
        .isEqualTo(parse(text).toString());
  }

  @Test
  void functionsThatCallEachOtherStay() {
    String cycle = chain(2, 1).replaceFirst("return", "call @f2(%c) : (i1) -> ()\nreturn");
    assertThat(after("inline", "", cycle).toString()).isEqualTo(parse(cycle).toString());
  }
}
