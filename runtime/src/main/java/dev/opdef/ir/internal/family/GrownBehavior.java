package dev.opdef.ir.internal.family;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Step;
import dev.opdef.ir.internal.family.GainedVerifier.Phase;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.Family.OptionalAttribute;
import dev.opdef.ir.spi.OpBehavior;
import dev.opdef.ir.spi.PropertyLayout;
import dev.opdef.ir.spi.RetiredForm;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An op's generated behavior, with the checks that its families have gained since. */
final class GrownBehavior extends OpBehavior {
  private final OpBehavior compiled;
  private final Function<OperationState, AbstractOperation> factory;
  private final List<OptionalAttribute> attributes;
  private final List<GainedVerifier> verifiers;
  private final boolean usesSymbols;

  GrownBehavior(
      OpBehavior compiled,
      Function<OperationState, AbstractOperation> factory,
      List<OptionalAttribute> attributes,
      List<GainedVerifier> verifiers) {
    this.compiled = compiled;
    this.factory = factory;
    this.attributes = attributes;
    this.verifiers = verifiers;
    usesSymbols =
        compiled.usesSymbols()
            || attributes.stream().anyMatch(each -> each.symbolKinds().isPresent())
            || verifiers.stream().anyMatch(each -> each.phase() == Phase.SYMBOLS);
  }

  @Override
  public AbstractOperation create(OperationState state) {
    return factory.apply(state);
  }

  /** The attributes come first, since today's body of an old verifier may read them. */
  @Override
  public void verify(Operation op, Diagnostics out) {
    attributes.forEach(attribute -> attribute.member().verify(op, out));
    compiled.verify(op, out);
    run(Phase.OP, op, out, null);
  }

  @Override
  public void verifyRegions(Operation op, Diagnostics out) {
    compiled.verifyRegions(op, out);
    run(Phase.REGIONS, op, out, null);
  }

  @Override
  public List<RetiredForm> retiredForms() {
    return compiled.retiredForms();
  }

  @Override
  public boolean refusesAttribute(String name) {
    return compiled.refusesAttribute(name);
  }

  @Override
  public boolean usesSymbols() {
    return usesSymbols;
  }

  @Override
  public void verifySymbolUses(Operation op, Symbols symbols, Diagnostics out) {
    for (OptionalAttribute attribute : attributes) {
      attribute
          .symbolKinds()
          .ifPresent(kinds -> verifySymbols(op, attribute.member(), kinds, symbols, out));
    }
    compiled.verifySymbolUses(op, symbols, out);
    run(Phase.SYMBOLS, op, out, symbols);
  }

  private void run(Phase phase, Operation op, Diagnostics out, @Nullable Symbols symbols) {
    for (GainedVerifier verifier : verifiers) {
      if (verifier.phase() == phase) {
        verifier.run(op, out, symbols);
      }
    }
  }

  /** A gained attribute is a field that the compiled code lacks. */
  @Override
  public void layOutProperties(PropertyLayout layout) {
    if (attributes.isEmpty()) {
      compiled.layOutProperties(layout);
    } else {
      layout.asDeclared();
    }
  }

  @Override
  public boolean hasSyntax() {
    return compiled.hasSyntax();
  }

  @Override
  public boolean fitsSyntax(Operation op) {
    return compiled.fitsSyntax(op);
  }

  /** The syntax was not checked against a gained attribute. */
  @Override
  public boolean isLossless() {
    return attributes.isEmpty() && compiled.isLossless();
  }

  @Override
  public void parse(OpParser parser, OperationState state) {
    compiled.parse(parser, state);
  }

  @Override
  public void print(OpPrinter printer, Operation op) {
    compiled.print(printer, op);
  }

  @Override
  public void verifyInputs(Operation op, Diagnostics out) {
    compiled.verifyInputs(op, out);
  }

  @Override
  public boolean infersResultTypes() {
    return compiled.infersResultTypes();
  }

  @Override
  public List<Type> inferResultTypes(Operation op, @Nullable Type elementType, Diagnostics out) {
    return compiled.inferResultTypes(op, elementType, out);
  }

  @Override
  public boolean isLifted() {
    return compiled.isLifted();
  }

  @Override
  public boolean hasMeaning() {
    return compiled.hasMeaning();
  }

  @Override
  public void evaluate(Operation op, Step step) {
    compiled.evaluate(op, step);
  }

  @Override
  public String resultName(Operation op, int index) {
    return compiled.resultName(op, index);
  }

  @Override
  public List<Type> entryArguments(Operation op, int region) {
    return compiled.entryArguments(op, region);
  }

  @Override
  public void ensureTerminator(Region region, Location location) {
    compiled.ensureTerminator(region, location);
  }

  @Override
  public void encode(InstructionWriter out, Operation op) {
    compiled.encode(out, op);
  }

  @Override
  public void decode(InstructionReader in, OperationState state) {
    compiled.decode(in, state);
  }
}
