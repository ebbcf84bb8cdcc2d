package dev.opdef.ir.spi;

import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.definition.AppliedTrait;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.OpRef;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.definition.SuccessorMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Step;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The generated code of one op. Each method has the default that suits an op that does not declare
 * the feature.
 *
 * @hidden
 */
public abstract class OpBehavior {
  /** For generated subclasses. */
  protected OpBehavior() {}

  /** Allocates the op. {@link OperationState#create} is the way to make one. */
  public abstract AbstractOperation create(OperationState state);

  /** Returns whether the op has a syntax beside the generic form. */
  public boolean hasSyntax() {
    return false;
  }

  /** Returns whether that syntax can say all of {@code op}; if not, the generic form is printed. */
  public boolean fitsSyntax(Operation op) {
    return true;
  }

  /** Returns whether an op that fits the syntax is known to read back; if not, each is tried. */
  public boolean isLossless() {
    return false;
  }

  /** Reads what follows the op's name. */
  public void parse(OpParser parser, OperationState state) {
    throw parser.error(
        "has only the generic form, which the tool that wrote this file prints with"
            + " --mlir-print-op-generic");
  }

  /** Writes what follows the op's name. */
  public void print(OpPrinter printer, Operation op) {
    throw new UnsupportedOperationException(op.operationName() + " has only the generic form");
  }

  /** Checks the attributes and operands alone, which is all that inference may rely on. */
  public void verifyInputs(Operation op, Diagnostics out) {
    op.definition().operandLayout().verify(op, out);
    for (AttributeMember<?> attribute : op.definition().attributes()) {
      if (attribute != op.definition().resultLayout().segmentSizes().orElse(null)) {
        attribute.verify(op, out);
      }
    }
    for (ValueMember operand : op.definition().operands()) {
      operand.verify(op, out);
    }
  }

  /** Checks the op, apart from what is in its regions. */
  public abstract void verify(Operation op, Diagnostics out);

  /** Checks what can be checked only once the ops in the regions are known to be valid. */
  public void verifyRegions(Operation op, Diagnostics out) {}

  /** Returns whether {@link #verifySymbolUses} has anything to check. */
  public boolean usesSymbols() {
    return false;
  }

  /** Checks the op's references to symbols. */
  public void verifySymbolUses(Operation op, Symbols symbols, Diagnostics out) {}

  /** Returns whether {@link #inferResultTypes} has an answer for this op. */
  public boolean infersResultTypes() {
    return false;
  }

  /** Returns the result types; see {@link OpDefinition#inferResultTypes}. */
  public List<Type> inferResultTypes(Operation op, @Nullable Type elementType, Diagnostics out) {
    throw out.error("has no rule that gives its result types");
  }

  /** Returns whether {@link #evaluate} has an answer for any operands. */
  public boolean hasMeaning() {
    return false;
  }

  /** Returns whether the op has a meaning on scalars, which takes one step for splats. */
  public boolean isLifted() {
    return false;
  }

  /** Computes the results, and gives them to the step. */
  public void evaluate(Operation op, Step step) {
    step.giveConstant();
  }

  /** Returns the op's retired forms, in the order in which they are applied. */
  public List<RetiredForm> retiredForms() {
    return List.of();
  }

  /**
   * Returns whether one of those has an attribute that the parser refuses. It makes none of them.
   */
  public boolean refusesAttribute(String name) {
    return false;
  }

  /** Returns the name to print for the result at {@code index}, or "" for a number. */
  public String resultName(Operation op, int index) {
    return "";
  }

  /** Returns the types of the arguments that the builder gives a region's entry block. */
  public List<Type> entryArguments(Operation op, int region) {
    return List.of();
  }

  /** Returns the op that ends a region when the text names none, or null. */
  protected @Nullable OpDefinition implicitTerminator() {
    return null;
  }

  /** Ends {@code region} with the op's implicit terminator, if it has one and that is missing. */
  public void ensureTerminator(Region region, Location location) {
    OpDefinition terminator = implicitTerminator();
    if (terminator == null) {
      return;
    }
    Block last =
        region.isEmpty() ? region.addBlock() : region.blocks().get(region.blocks().size() - 1);
    if (last.lastOp().filter(op -> op.has(Terminator.class)).isEmpty()) {
      OperationState bare = new OperationState(terminator, location);
      for (RegionMember member : terminator.regions()) {
        if (!member.variadic()) {
          Region own = bare.addRegion();
          if (member.minBlocks() > 0) {
            own.addBlock();
          }
        }
      }
      last.append(bare.create());
    }
  }

