package dev.opdef.cli.grammar;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.Enumerant;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each declared number and requirement is the grammar's. The grammar may be newer, and have more
 * entries, or older, and lack those of later extensions.
 */
@Tag("native")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class GrammarTest {
  /**
   * Where the declarations follow the extensions' own texts: AMD's ballots do not need Groups,
   * which is core; each kind of atomic sum has its own extension; and Int64ImageEXT implies Int64,
   * as later grammars agree.
   */
  private static final Pattern STATED_OTHERWISE =
      Pattern.compile("Groups|OpGroup\\w+NonUniformAMD|OpAtomicFAddEXT|Int64ImageEXT");

  /** An extension keeps its numbers when it is promoted, but not its vendor. */
  private static final Pattern VENDOR = Pattern.compile("(NV|EXT|KHR|INTEL|ARM|ALTERA)$");

  /** What a promotion has renamed beyond that, by the name that older grammars have. */
  private static final Map<String, String> RENAMED =
      Map.of("OpCooperativeMatrixConvertNV", "OpCooperativeMatrixConvertUseEXT");

  private final Context context = Context.withInstalledDialects();
  private final Grammar core = Grammar.read("spirv.core");
  private final Demands demands = new Demands(core);

  /**
   * An op, a type or a value of an enum.
   *
   * @param name what a grammar calls it
   * @param requirements one is the grammar's, and others may come from a family; none if a grammar
   *     would not say
   */
  private record Declared(String name, long number, List<Availability> requirements) {}

  @Test
  void opcodesHaveTheirNames() {
    Stream<Declared> opcodes =
        Stream.of(CoreOpcode.values())
            .map(each -> new Declared(each.spelling(), each.number(), List.of()));

    assertThat(faults(opcodes.toList(), core.instructions())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'', spirv.core, true",
    "GLSL.std.450, extinst.glsl.std.450, true",
    "OpenCL.std, extinst.opencl.std.100, true",
    "TOSA.001000.1, extinst.tosa.001000.1, false"
  })
  void opsFollowTheirGrammar(String set, String stem, boolean statesRequirements) {
    List<Declared> ops = new ArrayList<>();
    for (OpDefinition op : context.ops()) {
      List<Availability> stated =
          statesRequirements ? orAlways(op.rules(Availability.class)) : List.of();
      op.opcode()
          .filter(opcode -> opcode.instructionSet().equals(set))
          .ifPresent(
              opcode -> ops.add(new Declared(grammarName(op, set), opcode.number(), stated)));
    }

    assertThat(faults(ops, Grammar.read(stem).instructions())).isEmpty();
  }

  @Test
  void typesFollowTheGrammar() {
    List<Declared> types = new ArrayList<>();
    for (ParameterizedDefinition<?> type : context.types()) {
      type.instruction()
          .map(instruction -> CoreOpcode.of(instruction.opcode()).orElseThrow())
          .ifPresent(
              opcode ->
                  types.add(
                      new Declared(
                          opcode.spelling(),
                          opcode.number(),
                          orAlways(type.rules(Availability.class)))));
    }

    assertThat(types.stream().map(Declared::name).filter(name -> !name.startsWith("OpType")))
        .isEmpty();
    assertThat(faults(types, core.instructions())).isEmpty();
  }

  @Test
  void enumsFollowTheGrammar() throws ReflectiveOperationException {
    List<String> faults = new ArrayList<>();
    int compared = 0;
    for (Method method : SpirvAttributes.class.getMethods()) {
      if (method.getReturnType() == EnumKind.class
          && method.invoke(null) instanceof EnumKind<?> kind) {
        String name = kind.javaType().getSimpleName();
        List<Grammar.Entry> values = core.values(name).orElse(List.of());
        if (!values.isEmpty()) {
          faults(casesOf(kind, values), values).forEach(fault -> faults.add(name + ": " + fault));
          compared++;
        }
      }
    }

    assertThat(faults).isEmpty();
    assertThat(compared).isAtLeast(50);
  }

  @Test
  void aWrongNumberOrRequirementIsFound() {
    List<Declared> wrong =
        List.of(
            new Declared("OpIAdd", 129, List.of()),
            new Declared("OpDPdx", 207, List.of(Availability.ALWAYS)),
            new Declared("OpCopyLogical", 400, List.of(Availability.ALWAYS)));

    assertThat(faults(wrong, core.instructions())).hasSize(3);
  }

  /** A case that MLIR spells otherwise is read in the grammar's spelling too. */
  private static <J> List<Declared> casesOf(EnumKind<J> kind, List<Grammar.Entry> values) {
    Map<J, String> read = new HashMap<>();
    values.stream()
        .flatMap(Grammar.Entry::names)
        .forEach(name -> kind.ofSpelling(name).ifPresent(value -> read.put(value, name)));
    List<Declared> cases = new ArrayList<>();
    for (String spelling : kind.spellings()) {
      J value = kind.ofSpelling(spelling).orElseThrow();
      Stream<?> constants = value instanceof Set<?> flags ? flags.stream() : Stream.of(value);
      cases.add(
          new Declared(
              read.getOrDefault(value, spelling.replaceFirst(kind.javaType().getSimpleName(), "")),
              kind.numberOf(value),
              constants.map(each -> ((Enumerant) each).availability()).toList()));
    }
    return cases;
  }

  private static String grammarName(OpDefinition op, String set) {
    return set.isEmpty()
        ? op.name().replaceFirst("spirv\\.(?:([A-Z]+)\\.)?(\\w+)", "Op$2$1")
        : op.name().substring(op.name().lastIndexOf('.') + 1);
  }

  private static List<Availability> orAlways(List<Availability> stated) {
    return stated.isEmpty() ? List.of(Availability.ALWAYS) : stated;
  }

  private List<String> faults(List<Declared> declared, List<Grammar.Entry> entries) {
    Map<String, Grammar.Entry> byName = new HashMap<>();
    Map<Long, Grammar.Entry> byNumber = new HashMap<>();
    for (Grammar.Entry entry : entries) {
      entry.names().forEach(name -> byName.put(name, entry));
      byNumber.put(entry.number(), entry);
    }
    List<String> faults = new ArrayList<>();
    int compared = 0;
    for (Declared each : declared) {
      Grammar.Entry entry = byName.getOrDefault(each.name(), byNumber.get(each.number()));
      if (entry != null) {
        compared++;
        if (!isSameEntry(each, entry) || !demandsTheSame(each, entry)) {
          faults.add(each + " differs from " + entry);
        }
      }
    }
    assertWithMessage("how many of %s the grammar has", declared).that(compared).isGreaterThan(0);
    return faults;
  }

  private static boolean isSameEntry(Declared declared, Grammar.Entry entry) {
    return declared.number() == entry.number()
        && entry.names().map(GrammarTest::stem).anyMatch(stem(declared.name())::equals);
  }

  /** TOSA's grammar writes {@code AVG_POOL2D} for {@code AvgPool2D}. */
  private static String stem(String name) {
    return VENDOR
        .matcher(RENAMED.getOrDefault(name, name))
        .replaceFirst("")
        .replace("_", "")
        .toUpperCase(Locale.ROOT);
  }

  private boolean demandsTheSame(Declared declared, Grammar.Entry entry) {
    return STATED_OTHERWISE.matcher(entry.name()).matches()
        || declared.requirements().isEmpty()
        || declared.requirements().stream().map(demands::of).anyMatch(demands.of(entry)::equals);
  }
}
