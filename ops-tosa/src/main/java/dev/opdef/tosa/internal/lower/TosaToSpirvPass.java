package dev.opdef.tosa.internal.lower;

import dev.opdef.core.func.FuncOp;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Block;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.tosa.CastOp;
import dev.opdef.tosa.ClampOp;
import dev.opdef.tosa.TosaOp;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.retype.Numbers;
import dev.opdef.tosa.internal.retype.Signs;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Turns each function of tosa ops into a {@code spirv.module} with one {@code spirv.ARM.Graph}.
 *
 * @param customOpDomainToOpcode for each domain of {@code tosa.custom} that a device knows, its
 *     number, as in {@code com.example:7}
 * @param graphConstantsDir a folder for the data of the marked constants, as {@code ID.npy}
 */
@PassDef(name = "tosa-to-spirv-tosa")
public record TosaToSpirvPass(
    List<String> customOpDomainToOpcode, Optional<String> graphConstantsDir)
    implements FunctionLowerings, OpLowerings {
  /** Checks the options. */
  public TosaToSpirvPass {
    customOpDomainToOpcode = List.copyOf(customOpDomainToOpcode);
    opcodesIn(customOpDomainToOpcode);
  }

  /** The last colon of an entry splits it, and a later entry wins. */
  private static Map<String, Integer> opcodesIn(List<String> entries) {
    Map<String, Integer> opcodes = new HashMap<>();
    for (String entry : entries) {
      int split = entry.lastIndexOf(':');
      try {
        opcodes.put(
            entry.substring(0, split), Integer.parseUnsignedInt(entry.substring(split + 1)));
      } catch (NumberFormatException | IndexOutOfBoundsException malformed) {
        throw new IllegalArgumentException(
            "'" + entry + "' is not a domain and a number, as in com.example:7", malformed);
      }
    }
    return opcodes;
  }

  @Override
  public Optional<Integer> opcodeOf(String domain) {
    return Optional.ofNullable(opcodesIn(customOpDomainToOpcode).get(domain));
  }

  @Override
  public Set<String> targetDialects() {
    return Set.of("spirv");
  }

  @Override
  public Optional<Type> convertType(Type type) {
    return GraphTypes.convert(type);
  }

  @Override
  public boolean retypes(Operation op) {
    return false;
  }

  /** The ops inside one that is left get no errors of their own. */
  @Override
  public boolean mayRemain(Operation op) {
    Operation parent = op.parentOp().orElse(null);
    if (parent instanceof GraphOp) {
      return op instanceof SpirvOp;
    }
    return !(parent instanceof ModuleOp && (op instanceof FuncOp || op instanceof TosaOp));
  }

  @Override
  public void requireConvertible(Operation op, Diagnostics out) {
    if (op.parentOp().orElse(null) instanceof GraphOp) {
      out.require(Signs.of(op) == Signs.IGNORED, "a graph would read its integers as signed");
      out.require(
          !(op instanceof CastOp cast && isCutShort(cast)),
          "a graph has no integers of that width");
    }
  }

  /** A graph stores some integers in wider ones, so a cast to them would keep too many bits. */
  private static boolean isCutShort(CastOp cast) {
    Type stored = Elements.stored(cast.output());
    int from = Elements.integerWidth(cast.input());
    return !GraphTypes.elementFor(stored).orElse(stored).equals(stored)
        && (from == 0 || from > Elements.integerWidth(cast.output()));
  }

  @Override
  public Attribute convertAttribute(Operation op, String name, Attribute value) {
    return op instanceof ClampOp clamp
            && value instanceof IntegerAttribute
            && !name.equals("nan_mode")
        ? Numbers.EXACT.scalar(
            value,
            GraphTypes.elementFor(Elements.of(clamp.output()))
                .orElse(Elements.stored(clamp.output())))
        : value;
  }

  @Override
  public Optional<String> advice(Operation op) {
    return Advice.at(op);
  }

  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    Diagnostics out = Diagnostics.of(root);
    out.require(
        !(root instanceof FuncOp), "cannot be replaced; run the pass on the module around it");
    Optional<ConstantFiles> files = graphConstantsDir.map(unused -> new ConstantFiles(root));
    Parameters.adapt(root);
    List<Diagnostic> errors = new ArrayList<>();
    FunctionLowerings.super.run(root, errors::add);
    errors.forEach(report);
    if (errors.isEmpty()) {
      root.walk(GraphOp.class, graph -> warnOfOpenSizes(graph, report));
      files.ifPresent(data -> write(data, graphConstantsDir.orElseThrow(), out));
    }
  }

  private static void warnOfOpenSizes(GraphOp graph, Consumer<Diagnostic> report) {
    if (graph.isDeclaration()) {
      return;
    }
    Block body = graph.body().entry();
    Stream.concat(
            body.arguments().stream(),
            body.operations().stream().flatMap(op -> op.results().stream()))
        .filter(value -> Advice.isOpen(value.type()))
        .findFirst()
        .ifPresent(
            value ->
                report.accept(
                    Diagnostic.warning(
                            value.location(),
                            "a device may refuse the open sizes of '" + value.type() + "'")
                        .withNote(value.location(), Advice.FOR_OPEN_SIZES)));
  }

  private static void write(ConstantFiles files, String folder, Diagnostics out) {
    try {
      files.writeTo(Path.of(folder));
    } catch (IOException | InvalidPathException failure) {
      throw out.error("cannot have its constants written to '" + folder + "': " + failure);
    }
  }
}