  /** Writes the words that follow the result id, and for an extended instruction its number. */
  public void encode(InstructionWriter out, Operation op) {
    throw Diagnostics.of(op).error("has no SPIR-V encoding");
  }

  /** Reads the words that {@link #encode} writes. */
  public void decode(InstructionReader in, OperationState state) {
    throw in.error("'" + state.definition().name() + "' has no SPIR-V encoding");
  }

  /** States the fields of the op's properties in bytecode. Code of release 0.1.0 has no say. */
  public void layOutProperties(PropertyLayout layout) {
    layout.asDeclared();
  }

  /** Checks a trait that is a plain predicate. Its description is the message. */
  protected static void require(
      AppliedTrait<? extends Predicate<Operation>> trait, Operation op, Diagnostics out) {
    if (!trait.rule().test(op)) {
      throw out.error("failed to verify that " + trait.description());
    }
  }

  /** Checks the numbers of regions, results, successors and operands. */
  protected static void verifyCounts(Operation op, Diagnostics out) {
    OpDefinition definition = op.definition();
    verifyRegionCount(op.regions().size(), definition.regions(), out);
    definition.resultLayout().verify(op, out);
    verifySuccessorCount(op.successors().size(), definition.successors(), out);
    definition.operandLayout().verify(op, out);
  }

  private static void verifyRegionCount(int found, List<RegionMember> members, Diagnostics out) {
    int declared = members.size();
    if (declared > 0 && members.get(declared - 1).variadic()) {
      out.require(found >= declared - 1, "expected %s or more regions", declared - 1);
    } else if (found != declared) {
      throw out.error(
          switch (declared) {
            case 0 -> "requires zero regions";
            case 1 -> "requires one region";
            default -> "expected " + declared + " regions";
          });
    }
  }

  private static void verifySuccessorCount(
      int found, List<SuccessorMember> members, Diagnostics out) {
    int declared = members.size();
    if (declared > 0 && members.get(declared - 1).variadic()) {
      out.require(
          found >= declared - 1,
          "requires at least %s successors but found %s",
          declared - 1,
          found);
    } else if (found != declared) {
      String noun = declared == 1 ? " successor" : " successors";
      throw out.error("requires " + declared + noun + " but found " + found);
    }
  }

  /** Checks the results against the inferred types: for equality, or just for compatible shapes. */
  protected final void verifyInferred(Operation op, boolean shapesOnly, Diagnostics out) {
    Type elementType =
        op.resultCount() == 0 ? NoneType.NONE : ShapedType.elementTypeOrSelf(op.result(0).type());
    List<Type> inferred = inferResultTypes(op, elementType, out);
    boolean agree = inferred.size() == op.resultCount();
    for (int i = 0; agree && i < inferred.size(); i++) {
      Type actual = op.result(i).type();
      agree =
          (shapesOnly
                  && actual instanceof ShapedType has
                  && inferred.get(i) instanceof ShapedType wants)
              ? has.shape().isCompatibleWith(wants.shape())
              : actual.equals(inferred.get(i));
    }
    if (!agree) {
      throw out.error(
          "inferred type(s) "
              + quoted(inferred)
              + " are incompatible with return type(s) of operation "
              + quoted(Values.typesOf(op.results())));
    }
  }

  private static String quoted(List<Type> types) {
    return types.stream().map(type -> "'" + type + "'").collect(Collectors.joining(", "));
  }

  /** Returns the element type that an inference was promised. */
  protected static Type given(@Nullable Type elementType, Diagnostics out) {
    if (elementType == null) {
      throw out.error("must be told the element type of its results");
    }
    return elementType;
  }

  /** Checks that each symbol that an attribute names exists and is of one of the given kinds. */
  protected static void verifySymbols(
      Operation op,
      AttributeMember<?> member,
      List<OpRef> kinds,
      Symbols symbols,
      Diagnostics out) {
    Attribute stored = member.stored(op);
    if (stored == null) {
      return;
    }
    for (Attribute each : stored instanceof ArrayAttribute all ? all.elements() : List.of(stored)) {
      Operation found = symbols.resolve(op, (SymbolRefAttribute) each).orElse(null);
      if (found == null) {
        throw out.error("'" + member.name() + "' names " + each + ", which is not defined");
      }
      if (!kinds.isEmpty() && kinds.stream().noneMatch(kind -> kind.javaType().isInstance(found))) {
        throw out.error(
            String.format(
                "'%s' must name a %s, but %s is a %s",
                member.name(),
                kinds.stream().map(OpRef::name).collect(Collectors.joining(" or ")),
                each,
                found.operationName()));
      }
    }
  }
}
