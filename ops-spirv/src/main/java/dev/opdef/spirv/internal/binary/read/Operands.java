package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.binary.Layout;
import dev.opdef.spirv.internal.binary.Signs;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An instruction's words as decoders see them, with each id turned into what it stands for. */
sealed class Operands implements InstructionReader permits TypeOperands {
  private final ModuleReader module;
  private final Instruction in;
  private final @Nullable ValueScope scope;
  private boolean separatesSigns;
  private int constantCount;
  private int signedConstants;

  /** Reads operands; without a scope, none of them may be a value. */
  Operands(ModuleReader module, Instruction in, @Nullable ValueScope scope) {
    this.module = module;
    this.in = in;
    this.scope = scope;
  }

  /** Makes signed 32-bit constants read as signless, for attributes that have no sign to keep. */
  void separateSigns() {
    separatesSigns = true;
  }

  /** Notes on an op the signs that were set apart. */
  void keepSigns(OperationState state) {
    if (signedConstants != 0) {
      int[] which =
          IntStream.range(0, Integer.SIZE)
              .filter(i -> ((signedConstants >>> i) & 1) != 0)
              .toArray();
      state.setAttribute(Layout.SIGNED_CONSTANTS, DenseArrayAttribute.ofInts(which));
    }
  }

  @Override
  public boolean hasMore() {
    return in.hasMore();
  }

  @Override
  public int word() {
    return in.word();
  }

  @Override
  public String string() {
    return in.string();
  }

  @Override
  public Value<?> value() {
    if (scope == null) {
      throw in.error("cannot take a value outside a function");
    }
    return scope.value(in.id(), in);
  }

  @Override
  public Attribute constant() {
    return readConstant(constant -> separatesSigns && constant instanceof IntegerAttribute);
  }

  @Override
  public void constantId(AttributeMember<?> member, OperationState state) {
    if (member.isRequired() || hasMore()) {
      state.setStored(
          member, member.kind().fromConstant(readConstant(each -> !survives(each, member))));
    }
  }

  private static boolean survives(Attribute constant, AttributeMember<?> member) {
    AttributeKind<?> kind = member.kind();
    Attribute stored = kind.fromConstant(constant);
    return kind.holds(stored)
        && member.constraint().test(stored)
        && kind.toConstant(stored).equals(constant);
  }

  private Attribute readConstant(Predicate<Attribute> losesSign) {
    Attribute constant = module.constants.attribute(in.id(), in);
    int index = constantCount++;
    if (index < Integer.SIZE && Signs.isSigned(constant) && losesSign.test(constant)) {
      signedConstants |= 1 << index;
      return Signs.retyped(constant, IntegerType.I32);
    }
    return constant;
  }

  @Override
  public Type type() {
    return module.types.read(in);
  }

  @Override
  public Block label() {
    throw in.error("only the core branches may name a block");
  }

  @Override
  public DiagnosticException error(String message) {
    return in.error(message);
  }
}
